// Package waker finds the matches whose deadline, reminder or bot move is due, and has their chores done.
package waker

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	// lease is how long a claimed match is left alone. If its node dies or its chore fails, it is due again after that.
	lease = 10 * time.Second
	// workers is several times the matches that one player can have, since those wait for each other.
	workers = 1024
	// maxForeign bounds the matches of newer releases that are remembered. Any more just wait out their lease.
	maxForeign = 1000
)

// Chores does a due chore of a match, or else sets its wake_at to the next one. The node has been able to
// serve since upSince.
type Chores func(ctx context.Context, match uuid.UUID, upSince time.Time) error

// Waker is one node's clock.
type Waker struct {
	store  *eventstore.Store
	now    func() time.Time
	chores Chores
	logger *slog.Logger

	wake     loop.Signal
	busy     atomic.Int64
	backlog  atomic.Bool // the last claim may have left due matches behind
	running  sync.WaitGroup
	failing  atomic.Bool
	lookedAt time.Time
	upSince  time.Time // zero during an outage

	mu      sync.Mutex
	foreign map[uuid.UUID]time.Time // until when each is left to newer nodes
}

// New returns a waker that is not yet running.
func New(store *eventstore.Store, now func() time.Time, chores Chores, logger *slog.Logger) *Waker {
	return &Waker{
		store: store, now: now, chores: chores, logger: logger,
		wake: loop.NewSignal(), upSince: now(), foreign: map[uuid.UUID]time.Time{},
	}
}

// Wake says that a match is due now.
func (w *Waker) Wake() { w.wake.Wake() }

// Healthy reports whether the last look for due matches succeeded.
func (w *Waker) Healthy() bool { return !w.failing.Load() }

// Run wakes matches until the context ends.
func (w *Waker) Run(ctx context.Context) {
	loop.Job{Name: "clocks", Every: 250 * time.Millisecond, Wake: w.wake, Once: w.runOnce}.Run(ctx, w.logger)
	w.running.Wait()
}

// runOnce claims a match for each free worker, so that a slow match holds up only its own.
func (w *Waker) runOnce(ctx context.Context) error {
	free := workers - int(w.busy.Load())
	due, err := w.claim(ctx, free)
	w.failing.Store(err != nil)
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
	for _, alarm := range due {
		w.running.Go(func() {
			w.work(ctx, alarm, upSince)
			stillBusy := w.busy.Add(-1)
			if stillBusy <= workers/2 && w.backlog.CompareAndSwap(true, false) {
				w.Wake()
			}
		})
	}
	return nil
}

func (w *Waker) claim(ctx context.Context, most int) ([]eventstore.Alarm, error) {
	ctx, cancel := context.WithTimeout(ctx, lease/2)
	defer cancel()
	now := w.now()
	if err := w.followClock(ctx, now); err != nil {
		return nil, err
	}
	w.mu.Lock()
	maps.DeleteFunc(w.foreign, func(_ uuid.UUID, until time.Time) bool { return until.Before(now) })
	skip := slices.Collect(maps.Keys(w.foreign))
	w.mu.Unlock()
	return w.store.ClaimDue(ctx, now, now.Add(lease), most, skip)
}

// followClock brings forward the alarms that were due, or leased, before the clock stepped back.
// An alarm that goes off early is only set again.
func (w *Waker) followClock(ctx context.Context, now time.Time) error {
	now = now.Round(0) // the wall clock, which is what alarms are set by
	if w.lookedAt.Sub(now) > time.Second {
		if _, err := w.store.ClaimDue(ctx, w.lookedAt.Add(lease), now, math.MaxInt32, nil); err != nil {
			return err
		}
		w.upSince = now
	}
	w.lookedAt = now
	return nil
}

func (w *Waker) work(ctx context.Context, alarm eventstore.Alarm, upSince time.Time) {
	// A claimed chore is finished even at shutdown, or its match would wait out the lease.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lease)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			w.logger.Error("a match failed to wake and will be retried", "match_id", alarm.MatchID, "panic", cause)
		}
	}()
	err := w.chores(ctx, alarm.MatchID, upSince)
	if errors.Is(err, domain.ErrNewerRelease) {
		err = w.handBack(ctx, alarm)
	}
	if err != nil {
		w.logger.Error("a match failed to wake and will be retried", "match_id", alarm.MatchID, "error", err)
	}
}

// handBack undoes the claim on a match that only a newer node can wake, and stays out of that node's way.
func (w *Waker) handBack(ctx context.Context, alarm eventstore.Alarm) error {
	w.mu.Lock()
	full := len(w.foreign) >= maxForeign
	if !full {
		w.foreign[alarm.MatchID] = w.now().Add(time.Minute)
	}
	w.mu.Unlock()
	if full {
		return nil
	}
	return w.store.SetAlarm(ctx, alarm)
}
