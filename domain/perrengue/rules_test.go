package perrengue

import (
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
)

func deckOf(items, stories int, effects string) []domain.Card {
	cards, _ := withPerrengues(plainCards(items, stories), effects)
	return cards
}

func TestRequestsThatCannotBePlayedAreRefusedWithTheReason(t *testing.T) {
	enough := deckOf(3, 30, "twist")
	ask := func(rules string, cards []domain.Card) domain.Request { return request(3, rules, cards).Request }
	for want, wish := range map[string]domain.Request{
		"seats: must be from 3 to 8":            {Seats: 2, Cards: enough},
		`preset: "wild" is unknown`:             {Seats: 3, Preset: "wild", Cards: enough},
		"deal: ":                                {Seats: 3, Deal: []byte(`{}`), Cards: enough},
		"calm plays without them":               ask(`{"modes":["constant","calm"]}`, enough),
		"constant gives none":                   ask(`{"modes":["judgement","constant"]}`, enough),
		`rules.modes: "loud" is unknown`:        ask(`{"modes":["loud"]}`, enough),
		"rules.modes: must be a list":           ask(`{"modes":"calm"}`, enough),
		"rules.tie: ":                           ask(`{"tie":"coin"}`, enough),
		"rules.order: ":                         ask(`{"order":""}`, enough),
		"rules.telling: ":                       ask(`{"telling":"sung"}`, enough),
		"rules.starter: must be a seat":         ask(`{"starter":3}`, enough),
		"rules.points: is not a known field":    ask(`{"points":5}`, enough),
		"needs 3 items and these cards have 2":  ask("", deckOf(2, 30, "twist")),
		"need 3 story cards and these":          ask("", deckOf(3, 2, "twist")),
		"need 11 story cards and these":         ask(`{"modes":["multiple_choice","feline"]}`, deckOf(3, 10, "redraw")),
		"needs a Perrengue card":                ask("", deckOf(3, 30, "")),
		"that its modes cannot take out":        ask(`{"modes":["respectful","constant"]}`, deckOf(3, 30, "sing meow")),
		"has no id of its own":                  ask("", slices.Concat(enough, enough)),
		"or Perrengue card with a known effect": ask("", deckOf(3, 30, "teleport")),
	} {
		_, err := (Game{}).Configure(wish)
		if domain.CodeOf(err) != "invalid_request" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRulesComeBackCompleteTidyAndExplained(t *testing.T) {
	wish := request(3, `{"modes":[" Feline","calm","feline"],"tie":"CAT","starter":1}`, deckOf(3, 4, "")).Request
	wish.Preset = "together"
	setup, err := Game{}.Configure(wish)
	const want = `{"modes":["calm","feline"],"tie":"cat","order":"together","telling":"written","starter":1,` +
		`"recordings":"none"}`
	if err != nil || string(setup.Rules) != want {
		t.Fatalf("got %s, %v", setup.Rules, err)
	}
	got := Game{}.Explain(setup, domain.English)
	if len(got) != 4 || got[2] != "The Cat scores on every tie." || got[3] != "Seat 2 starts." {
		t.Fatalf("explained as %q", got)
	}
}

func TestOpenRefusesASetupThatWasTamperedWith(t *testing.T) {
	for name, tamper := range map[string]func(*domain.Setup){
		"no rules":         func(s *domain.Setup) { s.Rules = nil },
		"a later revision": func(s *domain.Setup) { s.Revision++ },
		"too few cards":    func(s *domain.Setup) { s.Cards = s.Cards[1:] },
	} {
		setup, err := Game{}.Configure(request(3, "", deckOf(3, 3, "twist")).Request)
		if err != nil {
			t.Fatal(err)
		}
		tamper(&setup)
		if _, err := (Game{}).Open(setup, 3); err == nil {
			t.Errorf("a setup with %s was opened", name)
		}
	}
}

func TestTheDeckFormatHasTheKindsAndEffectsOfTheRules(t *testing.T) {
	format := Game{}.DeckFormat()
	if format[0].ID != itemKind || format[1].ID != storyKind || format[2].ID != perrengueKind ||
		len(format[2].Effects) != len(effectTexts) {
		t.Fatalf("the format is %v", format)
	}
	for _, term := range format[2].Effects {
		if !effect(term.ID).known() {
			t.Errorf("the rules lack %s", term.ID)
		}
	}
}
