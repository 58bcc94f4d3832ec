package pesten

import (
	"cmp"
	_ "embed" // for presets.json
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// preset is a named set of rules, with the few that follow the number of seats kept apart.
type preset struct {
	ID             string         `json:"id"`
	OtherNames     []string       `json:"other_names"`
	Seats          [2]int         `json:"seats"` // the least and the most, if not all that its deck takes
	SeatsPerPack   int            `json:"seats_per_pack"`
	HandSizeForTwo int            `json:"hand_size_for_two"`
	TargetPerSeat  int            `json:"target_per_seat"`
	Differences    jsontext.Value `json:"rules"`

	rules rules
}

//go:embed presets.json
var presetsJSON []byte

var presets = readPresets()

// readPresets takes the first preset as the standard. The others inherit its rules, but not its effects or jokers.
func readPresets() []preset {
	read := func(data []byte, into any) {
		if err := json.Unmarshal(data, into, json.RejectUnknownMembers(true)); err != nil {
			panic("presets.json: " + err.Error())
		}
	}
	var list []preset
	read(presetsJSON, &list)
	for i := range list {
		r := list[0].rules
		r.Effects, r.Jokers, r.Scoring.Values = nil, 0, nil
		read(list[i].Differences, &r)
		r.fillRanks()
		list[i].rules = r
	}
	return list
}

func findPreset(typed string) (preset, error) {
	id := strings.ToLower(strings.TrimSpace(typed))
	ids := make([]string, len(presets))
	for i, p := range presets {
		ids[i] = p.ID
		if p.ID == id || id == "" {
			return p, nil
		}
	}
	return preset{}, domain.NotOneOf("preset", typed, ids)
}

func (p preset) seats() (least, most int) {
	return cmp.Or(p.Seats[0], minSeats), cmp.Or(p.Seats[1], decks[p.rules.Deck].maxSeats)
}

func (p preset) rulesFor(seats int) rules {
	r := p.rules
	r.Packs = (seats + p.SeatsPerPack - 1) / p.SeatsPerPack
	if seats == 2 && p.HandSizeForTwo > 0 {
		r.HandSize = p.HandSizeForTwo
	}
	if p.TargetPerSeat > 0 {
		r.Scoring.Target = p.TargetPerSeat * seats
	}
	return r
}
