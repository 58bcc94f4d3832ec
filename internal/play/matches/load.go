package matches

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// load returns a state that is no older than a roster: from the cache, from the row's snapshot, or from the events.
func (s *Service) load(ctx context.Context, id uuid.UUID, roster *roster, locked bool) (*state, error) {
	if cached, ok := s.cache.GetIfPresent(id); ok && cached.head == roster.head {
		return cached, nil
	}
	if restored := s.restore(roster.snapshot, roster.head); restored != nil {
		return restored, nil
	}
	if !locked { // so that those who wait for one match replay it once
		release, err := s.locks.Enter(ctx, id)
		if err != nil {
			return nil, err
		}
		defer release()
	}
	return s.catchUp(ctx, id, roster)
}

// catchUp replays what the cache lacks of a match.
func (s *Service) catchUp(ctx context.Context, id uuid.UUID, roster *roster) (latest *state, err error) {
	cached, ok := s.cache.GetIfPresent(id)
	if ok && cached.head == roster.head {
		return cached, nil
	}
	if ok {
		latest, err = s.extend(ctx, id, cached)
	}
	if !ok || errors.Is(err, eventstore.ErrRewritten) {
		latest, err = s.replayAll(ctx, id, roster.game)
	}
	if err != nil {
		return nil, err
	}
	s.cache.Set(id, latest.trimmed())
	return latest, nil
}

func (s *Service) replayAll(ctx context.Context, id uuid.UUID, gameID string) (*state, error) {
	game, err := s.config.Games.Find(gameID)
	if err != nil {
		return nil, s.unreadable(id, fmt.Errorf("the game %q is unknown here: %w", gameID, domain.ErrNewerRelease))
	}
	whole, err := s.extend(ctx, id, emptyState(game))
	if err == nil && len(whole.log) == 0 {
		return nil, s.unreadable(id, errors.New("it has no events"))
	}
	return whole, err
}

func (s *Service) extend(ctx context.Context, id uuid.UUID, base *state) (*state, error) {
	moves, err := s.readMoves(id, base.match.Game, func(visit func(eventstore.Event) error) error {
		return s.config.Store.ReadAfter(ctx, id, base.position(), visit)
	})
	if err != nil {
		return nil, err
	}
	match := base.match.Clone()
	if err := apply(match, moves); err != nil {
		return nil, s.unreadable(id, err)
	}
	return s.advance(base, moves, match), nil
}

// advance is state.after, and finds the shared terms of a match that has started.
func (s *Service) advance(base *state, moves []move, match *domain.Match) *state {
	next := base.after(moves, match)
	if next.terms == nil {
		next.terms = s.termsOf(match)
	}
	return next
}

// readMoves decodes the events that read visits, without applying them.
func (s *Service) readMoves(
	id uuid.UUID, game domain.Game, read func(visit func(eventstore.Event) error) error,
) (moves []move, err error) {
	err = read(func(stored eventstore.Event) error {
		payload, err := domain.ReadPayload(game, stored.Type, stored.Data)
		if err != nil {
			return s.unreadable(id, fmt.Errorf("event %d: %w", stored.Version, err))
		}
		if len(moves) == 0 || moves[len(moves)-1].head != stored.Head {
			moves = append(moves, move{Move: domain.Move{At: stored.At}, head: stored.Head})
		}
		last := &moves[len(moves)-1]
		last.Events = append(last.Events, domain.Event{Version: stored.Version, Seat: stored.Seat, Payload: payload})
		last.bytes += sizeOf(stored.Data)
		return nil
	})
	switch {
	case errors.Is(err, eventstore.ErrDamaged):
		return nil, s.unreadable(id, err)
	case errors.Is(err, eventstore.ErrNewerFormat):
		return nil, s.unreadable(id, errors.Join(err, domain.ErrNewerRelease))
	}
	return moves, err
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

// Derive replays a whole log without the cache, and returns its last event and the row that follows from it.
func (s *Service) Derive(ctx context.Context, id uuid.UUID, game string) (eventstore.Event, eventstore.Row, error) {
	whole, err := s.replayAll(ctx, id, game)
	if err != nil {
		return eventstore.Event{}, eventstore.Row{}, err
	}
	last := eventstore.Event{Version: whole.match.Version, Head: whole.head, At: whole.match.UpdatedAt}
	row, err := rowOf(whole, s.config.Now())
	return last, row, err
}
