package pesten

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func wantInvalid(t *testing.T, err error, field string) {
	t.Helper()
	refusal, ok := errors.AsType[*domain.Refusal](err)
	if !ok || refusal.Code != "invalid_request" || refusal.Fields[0].Field != field {
		t.Errorf("got %v, want a refusal of %s", err, field)
	}
}

func configure(t playtest.T, h house, seats int) domain.Setup {
	t.Helper()
	setup, err := Game{}.Configure(h.request(seats))
	want(t, "error", err, nil)
	return setup
}

func TestBadRulesAreRefusedByKey(t *testing.T) {
	const allSpecial = `"effects":{"9":{"skip":true},"Q":{"skip":true},"K":{"skip":true},"A":{"skip":true}}`
	for rules, field := range map[string]string{
		`[]`:                                          "rules",
		`{"pack":2}`:                                  "rules.pack",
		`{"packs":"two"}`:                             "rules.packs",
		`{"packs":0}`:                                 "rules.packs",
		`{"packs":9}`:                                 "rules.packs",
		`{"packs":4611686018427387904}`:               "rules.packs",
		`{"packs":1e400}`:                             "rules.packs",
		`{"jokers":9}`:                                "rules.jokers",
		`{"deck":"colours","jokers":1}`:               "rules.jokers",
		`{"hand_size":0}`:                             "rules.hand_size",
		`{"hand_size":27}`:                            "rules.hand_size",
		`{"deck":"40"}`:                               "rules.deck",
		`{"stacking":"up"}`:                           "rules.stacking",
		`{"draw_limit":-1}`:                           "rules.draw_limit",
		`{"false_call_penalty":51}`:                   "rules.false_call_penalty",
		`{"effects":{"X":{}}}`:                        "rules.effects.X",
		`{"effects":{"":{}}}`:                         "rules.effects.",
		`{"effects":{"T":{},"10":{}}}`:                "rules.effects.T",
		`{"effects":{"7":{"fly":true}}}`:              "rules.effects.7.fly",
		`{"effects":{"7":{"draw":999999}}}`:           "rules.effects.7.draw",
		`{"deck":"32","effects":{"3":{"skip":true}}}`: "rules.effects.3",
		`{"deck":"32","finish_on_special":false,` + allSpecial + `}`: "rules.finish_on_special",
		`{"scoring":{"target":50}}`:                                  "rules.scoring.to",
		`{"scoring":{"to":"loser"}}`:                                 "rules.scoring.to",
		`{"scoring":{"to":"winner","target":0}}`:                     "rules.scoring.target",
		`{"scoring":{"to":"winner","max_rounds":101}}`:               "rules.scoring.max_rounds",
		`{"scoring":{"to":"winner","values":{"K":5000}}}`:            "rules.scoring.values.K",
		`{"scoring":{"to":"winner","going_out":{"W4":5}}}`:           "rules.scoring.going_out.W4",
	} {
		_, err := Game{}.Configure(with(rules).request(2))
		wantInvalid(t, err, field)
	}
}

func TestATableThatCannotBeSeatedOrDealtIsRefused(t *testing.T) {
	for _, c := range []struct {
		house
		seats int
		field string
	}{
		{house{}, 1, "seats"}, {house{}, 9, "seats"}, {house{}, 1 << 62, "seats"}, {relative("colours"), 11, "seats"},
		{with(`{"packs":1}`), 8, "rules.packs"}, {relative("poker"), 2, "preset"},
	} {
		_, err := Game{}.Configure(c.request(c.seats))
		wantInvalid(t, err, c.field)
	}
}

func TestBadScriptedDealsAreRefusedByField(t *testing.T) {
	for script, field := range map[string]string{
		`{}`:                                                    "deal.hands",
		`{"hands":[["7H"]],"top":"5H"}`:                         "deal.hands",
		`{"hands":[["7H"],["8H"]]}`:                             "deal.top",
		`{"hands":[["7H"],[]],"top":"5H"}`:                      "deal.hands.1",
		`{"hands":[["7H"],[null]],"top":"5H"}`:                  "deal.hands.1",
		`{"hands":[["7H"],["ZZ"]],"top":"5H"}`:                  "deal.hands.1.0",
		`{"hands":[["7H"],["W4"]],"top":"5H"}`:                  "deal.hands.1",
		`{"hands":[["7H"],["8H"]],"top":"7H"}`:                  "deal.top",
		`{"hands":[["JK"],["JK"]],"top":"5H","stock":["JK"]}`:   "deal.stock",
		`{"hands":[["7H"],["8H"]],"top":"5H","discard":["2H"]}`: "deal.discard",
	} {
		_, err := Game{}.Configure(domain.Request{Seats: 2, Deal: jsontext.Value(script)})
		wantInvalid(t, err, field)
	}
}

func TestOpenRefusesASetupThatConfigureCannotHaveMade(t *testing.T) {
	good := configure(t, house{}, 2)
	edited := func(old, edit string) domain.Setup {
		bad := good
		bad.Rules = jsontext.Value(strings.Replace(string(good.Rules), old, edit, 1))
		return bad
	}
	for why, setup := range map[string]domain.Setup{
		"huge packs":      edited(`"packs":1`, `"packs":1000000000`),
		"a missing key":   edited(`"stacking":"same",`, ``),
		"an unknown rank": edited(`"JK":`, `"ZZ":`),
		"no target":       edited(`"to":"none"`, `"to":"winner"`),
		"no rules":        {Revision: newestRevision},
		"a newer code":    {Rules: good.Rules, Revision: newestRevision + 1},
		"a bad deal": {
			Rules:    good.Rules,
			Revision: newestRevision,
			Deal:     jsontext.Value(`{"hands":[["7H"],["7H"]],"top":"5H"}`),
		},
	} {
		if _, err := (Game{}).Open(setup, 2); err == nil {
			t.Errorf("opened a setup with %s", why)
		}
	}
	_, err := Game{}.Open(good, 9)
	wantInvalid(t, err, "seats")
}

