// Package waker finds the matches whose deadline, reminder or bot move is due, and has their chores done.
package waker

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	// lease is how long a claimed match is left alone. If its node dies or its chore fails, it is due again after that.
	lease   = 10 * time.Second
	workers = 128
)

// Chores does a due chore of a match, or else sets its wake_at to the next one. The node has been able to
// serve since upSince.
type Chores func(ctx context.Context, match uuid.UUID, upSince time.Time) error

// Waker is one node's clock.
type Waker struct {
	pool   *pgxpool.Pool
	now    func() time.Time
	chores Chores
	logger *slog.Logger

	wake    loop.Signal
	busy    atomic.Int64
	backlog atomic.Bool // the last claim may have left due matches behind
	running sync.WaitGroup
	upSince time.Time // zero during an outage
}

// New returns a waker that is not yet running.
func New(pool *pgxpool.Pool, now func() time.Time, chores Chores, logger *slog.Logger) *Waker {
	return &Waker{pool: pool, now: now, chores: chores, logger: logger, wake: loop.NewSignal(), upSince: now()}
}

// Wake says that a match is due now.
func (w *Waker) Wake() { w.wake.Wake() }

// Run wakes matches until the context ends.
func (w *Waker) Run(ctx context.Context) {
	loop.Job{Name: "clocks", Every: 250 * time.Millisecond, Wake: w.wake, Once: w.runOnce}.Run(ctx, w.logger)
	w.running.Wait()
}

// runOnce claims a match for each free worker, so that a slow match holds up only its own.
func (w *Waker) runOnce(ctx context.Context) error {
	free := workers - int(w.busy.Load())
	due, err := w.claim(ctx, free)
	if err != nil {
		w.upSince = time.Time{}
		return err
	}
	if w.upSince.IsZero() {
		w.upSince = w.now()
	}
	w.backlog.Store(len(due) == free)
	w.busy.Add(int64(len(due)))
	upSince := w.upSince
	for _, match := range due {
		w.running.Go(func() {
			w.work(ctx, match, upSince)
			if w.busy.Add(-1) <= workers/2 && w.backlog.CompareAndSwap(true, false) {
				w.Wake()
			}
		})
	}
	return nil
}

func (w *Waker) claim(ctx context.Context, most int) ([]uuid.UUID, error) {
	ctx, cancel := context.WithTimeout(ctx, lease/2)
	defer cancel()
	now := w.now()
	rows, _ := w.pool.Query(ctx, `
		UPDATE matches SET wake_at = $2 WHERE id = ANY(ARRAY(
			SELECT id FROM matches WHERE wake_at <= $1 ORDER BY wake_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id`, now, now.Add(lease), most)
	due, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return nil, fmt.Errorf("claim due matches: %w", err)
	}
	return due, nil
}

func (w *Waker) work(ctx context.Context, match uuid.UUID, upSince time.Time) {
	// A claimed chore is finished even at shutdown, or its match would wait out the lease.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lease)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			w.logger.Error("a match failed to wake and will be retried", "match_id", match, "panic", cause)
		}
	}()
	if err := w.chores(ctx, match, upSince); err != nil {
		w.logger.Error("a match failed to wake and will be retried", "match_id", match, "error", err)
	}
}
