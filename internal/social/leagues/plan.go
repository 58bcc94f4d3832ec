package leagues

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// timeoutsToDrop is how many matches in a row the clock must take from a player before the league goes on without them.
const timeoutsToDrop = 2

// situation is all that decides what a running season does next. Its methods do no I/O.
type situation struct {
	*season
	fixtures []fixture
	full     []uuid.UUID               // who can have no more matches
	blocks   map[uuid.UUID][]uuid.UUID // by the blocker
}

// sleepers returns the players whom the clock has taken out of their latest matches.
func (s situation) sleepers() []uuid.UUID {
	results := slices.DeleteFunc(slices.Clone(s.fixtures), func(f fixture) bool { return f.Status != played })
	slices.SortStableFunc(results, func(a, b fixture) int { return a.EndedAt.Compare(*b.EndedAt) })
	streaks := map[uuid.UUID]int{}
	for _, f := range results {
		for i, player := range f.Players {
			if f.Outcomes[i] == timedOut {
				streaks[player]++
			} else if f.Outcomes[i] != absent {
				streaks[player] = 0
			}
		}
	}
	return s.playersWho(func(m member) bool { return m.plays() && streaks[m.Player] >= timeoutsToDrop })
}

// lineUp is a fixture with those of its players who will sit down.
type lineUp struct {
	fixture
	present []uuid.UUID
	// hindered says that one is missing for a reason that may pass: a ban, a block, or too many matches.
	hindered bool
}

// lineUpOf leaves out whoever blocks, and not whom they block, or a block would be a way to take a rival's points.
func (s situation) lineUpOf(f fixture) lineUp {
	remaining := without(f.Players, func(player uuid.UUID) bool { return !s.member(player).plays() })
	free := without(remaining, func(player uuid.UUID) bool {
		return s.member(player).Banned || slices.Contains(s.full, player)
	})
	present := without(free, func(player uuid.UUID) bool {
		return slices.ContainsFunc(s.blocks[player], func(other uuid.UUID) bool { return slices.Contains(free, other) })
	})
	return lineUp{fixture: f, present: present, hindered: len(present) < len(remaining)}
}

func without[T any](all []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), unwanted)
}

// due returns the fixtures to deal with now. Those that are hindered wait until nothing else is left.
func (s situation) due() []lineUp {
	var waiting []lineUp
	for _, f := range s.fixtures {
		if f.Status == scheduled {
			waiting = append(waiting, s.lineUpOf(f))
		}
	}
	ready := without(waiting, func(l lineUp) bool { return l.hindered })
	if len(ready) > 0 || slices.ContainsFunc(s.fixtures, func(f fixture) bool { return f.Status == inPlay }) {
		return ready
	}
	return waiting
}

// walkovers closes the fixtures that are due and need no match.
func (s situation) walkovers(now time.Time) (closed []fixture) {
	for _, l := range s.due() {
		if !l.hasOpponents(l.present, s.Terms.Teams) {
			closed = append(closed, l.unplayed(l.present, now))
		}
	}
	return closed
}

// toStart returns the earliest fixtures for which all their players have room. There are no rounds, so a slow match
// holds up only its own players.
func (s situation) toStart() (starting []lineUp) {
	busy := map[uuid.UUID]int{}
	occupy := func(players []uuid.UUID) {
		for _, player := range players {
			busy[player]++
		}
	}
	for _, f := range s.fixtures {
		if f.Status == inPlay {
			occupy(f.Players)
		}
	}
	isBusy := func(player uuid.UUID) bool { return busy[player] >= s.Terms.MatchesAtOnce }
	for _, l := range s.due() {
		if l.hasOpponents(l.present, s.Terms.Teams) && !slices.ContainsFunc(l.present, isBusy) {
			occupy(l.Players)
			starting = append(starting, l)
		}
	}
	return starting
}

func (s situation) isOver() bool {
	return !slices.ContainsFunc(s.fixtures, func(f fixture) bool { return !f.isClosed() })
}