func TestNullMeansAbsent(t *testing.T) {
	nulls := relative("pharaoh").with(`{"packs":null,"effects":{"7":null},"scoring":null}`)
	want(t, "setup", configure(t, nulls, 3), configure(t, relative("pharaoh"), 3))
}

func TestAPresetsCompleteRulesCanBePostedBack(t *testing.T) {
	for _, p := range (Game{}).Describe(domain.English).Presets {
		setup := configure(t, relative(p.ID).with(string(p.Rules)), p.MinSeats)
		want(t, p.ID+" changes", setup.Changed, nil)
		want(t, p.ID, string(setup.Rules), string(p.Rules))
		want(t, p.ID+" on the standard preset", string(configure(t, with(string(p.Rules)), p.MinSeats).Rules),
			string(p.Rules))
	}
}

func TestCompleteRulesCanBePostedBackWithOnlyTheDeckChanged(t *testing.T) {
	complete := string(configure(t, house{}, 2).Rules)
	want(t, "changes", configure(t, with(strings.Replace(complete, `"52"`, `"32"`, 1)), 2).Changed, []string{"deck"})
}

func TestTheColoursDeckBringsItsOwnActionCardsToAnyPreset(t *testing.T) {
	with(`{"deck":"colours"}`).deal(t, "DR", "1B", "2B").wantPile("DR", "R", 2)
}

func TestExplainTellsEachDifferenceFromThePresetInASentence(t *testing.T) {
	setup := configure(t, with(`{"hand_size":5,"jokers":2,"draw_limit":0,"stacking":"none","wild_on_wild":false,
		"effects":{"10":{},"ks":{"draw":1,"reverse":true}},
		"scoring":{"to":"winner","values":{"A":11},"going_out":{"JK":-5}}}`), 2)
	want(t, "sentences", Game{}.Explain(setup, domain.English), []string{
		"Everyone starts with 5 cards.",
		"A draw card cannot be answered.",
		"You keep drawing until you play.",
		"A wild card may not go on another.",
		"The king of spades makes the next player draw 1 card and reverses the direction of play.",
		"Every 10 is a plain card.",
		"A round's winner collects the others' card values, and reaching the target wins the match.",
		"The target score is 100.",
		"Every ace left in a hand counts 11.",
		"Every joker played last adds -5 to your score.",
	})
	want(t, "in Dutch", Game{}.Explain(setup, domain.Dutch)[5], "Elke 10 is een gewone kaart.")
}

func TestDescribeCoversEveryKeyOfTheRulesInEveryLanguage(t *testing.T) {
	var rules map[string]any
	want(t, "error", json.Unmarshal(configure(t, relative("pharaoh"), 2).Rules, &rules), nil)
	everyEffect := map[string]any{}
	for field := range reflect.TypeFor[effect]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		everyEffect[key] = true
	}

	helps := map[string]bool{}
	var check func(lang domain.Lang, schema []domain.Rule, value any)
	check = func(lang domain.Lang, schema []domain.Rule, value any) {
		object := value.(map[string]any)
		keys := each(schema, func(r domain.Rule) string { return r.Key })
		want(t, "keys", slices.Sorted(slices.Values(keys)), slices.Sorted(maps.Keys(object)))
		for _, rule := range schema {
			if rule.Label == "" || rule.Help == "" || helps[rule.Help] ||
				(rule.Type == domain.RuleInteger) != (rule.Max != nil) {
				t.Errorf("%s is not described in %s: %+v", rule.Key, lang, rule)
			}
			helps[rule.Help] = true
			if rule.Type == domain.RuleObject {
				check(lang, rule.Fields, object[rule.Key])
			} else if rule.Key == "effects" {
				check(lang, rule.Values.Fields, everyEffect)
			}
		}
	}
	for _, lang := range domain.Langs() {
		check(lang, Game{}.Describe(lang).Rules, rules)
	}
}

func TestTheHintSaysWhatTheViewerCanDoNow(t *testing.T) {
	table := drawing("KH").deal(t, "5H", "7H 2H 3C", "TH 2C", "4S")
	hint := func(seat int, text string) {
		t.Helper()
		want(t, "hint", table.view(seat).Hint, text)
	}
	hint(0, "Play a card that fits, or draw.")
	hint(2, "Call “last card” before you play it. Waiting for Player0.")
	table.play(0, "draw")
	hint(0, "You drew the king of hearts. Play it, or pass to keep it.")
	table.play(0, "pass")
	table.play(1, "TH")
	hint(0, "Pick a card for the player on your left.")
	table.play(0, "give 3C")
	table.play(2, "resign")
	hint(2, "You are out. Waiting for Player0.")
	table.play(0, "7H")
	hint(0, "You go again. Play a card that fits.")
	table.play(0, "2H")
	table.play(1, "call")
	hint(1, "Draw 2 cards.")
}

func TestEventsAreToldInEachLanguageWithNoMoreThanTheViewerMaySee(t *testing.T) {
	table := drawing("KS AD").deal(t, "5H", "2H 3C", "4C 4D")
	table.play(0, "2H")
	want(t, "play", table.told(1, domain.English),
		"Player0 played the 2 of hearts. Player1 faces a penalty of 2 cards.")
	table.play(1, "draw")
	want(t, "own draw", table.told(1, domain.Portuguese),
		"Player1 pagou a punição e comprou rei de espadas e ás de ouros.")
	want(t, "another's draw", table.told(0, domain.Dutch), "Player1 neemt de straf en pakt 2 kaarten.")
}
