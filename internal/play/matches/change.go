package matches

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// changed is a look at a match after a request, with the range of versions that the request added.
type changed struct {
	*Reading
	first, last int
}

// change is the way of every command. Plan decides on the latest state, with no transaction open, and is
// called again if another node appends first. It may leave the draft empty.
func (s *Service) change(ctx context.Context, id uuid.UUID, reader Reader, key *eventstore.Key, plan func(*Reading, *draft) error) (*changed, error) {
	release, err := s.locks.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer release()
	for {
		reading, err := s.look(ctx, id, reader, true)
		if err != nil {
			return nil, err
		}
		d := s.newDraft(id, reading.snap, reading.roster)
		if d.excluded, err = readExcluded(ctx, s.Pool, id, d.match); err != nil {
			return nil, err
		}
		if err = plan(reading, d); err == nil {
			var done *changed
			if done, err = s.commit(ctx, d, reader, key); err == nil {
				return done, nil
			}
		}
		conflict := errors.Is(err, eventstore.ErrConflict)
		if !conflict && domain.CodeOf(err) == "" {
			return nil, err
		}
		// The append itself checks the key, so only a request that failed needs to look it up.
		if earlier, keyErr := s.recall(ctx, key, reader, id); earlier != nil || keyErr != nil {
			return earlier, keyErr
		}
		if !conflict {
			return nil, err
		}
		s.OnConflict()
	}
}

// commit stores a draft, and only then lets anyone see it. The caller holds the match's lock.
func (s *Service) commit(ctx context.Context, d *draft, reader Reader, key *eventstore.Key) (*changed, error) {
	reading := &Reading{service: s, id: d.id, snap: d.base, roster: d.roster, reader: reader}
	done := &changed{Reading: reading, first: d.base.match.Version + 1, last: d.match.Version}
	if len(d.events) == 0 {
		return done, s.Store.Confirm(ctx, d.id)
	}
	change := d.change()
	a, err := d.append(change, key)
	if err != nil {
		return nil, err
	}
	if d.changesMembers() {
		err = pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error { return d.storeWithMembers(ctx, tx, a) })
	} else {
		err = s.Store.Append(ctx, a)
	}
	if err != nil {
		return nil, err // whatever became of it, the next look compares heads
	}
	reading.snap = d.snapshot()
	s.cache.Set(d.id, reading.snap)
	s.OnCommit(change, !a.Row.WakeAt.IsZero() && !a.Row.WakeAt.After(s.Now()))
	return done, nil
}
