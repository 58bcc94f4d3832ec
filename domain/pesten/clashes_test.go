package pesten

import (
	"testing"
)

func TestRulesThatCannotSensiblyCombineAreRefusedWithTheirKey(t *testing.T) {
	for rules, field := range map[string]string{
		`{"effects":{"7":{"move_hands":"swap","pass_left":true}}}`: "rules.effects.7.move_hands",
		`{"effects":{"7":{"counter":"cancel","draw":2}}}`:          "rules.effects.7.counter",
		`{"effects":{"7":{"follow":"any","name_suit":true}}}`:      "rules.effects.7.follow",
		`{"effects":{"JK":{"follow":"lower"}}}`:                    "rules.effects.JK.follow",
		`{"effects":{"JK":{"shed_suit":true}}}`:                    "rules.effects.JK.shed_suit",
		`{"effects":{"7":{"hits":"left"}}}`:                        "rules.effects.7.hits",
		`{"keep_drawn":false,"after_draw":"end_turn"}`:             "rules.keep_drawn",
		`{"lead":"dealers_card","hand_size":1}`:                    "rules.lead",
		`{"teams":1}`:                                              "rules.teams",
		`{"teams":3}`:                                              "rules.teams",
		`{"teams":4}`:                                              "rules.teams",
		`{"teams":2,"scoring":{"to":"holders"}}`:                   "rules.teams",
		`{"teams":2,"round_end":"last_holder"}`:                    "rules.teams",
		`{"scoring":{"multipliers":{"J":2}}}`:                      "rules.scoring.to",
		`{"scoring":{"to":"winner","multipliers":{"J":11}}}`:       "rules.scoring.multipliers.J",
	} {
		_, err := Game{}.Configure(with(rules).request(4))
		wantInvalid(t, err, field)
	}
}

func TestAnEffectsFirstChoiceIsTheSameAsNone(t *testing.T) {
	spelt := with(`{"effects":{"2":{"draw":2,"hits":"next","counter":"none","follow":"none"}}}`)
	want(t, "setup", configure(t, spelt, 2), configure(t, house{}, 2))
}
