package perrengue

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

const (
	multipleChoice = "multiple_choice"
	respectful     = "respectful"
	endless        = "endless"
	judgement      = "judgement"
	constant       = "constant"
	calm           = "calm"
	feline         = "feline"

	tieCarriesOver = "carry_over"
	tieIsRetold    = "retell"
	tieGoesToCat   = "cat"

	inTurn   = "in_turn"
	together = "together"

	written = "written"
	spoken  = "spoken"
)

type rules struct {
	Modes   []string `json:"modes"`
	Tie     string   `json:"tie"`
	Order   string   `json:"order"`
	Telling string   `json:"telling"`
	Starter int      `json:"starter"` // or NoSeat, for a lot

	Recordings string `json:"recordings"`
}

// readRules lays a document over other rules and checks the outcome. Modes come out in one order, so equal
// rules are equal JSON.
func readRules(r rules, document jsontext.Value, seats int) (rules, error) {
	if seats < minSeats || seats > maxSeats {
		return r, domain.Tell(
			says("This game is for %d to %d players. Bots can fill the table.").With(minSeats, maxSeats),
			domain.Invalid("seats", "must be from %d to %d; bots can fill the table", minSeats, maxSeats))
	}
	r.Modes = slices.Clone(r.Modes)
	if err := domain.DecodeAt("rules", document, &r); err != nil {
		return r, err
	}
	for i := range r.Modes {
		if err := modeChoices.settle("rules.modes", &r.Modes[i]); err != nil {
			return r, err
		}
	}
	r.Modes = slices.DeleteFunc(modeChoices.values(), func(mode string) bool { return !r.has(mode) })
	if err := tieChoices.settle("rules.tie", &r.Tie); err != nil {
		return r, err
	}
	if err := orderChoices.settle("rules.order", &r.Order); err != nil {
		return r, err
	}
	if err := tellingChoices.settle("rules.telling", &r.Telling); err != nil {
		return r, err
	}
	if err := recordingChoices.settle("rules.recordings", &r.Recordings); err != nil {
		return r, err
	}
	return r, r.check(seats)
}

func (r *rules) check(seats int) error {
	switch {
	case r.has(constant) && r.has(calm):
		return domain.Tell(says("Constant and Calm do not go together. Switch one off."),
			domain.Invalid("rules.modes",
				"constant turns up a Perrengue card every round and calm plays without them; drop one"))
	case r.has(constant) && r.has(judgement):
		return domain.Tell(says("Constant and Judgement do not go together. Switch one off."),
			domain.Invalid("rules.modes",
				"judgement gives a Perrengue card to the dullest story and constant gives none; drop one"))
	case r.Starter < domain.NoSeat || r.Starter >= seats:
		return domain.Tell(says("The table has no such seat. Pick another to start."),
			domain.Invalid("rules.starter", "must be a seat from 0 to %d, or -1 to draw lots", seats-1))
	}
	return nil
}

func (r *rules) has(mode string) bool { return slices.Contains(r.Modes, mode) }

// handSize is how many story cards a teller has to choose from.
func (r *rules) handSize() int {
	if r.has(multipleChoice) {
		return 3
	}
	return 1
}

// excludable lists the effects that any player may take out.
func (r *rules) excludable() []effect {
	if r.has(respectful) {
		return []effect{sing, mime, language}
	}
	return nil
}

// playsWith reports whether cards with an effect go in the Perrengue pile.
func (r *rules) playsWith(e effect, excluded []effect) bool {
	return !slices.Contains(excluded, e) && (e.lasts() || !r.has(constant))
}

// differences returns the keys in which the rules differ from others.
func (r *rules) differences(other rules) []string {
	var keys []string
	note := func(key string, same bool) {
		if !same {
			keys = append(keys, key)
		}
	}
	note("modes", slices.Equal(r.Modes, other.Modes))
	note("tie", r.Tie == other.Tie)
	note("order", r.Order == other.Order)
	note("telling", r.Telling == other.Telling)
	note("starter", r.Starter == other.Starter)
	note("recordings", r.Recordings == other.Recordings)
	return keys
}

// tidy forgives the case and spacing of a word that someone typed.
func tidy(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
