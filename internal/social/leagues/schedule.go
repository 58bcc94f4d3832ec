package leagues

import "slices"

// schedule returns a season's tables, at which every player has every other as an opponent at least once, and all
// play equally often. With two seats that is exactly once. The teams are by seat.
//
// The players stand in a circle. A pattern picks a place on it for each seat, and is turned once around, so that it
// gives everyone each seat once. Patterns are added until opponents have stood at every distance from each other.
func schedule[P any](players []P, teams []int) (tables [][]P) {
	c := circle{size: len(players), teams: teams, met: make([]int, len(players)/2+1)}
	for slices.Contains(c.met[1:], 0) {
		pattern := c.nextPattern()
		turns := c.size
		if len(pattern) == 2 && 2*pattern[1] == c.size {
			turns /= 2 // the other half would repeat these
		}
		for turn := range turns {
			table := make([]P, len(pattern))
			for seat, place := range pattern {
				table[seat] = players[(place+turn)%c.size]
			}
			tables = append(tables, table)
		}
	}
	return tables
}

func matchesEach(players int, teams []int) int {
	return len(schedule(make([]struct{}, players), teams)) * len(teams) / players
}

type circle struct {
	size  int
	teams []int
	met   []int // by distance: how many pairs of opponents in the patterns so far stand that far apart
}

// nextPattern begins with two opponents at the first distance that is missing, and gives each other seat the place that
// adds the most new ones.
func (c *circle) nextPattern() []int {
	pattern := slices.Repeat([]int{unplaced}, len(c.teams))
	rival := slices.IndexFunc(c.teams, func(team int) bool { return team != c.teams[0] })
	pattern[0] = 0
	c.put(pattern, rival, 1+slices.Index(c.met[1:], 0))
	for seat := range pattern {
		if pattern[seat] == unplaced {
			c.put(pattern, seat, c.bestPlace(pattern, seat))
		}
	}
	return pattern
}

const unplaced = -1

func (c *circle) put(pattern []int, seat, place int) {
	for _, distance := range c.distances(pattern, seat, place) {
		c.met[distance]++
	}
	pattern[seat] = place
}

// bestPlace breaks a tie for the place whose opponents have been met least.
func (c *circle) bestPlace(pattern []int, seat int) (best int) {
	mostNew, fewestMet := -1, 0
	for place := range c.size {
		if slices.Contains(pattern, place) {
			continue
		}
		fresh, met := map[int]bool{}, 0
		for _, distance := range c.distances(pattern, seat, place) {
			met += c.met[distance]
			if c.met[distance] == 0 {
				fresh[distance] = true
			}
		}
		if len(fresh) > mostNew || len(fresh) == mostNew && met < fewestMet {
			best, mostNew, fewestMet = place, len(fresh), met
		}
	}
	return best
}

// distances returns how far a seat at some place would be from each opponent who has one.
func (c *circle) distances(pattern []int, seat, place int) (distances []int) {
	for other, theirs := range pattern {
		if theirs != unplaced && c.teams[other] != c.teams[seat] {
			apart := max(place-theirs, theirs-place)
			distances = append(distances, min(apart, c.size-apart))
		}
	}
	return distances
}
