package leagues

import (
	"fmt"
	"slices"
	"testing"
)

func numbers(count int) (all []int) {
	for i := range count {
		all = append(all, i)
	}
	return all
}

func TestEveryoneMeetsEveryoneAndPlaysEquallyOften(t *testing.T) {
	t.Parallel()
	layouts := [][]int{{0, 1, 0, 1}, {0, 0, 1, 1}, {0, 1, 2, 0, 1, 2}, {0, 1, 0, 1, 0, 1, 0, 1}, {0, 1, 1}}
	for seats := 2; seats <= 10; seats++ {
		layouts = append(layouts, numbers(seats))
	}
	for _, teams := range layouts {
		for players := max(minPlayers, len(teams)); players <= maxPlayers; players++ {
			checkSchedule(t, players, teams)
		}
	}
}

func checkSchedule(t *testing.T, players int, teams []int) {
	name := fmt.Sprintf("%d players in the teams %v", players, teams)
	met, played, first := map[[2]int]int{}, make([]int, players), make([]int, players)
	for _, table := range schedule(numbers(players), teams) {
		first[table[0]]++
		for seat, player := range table {
			played[player]++
			if slices.Index(table, player) != seat {
				t.Fatalf("%s: the table %v", name, table)
			}
			for other, opponent := range table {
				if teams[seat] != teams[other] {
					met[[2]int{player, opponent}]++
				}
			}
		}
	}
	switch duel := len(teams) == 2; {
	case len(met) != players*(players-1):
		t.Errorf("%s: %d pairs meet", name, len(met)/2)
	case slices.Min(played) != slices.Max(played), duel && played[0] != players-1, played[0] > 36:
		t.Errorf("%s: they play %v", name, played)
	case slices.Max(first)-slices.Min(first) > 1, !duel && slices.Max(first) != slices.Min(first):
		t.Errorf("%s: they have the first seat %v times", name, first)
	}
}

// docs/leagues.md gives these.
func TestASeasonsLength(t *testing.T) {
	t.Parallel()
	for players, want := range map[int][3]int{4: {3, 3, 4}, 8: {7, 6, 8}, 16: {15, 9, 12}, 32: {31, 18, 20}} {
		var got [3]int
		for i, teams := range [][]int{{0, 1}, {0, 1, 2}, {0, 1, 0, 1}} {
			got[i] = matchesEach(players, teams)
		}
		if got != want {
			t.Errorf("%d players: got %v, want %v", players, got, want)
		}
	}
}
