package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"
)

// patience is how long a request, a match or a stream may make no progress before it counts as stalled.
const patience = 55 * time.Second

// trial plays under faults, lets the cluster settle, and returns an error unless the history holds.
func trial(ctx context.Context, c *cluster, o options, lanes []lane, out io.Writer) (*history, error) {
	h, began := &history{}, time.Now()
	lb := newBalancer(c, h)
	defer lb.close()

	storm := startStorm(ctx, lanes, o, lb, h)
	wanted := func() bool {
		inTime := o.Limit == 0 || time.Since(began) < o.Limit
		return ctx.Err() == nil && !h.failed() && inTime && (h.moves.Load() < o.Moves || !storm.complete())
	}
	var tables sync.WaitGroup
	for i := range o.Tables {
		tables.Go(func() {
			random := rand.New(rand.NewPCG(o.Seed, uint64(i)))
			for kind := i; wanted(); kind++ {
				if err := playMatch(ctx, lb, h, kinds[kind%len(kinds)], random); err != nil {
					h.fail("%v", err)
				}
			}
		})
	}
	stopProgress := every(15*time.Second, func() {
		fmt.Fprintf(out, "%6s  %d moves\n", time.Since(began).Round(time.Second), h.moves.Load())
	})
	tables.Wait()
	stopProgress()
	storm.stop()
	if ctx.Err() != nil {
		return h, fmt.Errorf("the run was cut short: %w", context.Cause(ctx))
	}
	took := time.Since(began)

	found, err := gather(ctx, c, h)
	if err != nil {
		return h, errors.Join(err, asError(h.Failures))
	}
	report(out, o, took, h, found)
	if findings := check(h, found); len(findings) > 0 {
		return h, errors.Join(asError(findings), h.save(filepath.Join(c.dir, "history.json")))
	}
	fmt.Fprintln(out, "The history holds: no move lost or doubled, no gap, no stall, every replay verifies.")
	return h, nil
}

// every repeats some work until stop is called.
func every(interval time.Duration, work func()) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		for sleep(ctx, interval) {
			work()
		}
	})
	return func() { cancel(); running.Wait() }
}

// sleep returns false if the context ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// insist repeats an attempt until it succeeds, for as long as patience allows.
func insist(ctx context.Context, attempt func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		if err := attempt(ctx); err == nil || !sleep(ctx, 100*time.Millisecond) {
			return err
		}
	}
}
