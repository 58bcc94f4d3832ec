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
	return match, apply(match, s.log[:moves])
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
func (s *Service) catchUp(ctx context.Context, id uuid.UUID, gameID string) (latest *snapshot, err error) {
	cached, ok := s.cache.GetIfPresent(id)
	if ok {
		latest, err = s.extend(ctx, id, cached)
	}
	if !ok || errors.Is(err, eventstore.ErrRewritten) {
		latest, err = s.replayAll(ctx, id, gameID)
	}
	if err != nil {
		return nil, err
	}
	s.cache.Set(id, latest)
	return latest, nil
}

func (s *Service) replayAll(ctx context.Context, id uuid.UUID, gameID string) (*snapshot, error) {
	game, err := s.config.Games.Find(gameID)
	if err != nil {
		return nil, s.unreadable(id, fmt.Errorf("the game %q is unknown here: %w", gameID, domain.ErrNewerRelease))
	}
	snap, err := s.extend(ctx, id, emptySnapshot(game))
	if err == nil && len(snap.log) == 0 {
		return nil, s.unreadable(id, errors.New("it has no events"))
	}
	return snap, err
}

func (s *Service) extend(ctx context.Context, id uuid.UUID, base *snapshot) (*snapshot, error) {
	next := &snapshot{match: base.match.Clone(), log: base.log, bytes: base.bytes}
	err := s.config.Store.ReadAfter(ctx, id, base.position(), func(stored eventstore.Event) error {
		if err := next.decode(stored); err != nil {
			return s.unreadable(id, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := apply(next.match, next.log[len(base.log):]); err != nil {
		return nil, s.unreadable(id, err)
	}
	return next, nil
}

// apply turns a panic into an error: a table trusts its events, and a damaged one can name a seat that is not there.
func apply(match *domain.Match, moves []move) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("event %d: %v", match.Version, cause)
		}
	}()
	for _, m := range moves {
		if err := match.Apply(m.Move); err != nil {
			return err
		}
	}
	return nil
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
