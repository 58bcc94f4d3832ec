package gametest

import (
	"maps"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// leftoverVerb matches what a sentence holds when its arguments do not fit its format.
var leftoverVerb = regexp.MustCompile(`%[!sdvq[]`)

// checkReadable fails unless a text has words in every language, with its fmt verbs filled. English will do for all.
func checkReadable(t playtest.T, what string, in func(domain.Lang) string) {
	t.Helper()
	for _, lang := range domain.Langs() {
		switch text := in(lang); {
		case domain.IsBlank(text):
			t.Fatalf("%s is missing in %s; fall back to English", what, lang)
		case leftoverVerb.MatchString(text):
			t.Fatalf("%s has a stray verb in %s: %s", what, lang, text)
		}
	}
}

func checkDescription(t playtest.T, game domain.Game) {
	about := game.Describe(domain.English)
	_, hasDecks := game.(domain.DeckGame)
	switch {
	case about.Decks != hasDecks:
		t.Fatalf("the description has decks %v", about.Decks)
	case !slices.Equal(about.BotLevels, game.BotLevels(domain.English)):
		t.Fatalf("Describe and BotLevels disagree")
	}
	texts := map[domain.Lang]map[string]string{}
	for _, lang := range domain.Langs() {
		texts[lang] = textsOf(game.Describe(lang))
	}
	for what := range texts[domain.English] {
		checkReadable(t, what, func(lang domain.Lang) string { return texts[lang][what] })
	}
	for _, preset := range about.Presets {
		if preset.MinSeats < about.MinSeats || preset.MinSeats > preset.MaxSeats || preset.MaxSeats > about.MaxSeats {
			t.Fatalf("preset %s seats %d to %d", preset.ID, preset.MinSeats, preset.MaxSeats)
		}
	}
}

// textsOf returns what players read in a description, by where it stands.
func textsOf(about domain.Description) map[string]string {
	texts := map[string]string{"the name": about.Name, "the summary": about.Summary}
	addOptions := func(of string, options []domain.Option) {
		for _, option := range options {
			texts[of+"="+option.Value] = option.Label
			if option.Help != "" {
				texts["the help of "+of+"="+option.Value] = option.Help
			}
		}
	}
	var addRules func(parent string, rules []domain.Rule)
	addRules = func(parent string, rules []domain.Rule) {
		for _, rule := range rules {
			key := parent + "." + rule.Key
			texts[key], texts["the help of "+key] = rule.Label, rule.Help
			addOptions(key, rule.Options)
			addRules(key, rule.Fields)
			if rule.Values != nil {
				addRules(key, []domain.Rule{*rule.Values})
			}
		}
	}
	addOptions("bot_level", about.BotLevels)
	addRules("rules", about.Rules)
	for _, preset := range about.Presets {
		texts["preset "+preset.ID], texts["the summary of preset "+preset.ID] = preset.Name, preset.Summary
	}
	return texts
}

func checkRefusals(t playtest.T, game domain.Game) {
	about := game.Describe(domain.English)
	preset := about.Presets[0]
	smallest := domain.Proposal{Request: domain.Request{Seats: preset.MinSeats}}
	terms := playtest.Lobby(t, game, playtest.Options{Proposal: smallest}).Match.Terms
	if terms.Preset != preset.ID {
		t.Fatalf("the default preset is %q, and the first described is %q", terms.Preset, preset.ID)
	}
	for what, request := range map[string]domain.Request{
		"no seats":              {},
		"a negative seat count": {Seats: -1},
		"too few seats":         {Seats: about.MinSeats - 1},
		"too many seats":        {Seats: about.MaxSeats + 1},
		"an unknown preset":     {Seats: preset.MinSeats, Preset: "no_such_preset"},
		"an unknown rule":       {Seats: preset.MinSeats, Rules: []byte(`{"no_such_rule":1}`)},
		"rules that are a list": {Seats: preset.MinSeats, Rules: []byte(`[1]`)},
		"a deal that is a word": {Seats: preset.MinSeats, Deal: []byte(`"aces"`)},
	} {
		request.Cards = terms.Cards
		if _, err := game.Configure(request); domain.CodeOf(err) != "invalid_request" {
			t.Fatalf("a request with %s: got %v, want invalid_request", what, err)
		}
	}
	// A replay from a file reaches Open unchecked.
	later := terms.Setup
	later.Revision++
	for what, setup := range map[string]domain.Setup{"nothing": {}, "a later revision": later} {
		if _, err := game.Open(setup, preset.MinSeats); err == nil {
			t.Fatalf("a setup with %s was opened; read it with domain.ReadPinned", what)
		}
	}
	if game.NewEvent("no_such_event") != nil || game.NewCommand("no_such_command") != nil {
		t.Fatalf("an unknown event or command must be nil")
	}
}

// checkSetup fails unless the pinned rules are complete, as described, and can be posted back.
func checkSetup(t playtest.T, game domain.Game, preset domain.Preset, o playtest.Options) {
	p := playtest.Lobby(t, game, o)
	setup := p.Match.Terms.Setup
	var pinned map[string]any
	p.NoError(json.Unmarshal(setup.Rules, &pinned))
	var described []string
	for _, rule := range game.Describe(domain.English).Rules {
		described = append(described, rule.Key)
	}
	slices.Sort(described)
	if !slices.Equal(described, slices.Sorted(maps.Keys(pinned))) {
		t.Fatalf("the described rules %v are not the pinned ones: %s", described, setup.Rules)
	}
	if o.Seats == preset.MinSeats && string(preset.Rules) != string(setup.Rules) {
		t.Fatalf("the preset shows %s and pins %s", preset.Rules, setup.Rules)
	}
	o.Rules = setup.Rules
	again := playtest.Lobby(t, game, o).Match.Terms.Setup
	if p.JSON(again) != p.JSON(setup) {
		t.Fatalf("posting the rules back changes the setup:\n%s\n%s", p.JSON(setup), p.JSON(again))
	}
	if changes := game.Explain(again, domain.English); len(changes) > 0 {
		t.Fatalf("the preset's own rules are explained as changes: %q", changes)
	}
}
