package leagues

import (
	"cmp"
	"slices"

	"github.com/google/uuid"
)

const (
	pointsForWin  = 2
	pointsForDraw = 1
)

// tieBreaks names the fields of a Standing that follow its points, in the order of compareStandings.
var tieBreaks = []string{"head_to_head", "won", "strength"}

// Standing is a player's line in the table.
type Standing struct {
	Rank int `json:"rank"` // shared by those whom no tie-break parts
	Entrant
	Status string `json:"status"`
	Points int    `json:"points"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
	// HeadToHead is how often they came out ahead of a player who has as many points.
	HeadToHead int `json:"head_to_head"`
	// Strength adds up the points of those whom they came out ahead of.
	Strength int `json:"strength"`
}

func pointsFor(outcome string) int {
	switch outcome {
	case won:
		return pointsForWin
	case drawn:
		return pointsForDraw
	}
	return 0
}

func compareStandings(a, b Standing) int {
	return cmp.Or(b.Points-a.Points, b.HeadToHead-a.HeadToHead, b.Won-a.Won, b.Strength-a.Strength)
}

// tableOf ranks the players by the fixtures that have outcomes.
func tableOf(players []uuid.UUID, fixtures []fixture) []Standing {
	table := make([]Standing, len(players))
	of := map[uuid.UUID]*Standing{}
	for i, player := range players {
		table[i].PlayerID = player
		of[player] = &table[i]
	}
	for _, f := range fixtures {
		for i, outcome := range f.Outcomes {
			of[f.Players[i]].count(outcome)
		}
	}
	for _, f := range fixtures {
		for i, mine := range f.Outcomes {
			for j, theirs := range f.Outcomes {
				if pointsFor(mine) > pointsFor(theirs) {
					of[f.Players[i]].beat(of[f.Players[j]])
				}
			}
		}
	}
	slices.SortStableFunc(table, compareStandings)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && compareStandings(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func (s *Standing) count(outcome string) {
	s.Played++
	s.Points += pointsFor(outcome)
	switch outcome {
	case won:
		s.Won++
	case drawn:
		s.Drawn++
	default:
		s.Lost++
	}
}

func (s *Standing) beat(other *Standing) {
	s.Strength += other.Points
	if other.Points == s.Points {
		s.HeadToHead++
	}
}
