package matches

import (
	"slices"
	"sort"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// keptMoves is how much of its log a state takes along, so that the streams that follow it need no query.
const keptMoves = 8

// state is a committed match, with as many of its latest moves as are at hand. It never changes.
type state struct {
	match *domain.Match
	head  eventstore.Head
	// log is the moves after before: all of them, the last few, or none.
	log    []move
	before eventstore.Position
	// terms is nil for a match that has no snapshots.
	terms *sharedTerms
	// saved says that the match's row has a snapshot of this state.
	saved bool
}

type move struct {
	domain.Move
	head  eventstore.Head
	bytes int // roughly, in memory
}

func emptyState(game domain.Game) *state { return &state{match: domain.NewMatch(game)} }

func (s *state) position() eventstore.Position {
	return eventstore.Position{Version: s.match.Version, Head: s.head}
}

func (m move) position() eventstore.Position {
	return eventstore.Position{Version: m.Version(), Head: m.head}
}

func (m move) finishes() bool {
	_, ok := m.Events[len(m.Events)-1].Payload.(*domain.Finished)
	return ok
}

// after returns the state that some moves have led to.
func (s *state) after(moves []move, match *domain.Match) *state {
	next := &state{match: match, head: s.head, log: slices.Concat(s.log, moves), before: s.before, terms: s.terms}
	if len(moves) > 0 {
		next.head = moves[len(moves)-1].head
	}
	return next
}

// trimmed returns the state with only its latest moves.
func (s *state) trimmed() *state {
	dropped := len(s.log) - keptMoves
	if dropped <= 0 {
		return s
	}
	short := *s
	short.log, short.before = slices.Clone(s.log[dropped:]), s.log[dropped-1].position()
	return &short
}

// moveAt returns the index of the move that holds a version, or the log's length if none does.
func (s *state) moveAt(version int) int {
	return sort.Search(len(s.log), func(i int) bool { return s.log[i].Version() >= version })
}

// headAt needs a version from before's on.
func (s *state) headAt(version int) eventstore.Head {
	if version == s.before.Version {
		return s.before.Head
	}
	return s.log[s.moveAt(version)].head
}

// startedBy reports whether a head is among those at hand, and the match had left the lobby by then.
func (s *state) startedBy(head eventstore.Head) bool {
	at := s.before
	if i := slices.IndexFunc(s.log, func(m move) bool { return m.head == head }); i >= 0 {
		at = s.log[i].position()
	}
	return at.Head == head && s.match.StartVersion != 0 && at.Version >= s.match.StartVersion
}

// replay returns a match of its own after the first moves of a whole log.
func (s *state) replay(moves int) (*domain.Match, error) {
	match := domain.NewMatch(s.match.Game)
	return match, apply(match, s.log[:moves])
}
