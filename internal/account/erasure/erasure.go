// Package erasure deletes accounts: it shuts one in a single transaction, and leaves its data to jobs.
package erasure

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/jobs"
)

// Interval lies between the two passes over an account. A request that was under way at the deletion, or that reached
// a node that had not heard of it, can write after the first.
const Interval = time.Minute

// Config is what the service works with. Every function must bear being run again.
type Config struct {
	Pool *pgxpool.Pool
	Jobs *jobs.Queue
	Now  func() time.Time
	// Shut is what must hold from the moment of the deletion.
	Shut []func(context.Context, pgx.Tx, uuid.UUID) error
	// OnDelete runs once, in the transaction that lines the erasure up.
	OnDelete func(context.Context, pgx.Tx, uuid.UUID) error
	// OnShut makes the deletion known on this node at once.
	OnShut func(context.Context) error
	// Erase is the rest.
	Erase []func(context.Context, uuid.UUID) error
}

// Service is the deletions.
type Service struct{ config Config }

type pass struct {
	Player uuid.UUID `json:"player"`
}

func (pass) Kind() string { return "erase_player" }

// New returns the service.
func New(config Config) *Service {
	s := &Service{config}
	jobs.Handle(config.Jobs, s.erase)
	return s
}

// Delete shuts an account. Any running node erases its data.
func (s *Service) Delete(ctx context.Context, player uuid.UUID) error {
	err := pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := s.shut(ctx, tx, player); err != nil {
			return err
		}
		return s.addPasses(ctx, tx, player)
	})
	if err != nil {
		return fmt.Errorf("delete an account: %w", err)
	}
	return s.config.OnShut(ctx)
}

func (s *Service) addPasses(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	if err := s.config.OnDelete(ctx, tx, player); err != nil {
		return err
	}
	if err := s.config.Jobs.Add(ctx, tx, pass{player}, time.Time{}); err != nil {
		return err
	}
	return s.config.Jobs.Add(ctx, tx, pass{player}, s.config.Now().Add(Interval))
}

// erase tries every step, so that one that fails keeps no other data alive.
func (s *Service) erase(ctx context.Context, p pass) error {
	err := pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error { return s.shut(ctx, tx, p.Player) })
	for _, erase := range s.config.Erase {
		err = errors.Join(err, erase(ctx, p.Player))
	}
	if err != nil {
		return fmt.Errorf("erase player %s: %w", p.Player, err)
	}
	return nil
}

func (s *Service) shut(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	for _, shut := range s.config.Shut {
		if err := shut(ctx, tx, player); err != nil {
			return err
		}
	}
	return nil
}

// AdoptOld makes jobs of the erasures that release 1 has left in its own table.
func (s *Service) AdoptOld(ctx context.Context) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `DELETE FROM erasures RETURNING player_id`)
		players, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
		for _, player := range players {
			err = errors.Join(err, s.addPasses(ctx, tx, player))
		}
		return err
	})
}
