package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/tools/client"
)

const (
	// backOff is what the server's Retry-After asks for after a 503.
	backOff       = time.Second
	progressEvery = 2 * time.Second
	// maxSetUpClients keeps the set-up below the load at which a server refuses.
	maxSetUpClients = 128
)

// crowd is the tables on one server, and the clients that play them in turn.
type crowd struct {
	url      string
	options  Options
	progress io.Writer

	lines   []*line     // one for each client
	waiting chan *table // the longest first
	sockets sockets
	moves   atomic.Int64
}

// gather seats every table and plays it in, and then adds what listens to the moves.
func (c *crowd) gather(ctx context.Context) error {
	if err := client.CheckReady(ctx, c.url); err != nil {
		return err
	}
	for range c.options.clients() {
		l, err := newLine(c.url)
		if err != nil {
			return err
		}
		c.lines = append(c.lines, l)
	}
	kinds, err := chooseKinds(ctx, c.lines[0].server, c.options)
	if err != nil {
		return err
	}
	c.waiting = make(chan *table, c.options.Matches)
	for number := range c.options.Matches {
		c.waiting <- &table{number: number, kind: kinds[number%len(kinds)], reads: c.options.takesTurns()}
	}
	fmt.Fprintf(c.progress, "Seating %d matches at %s, each %d moves in…\n",
		c.options.Matches, c.url, c.options.movesIn())
	if err := c.round(ctx, func(t *table, l *line) error { return t.seat(ctx, l) }); err != nil {
		return err
	}
	for range c.options.movesIn() {
		if err := c.round(ctx, func(t *table, l *line) error { return t.step(ctx, l, &tally{}) }); err != nil {
			return err
		}
	}
	return c.round(ctx, func(t *table, l *line) error { return c.equip(ctx, t, l) })
}

func (c *crowd) equip(ctx context.Context, t *table, l *line) error {
	for _, player := range t.players {
		if c.options.Devices {
			if err := registerDevice(ctx, l, player); err != nil {
				return err
			}
		}
		if t.number < c.options.Sockets {
			if err := c.sockets.open(ctx, c.url, player); err != nil {
				return err
			}
		}
	}
	return nil
}

// round does something once at every table.
func (c *crowd) round(ctx context.Context, do func(*table, *line) error) error {
	tables := make(chan *table, c.options.Matches)
	tables, c.waiting = c.waiting, tables
	close(tables)
	return together(ctx, c.lines[:min(len(c.lines), maxSetUpClients)], func(ctx context.Context, _ int, l *line) error {
		for t := range tables {
			if err := errors.Join(ctx.Err(), do(t, l)); err != nil {
				return err
			}
			c.waiting <- t
		}
		return nil
	})
}

// measure is one run. A step that is under way at its end is finished and counted.
func (c *crowd) measure(ctx context.Context) (Result, error) {
	fmt.Fprintf(c.progress, "Playing at %s…\n", c.url)
	c.sockets.updates.Store(0)
	c.moves.Store(0)
	c.hangUp() // the server may have closed what was idle while the other one played
	began := time.Now()
	playing, stop := context.WithTimeout(ctx, c.options.Duration)
	told := make(chan struct{})
	go func() {
		defer close(told)
		c.tell(playing)
	}()
	tallies := make([]tally, len(c.lines))
	err := together(playing, c.lines, func(ctx context.Context, i int, l *line) error {
		return c.play(ctx, l, &tallies[i])
	})
	stop()
	<-told
	result := sum(tallies, time.Since(began))
	result.Updates = int(c.sockets.updates.Load())
	return result, err
}

func (c *crowd) play(ctx context.Context, l *line, seen *tally) error {
	for ctx.Err() == nil {
		t := <-c.waiting
		began := time.Now()
		err := t.step(context.WithoutCancel(ctx), l, seen)
		c.waiting <- t
		switch {
		case err == nil:
			c.moves.Add(1)
		case isRateLimit(err):
			return err
		default:
			seen.failures = append(seen.failures, time.Since(began))
			select {
			case <-ctx.Done():
			case <-time.After(backOff):
			}
		}
	}
	return nil
}

func (c *crowd) tell(ctx context.Context) {
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for began := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			fmt.Fprintf(c.progress, "%8s  %6.0f moves a second\n",
				time.Since(began).Round(time.Second), float64(c.moves.Swap(0))/progressEvery.Seconds())
		}
	}
}

func (c *crowd) leave() {
	c.sockets.close()
	c.hangUp()
}

func (c *crowd) hangUp() {
	for _, l := range c.lines {
		l.close()
	}
}

// together runs a client on each line, until all have ended or one has failed.
func together(ctx context.Context, lines []*line, run func(context.Context, int, *line) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i, l := range lines {
		group.Go(func() error { return run(ctx, i, l) })
	}
	err := group.Wait()
	if isRateLimit(err) {
		return fmt.Errorf("%w; start the server with --no-rate-limit", err)
	}
	return err
}

func isRateLimit(err error) bool {
	refused, ok := errors.AsType[*client.Refused](err)
	return ok && refused.Status == http.StatusTooManyRequests
}
