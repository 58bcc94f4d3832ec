// Package loop repeats work that every node does for itself: whenever it is woken, and at least once an interval.
// What must be done once, by any node, is for package jobs.
package loop

import (
	"context"
	"log/slog"
	"time"

	"github.com/carteado/carteado/internal/kit/panics"
)

// Signal wakes a loop. Wakes that come while it works count as one.
type Signal chan struct{}

// NewSignal returns a signal that has not been woken.
func NewSignal() Signal { return make(Signal, 1) }

// Wake never blocks.
func (s Signal) Wake() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Job is a background job.
type Job struct {
	Name  string
	Every time.Duration
	Wake  Signal // may be nil
	Once  func(context.Context) error
}

// Run repeats the job until the context ends. An outage is logged when it begins and when it ends, and
// while it lasts, only the interval brings a new try.
func (j Job) Run(ctx context.Context, logger *slog.Logger) {
	ticker := time.NewTicker(j.Every)
	defer ticker.Stop()
	for failing := false; ; {
		err := panics.Catch(func() error { return j.Once(ctx) })
		wake := j.Wake
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			logger.Warn("a background job is failing and will be retried", "job", j.Name, "error", err)
		case err == nil && failing:
			logger.Info("a background job works again", "job", j.Name)
		}
		failing = err != nil
		if failing {
			wake = nil
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-wake:
		}
	}
}
