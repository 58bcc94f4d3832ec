package matches

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Reading is one reader's look at a match, no older than the request that asked for it.
type Reading struct {
	service *Service
	id      uuid.UUID
	snap    *snapshot
	roster  *roster
	reader  Reader
	// outsider is set for a link or an invite: no seat, no ids, and only the words that were allowed.
	outsider bool
}

// Open returns a member's look at a match. For anyone else, the match does not exist.
func (s *Service) Open(ctx context.Context, id uuid.UUID, reader Reader) (*Reading, error) {
	reading, err := s.look(ctx, id, reader, false)
	if err == nil && !reading.isMember() {
		return nil, domain.Missing("match")
	}
	return reading, err
}

// OpenShared returns an outsider's look at a finished match. The caller has checked their link.
func (s *Service) OpenShared(ctx context.Context, id uuid.UUID, reader Reader) (*Reading, error) {
	reading, err := s.look(ctx, id, reader, false)
	if err != nil {
		return nil, err
	}
	reading.outsider = true
	return reading, reading.CheckFinished()
}

// look checks the cached state against PostgreSQL, since another node may have moved the match on.
func (s *Service) look(ctx context.Context, id uuid.UUID, reader Reader, locked bool) (*Reading, error) {
	for {
		roster, err := s.rosters.Do(ctx, id)
		if err != nil {
			return nil, err
		} else if roster == nil {
			return nil, domain.Missing("match")
		}
		snap, ok := s.cache.GetIfPresent(id)
		if !ok || snap.position().Head != roster.head {
			if snap, err = s.load(ctx, id, roster, locked); err != nil {
				return nil, err
			}
		}
		// A log that is ahead of the roster will do, unless people came or went in between.
		if snap.position().Head == roster.head || snap.startedBy(roster.head) {
			return &Reading{service: s, id: id, snap: snap, roster: roster, reader: reader}, nil
		}
	}
}

func (s *Service) load(ctx context.Context, id uuid.UUID, roster *roster, locked bool) (*snapshot, error) {
	game, err := s.Games.Find(roster.game)
	if err != nil {
		return nil, fmt.Errorf("match %s is of the game %q, which this binary lacks", id, roster.game)
	}
	if !locked {
		release, err := s.locks.acquire(ctx, id)
		if err != nil {
			return nil, err
		}
		defer release()
	}
	if snap, ok := s.cache.GetIfPresent(id); ok && snap.position().Head == roster.head {
		return snap, nil // loaded while we waited for the lock
	}
	return s.catchUp(ctx, id, game)
}

// startedBy reports whether the log holds a head, and had left the lobby by then.
func (s *snapshot) startedBy(head eventstore.Head) bool {
	for i := len(s.log) - 1; i >= 0; i-- {
		if s.log[i].head == head {
			return s.match.StartVersion != 0 && s.log[i].Version() >= s.match.StartVersion
		}
	}
	return false
}

// ID returns the match's id.
func (r *Reading) ID() uuid.UUID { return r.id }

// Position returns how far the match has come.
func (r *Reading) Position() eventstore.Position { return r.snap.position() }

// Holds reports whether an earlier position is part of this history. After a restore, it may not be.
func (r *Reading) Holds(p eventstore.Position) bool {
	index := r.snap.moveAt(p.Version)
	return index < len(r.snap.log) && (p.Head == 0 || r.snap.log[index].head == p.Head)
}

// Game returns the id of the match's game.
func (r *Reading) Game() string { return r.roster.game }

// Over reports whether the match will have no more events.
func (r *Reading) Over() bool { return r.snap.match.Status.Over() }

// CheckFinished refuses a match that was not played to its end.
func (r *Reading) CheckFinished() error {
	if status := r.snap.match.Status; status != domain.StatusFinished {
		return domain.Conflict.Refuse("match_not_finished", "this needs a finished match, and its status is %s", status)
	}
	return nil
}

func (r *Reading) isMember() bool {
	_, ok := r.roster.byPlayer(r.reader.Player)
	return ok
}

// seatIn returns the reader's seat in one of the match's states, or NoSeat.
func (r *Reading) seatIn(match *domain.Match) int {
	if me, ok := r.roster.byPlayer(r.reader.Player); ok && !r.outsider {
		return match.SeatOf(me.ticket)
	}
	return domain.NoSeat
}

func (r *Reading) lang() domain.Lang {
	me, _ := r.roster.byPlayer(r.reader.Player)
	return r.reader.With(me.locale)
}
