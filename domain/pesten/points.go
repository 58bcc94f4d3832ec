package pesten

import (
	"slices"
)

const maxMultiplier = 10

// points returns what a round adds to each seat's score.
func (t *table) points(summary *roundEnded) []int {
	rules := t.rules.Scoring
	points := make([]int, len(t.players))
	if rules.To == scoreWins {
		for _, seat := range summary.Winners {
			points[seat] = 1
		}
		return points
	}
	pot, multiplier := 0, t.multiplier(summary.Winners)
	for _, seat := range t.inMatch() {
		value := multiplier * rules.valueOf(t.players[seat].hand)
		if rules.To == scoreHolders {
			points[seat] += value
		} else if !slices.Contains(summary.Winners, seat) {
			pot += value
		}
		if last := t.wentOutOn(seat); last != noCard {
			for _, partner := range t.withPartners([]int{seat}) {
				points[partner] += entryFor(rules.GoingOut, last.String())
			}
		}
	}
	for _, seat := range summary.Winners {
		points[seat] += pot / t.teamsAmong(summary.Winners)
	}
	return points
}

// multiplier is that of the card which a winner went out on.
func (t *table) multiplier(winners []int) int {
	for _, seat := range winners {
		if last := t.wentOutOn(seat); last != noCard {
			return max(entryFor(t.rules.Scoring.Multipliers, last.String()), 1)
		}
	}
	return 1
}

func (s scoring) valueOf(hand []card) (value int) {
	for _, c := range hand {
		value += entryFor(s.Values, c.String())
	}
	return value
}
