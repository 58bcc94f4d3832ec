package matches

import (
	"context"
	"errors"
	"fmt"
	"sort"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Rough sizes in memory, for the cache's bound. Decoded data takes about twice its JSON.
const (
	matchBytes = 2048
	eventBytes = 128
)

// snapshot is a committed state with the moves that led to it. It never changes once it is in the cache.
type snapshot struct {
	match *domain.Match
	log   []move
	bytes int
}

type move struct {
	domain.Move
	head eventstore.Head
}

func emptySnapshot(game domain.Game) *snapshot {
	return &snapshot{match: domain.NewMatch(game), bytes: matchBytes}
}

func (s *snapshot) position() eventstore.Position {
	if len(s.log) == 0 {
		return eventstore.Position{}
	}
	return eventstore.Position{Version: s.match.Version, Head: s.log[len(s.log)-1].head}
}

// moveAt returns the index of the move that holds a version, or the log's length if none does.
func (s *snapshot) moveAt(version int) int {
	return sort.Search(len(s.log), func(i int) bool { return s.log[i].Version() >= version })
}

// replay returns a match of its own after the first moves.
func (s *snapshot) replay(moves int) (*domain.Match, error) {
	match := domain.NewMatch(s.match.Game)
	for _, m := range s.log[:moves] {
		if err := match.Apply(m.Move); err != nil {
			return nil, err
		}
	}
	return match, nil
}

// at returns the match at the end of the move that holds a version.
func (s *snapshot) at(version int) (*domain.Match, error) {
	if index := s.moveAt(version); index < len(s.log)-1 {
		return s.replay(index + 1)
	}
	return s.match, nil
}

// catchUp returns the latest snapshot of a match. The caller holds the match's lock, which also makes it the
// only one to append to the log's array, beyond what any reader sees.
func (s *Service) catchUp(ctx context.Context, id uuid.UUID, game domain.Game) (*snapshot, error) {
	cached, ok := s.cache.GetIfPresent(id)
	if !ok {
		cached = emptySnapshot(game)
	}
	latest, err := s.extend(ctx, id, cached)
	if errors.Is(err, eventstore.ErrRewritten) {
		latest, err = s.extend(ctx, id, emptySnapshot(game))
	}
	if err != nil {
		return nil, err
	}
	s.cache.Set(id, latest)
	return latest, nil
}

func (s *Service) extend(ctx context.Context, id uuid.UUID, base *snapshot) (*snapshot, error) {
	next := &snapshot{match: base.match.Clone(), log: base.log, bytes: base.bytes}
	if err := s.Store.ReadAfter(ctx, id, base.position(), next.decode); err != nil {
		return nil, err
	}
	for _, m := range next.log[len(base.log):] {
		if err := next.match.Apply(m.Move); err != nil {
			return nil, fmt.Errorf("replay match %s: %w", id, err)
		}
	}
	return next, nil
}

// decode adds a stored event to the log, without applying it.
func (s *snapshot) decode(stored eventstore.Event) error {
	payload, err := domain.ReadPayload(s.match.Game, stored.Type, stored.Data)
	if err != nil {
		return fmt.Errorf("event %d: %w", stored.Version, err)
	}
	if len(s.log) == 0 || s.log[len(s.log)-1].head != stored.Head {
		s.log = append(s.log, move{Move: domain.Move{At: stored.At}, head: stored.Head})
	}
	last := &s.log[len(s.log)-1]
	last.Events = append(last.Events, domain.Event{Version: stored.Version, Seat: stored.Seat, Payload: payload})
	s.bytes += eventBytes + 2*len(stored.Data)
	return nil
}
