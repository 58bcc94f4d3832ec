package matchmaking

import (
	"bytes"
	"slices"

	"github.com/google/uuid"
)

// searchSteps bounds the search for one player's table, which a web of blocks could make exponential.
const searchSteps = 10_000

// candidate is a waiting entry that can be seated.
type candidate struct {
	entry, player uuid.UUID
	rating, band  int
	blocks        []uuid.UUID // sorted
}

// avoids is true for two entries of one player too, which nodes whose clocks differ may both take for waiting.
func (c candidate) avoids(other candidate) bool {
	return c.player == other.player || c.isFarFrom(other) || c.hasBlocked(other) || other.hasBlocked(c)
}

func (c candidate) hasBlocked(other candidate) bool {
	_, found := slices.BinarySearchFunc(c.blocks, other.player, compareIDs)
	return found
}

func compareIDs(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }

// tablesOf fills tables from the front of a line. Whoever fits at none is passed over, and keeps their place.
func tablesOf(line []candidate, seats int) (tables [][]candidate) {
	line = slices.Clone(line)
	for len(line) >= seats {
		search := search{seats: seats, steps: searchSteps}
		table := search.fill([]candidate{line[0]}, line[1:])
		line = line[1:]
		if table != nil {
			tables = append(tables, table)
			line = slices.DeleteFunc(line, func(c candidate) bool {
				return slices.ContainsFunc(table, func(seated candidate) bool { return seated.entry == c.entry })
			})
		}
	}
	return tables
}

// partiesOf seats all of a line, at tables that need not be full.
func partiesOf(line []candidate, seats int) (parties [][]candidate) {
	for _, c := range line {
		at := slices.IndexFunc(parties, func(party []candidate) bool {
			return len(party) < seats && !slices.ContainsFunc(party, c.avoids)
		})
		if at < 0 {
			parties = append(parties, []candidate{c})
		} else {
			parties[at] = append(parties[at], c)
		}
	}
	return parties
}

type search struct{ seats, steps int }

// fill completes a table with the earliest of the rest who fit, or returns nil. It backtracks, since the next in
// line may block everyone behind them.
func (s *search) fill(table, rest []candidate) []candidate {
	if len(table) == s.seats {
		return table
	}
	for i := 0; len(rest)-i >= s.seats-len(table) && s.steps > 0; i++ {
		s.steps--
		if slices.ContainsFunc(table, rest[i].avoids) {
			continue
		}
		if full := s.fill(append(table, rest[i]), rest[i+1:]); full != nil {
			return full
		}
	}
	return nil
}
