// Package erasure deletes accounts: it shuts one in a single transaction, and then erases its data in a job
// that any node can take up again.
package erasure

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/loop"
)

// Interval lies between two passes over one account. There are at least two, because a request that was
// under way at the deletion, or that reached a node that had not heard of it, can write after the first.
// It is also the lease on a pass, so one that fails or is cut off is simply due again.
const Interval = time.Minute

// Config is what the service works with. Every function must bear being run again.
type Config struct {
	Pool *pgxpool.Pool
	Now  func() time.Time
	// Shut is what must hold from the moment of the deletion.
	Shut []func(context.Context, pgx.Tx, uuid.UUID) error
	// Erase is the rest.
	Erase []func(context.Context, uuid.UUID) error
}

// Service is the deletions.
type Service struct {
	config Config
	due    loop.Signal
}

// New returns the service.
func New(config Config) *Service { return &Service{config, loop.NewSignal()} }

// Delete shuts an account and leaves the rest to the job.
func (s *Service) Delete(ctx context.Context, player uuid.UUID) error {
	now := s.config.Now()
	err := pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := s.shut(ctx, tx, player); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO erasures (player_id, due_at, settled_at) SELECT id, $2, $3 FROM players WHERE id = $1 ON CONFLICT DO NOTHING`,
			player, now, now.Add(Interval))
		return err
	})
	if err != nil {
		return fmt.Errorf("delete an account: %w", err)
	}
	s.due.Wake()
	return nil
}

// Job erases the accounts that are due.
func (s *Service) Job() loop.Job {
	return loop.Job{Name: "erasures", Every: 5 * time.Second, Wake: s.due, Once: s.eraseDue}
}

func (s *Service) eraseDue(ctx context.Context) (failures error) {
	for {
		var player uuid.UUID
		var last bool
		now := s.config.Now()
		err := s.config.Pool.QueryRow(ctx, `
			UPDATE erasures SET due_at = $2 WHERE player_id = (
				SELECT player_id FROM erasures WHERE due_at <= $1 ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
			RETURNING player_id, settled_at <= $1`, now, now.Add(Interval)).Scan(&player, &last)
		if errors.Is(err, pgx.ErrNoRows) {
			return failures
		} else if err != nil {
			return errors.Join(failures, fmt.Errorf("claim an erasure: %w", err))
		}
		if err := s.pass(ctx, player, last); err != nil {
			failures = errors.Join(failures, fmt.Errorf("erase player %s: %w", player, err))
		}
	}
}

// pass tries every step, so that one that fails keeps no other data alive.
func (s *Service) pass(ctx context.Context, player uuid.UUID, last bool) error {
	ctx, cancel := context.WithTimeout(ctx, Interval)
	defer cancel()
	err := pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error { return s.shut(ctx, tx, player) })
	for _, erase := range s.config.Erase {
		err = errors.Join(err, erase(ctx, player))
	}
	if err == nil && last {
		_, err = s.config.Pool.Exec(ctx, `DELETE FROM erasures WHERE player_id = $1`, player)
	}
	return err
}

func (s *Service) shut(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	for _, shut := range s.config.Shut {
		if err := shut(ctx, tx, player); err != nil {
			return err
		}
	}
	return nil
}
