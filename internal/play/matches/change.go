package matches

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// changed is a reading of a match after a request, with the range of versions that the request added.
type changed struct {
	*Reading
	first, last int
}

// plan decides what a request adds to the latest state. It may leave the draft empty.
type plan func(*Reading, *draft) error

// change is the way of every command. The plan runs with no transaction open, and again if another node appends first.
func (s *Service) change(
	ctx context.Context, id uuid.UUID, reader Reader, key *eventstore.Key, plan plan,
) (*changed, error) {
	release, err := s.locks.Enter(ctx, id)
	if err != nil {
		return nil, err
	}
	defer release()
	heads := map[eventstore.Head]bool{}
	for range maxAttempts {
		reading, err := s.look(ctx, id, reader, true)
		if err != nil {
			return nil, err
		}
		done, err := s.attempt(ctx, reading, key, plan)
		conflict := errors.Is(err, eventstore.ErrConflict)
		if !conflict && domain.CodeOf(err) == "" {
			return done, err
		}
		// The append itself checks the key, so only a request that failed needs to look it up.
		if earlier, keyErr := s.recall(ctx, key, reader, id); earlier != nil || keyErr != nil {
			return earlier, keyErr
		}
		if !conflict {
			return nil, err
		}
		s.config.OnConflict()
		heads[reading.roster.head] = true
	}
	if len(heads) == 1 {
		return nil, s.unreadable(id, errRowDisagrees) // every race was lost, and nobody won one
	}
	return nil, tooBusy()
}

func (s *Service) attempt(ctx context.Context, r *Reading, key *eventstore.Key, plan plan) (*changed, error) {
	d := s.newDraft(r.id, r.state, r.roster)
	var err error
	d.excluded, err = readExcluded(ctx, s.config.Pool, r.id, d.match)
	if err != nil {
		return nil, err
	}
	if err := plan(r, d); err != nil {
		return nil, err
	}
	return s.commit(ctx, d, r.reader, key)
}

// commit stores a draft, and only then lets anyone see it. The caller holds the match's lock.
func (s *Service) commit(ctx context.Context, d *draft, reader Reader, key *eventstore.Key) (*changed, error) {
	if err := s.honourTimeOff(ctx, d); err != nil {
		return nil, err
	}
	reading := &Reading{service: s, id: d.id, state: d.base, roster: d.roster, reader: reader}
	done := &changed{Reading: reading, first: d.base.match.Version + 1, last: d.match.Version}
	if len(d.events) == 0 {
		return done, s.config.Store.Confirm(ctx, d.id)
	}
	next, change := s.advance(d.base, d.moves, d.match), d.change()
	a, err := d.append(next, change, key)
	if err != nil {
		return nil, err
	}
	next.saved = a.Row.Snapshot != nil
	if d.changesMembers() || d.after != nil {
		err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error { return s.storeWithMembers(ctx, tx, d, a) })
	} else {
		err = s.config.Store.Append(ctx, a)
	}
	if err != nil {
		return nil, err // whatever became of it, the next look compares heads
	}
	reading.state = next
	s.remember(d.id, next, change.PlayerIDs)
	s.config.OnCommit(change, !a.Row.WakeAt.IsZero() && !a.Row.WakeAt.After(s.config.Now()))
	s.config.OnProgress(d.progress())
	return done, nil
}
