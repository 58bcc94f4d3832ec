// Package batch lets calls that wait at the same moment share one database round trip.
package batch

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
)

const (
	maxSize    = 256
	maxWaiting = 8192
	// timeout bounds a round trip. It is not a caller's context, since one caller going must not fail the rest.
	timeout = 5 * time.Second
)

// ErrBusy says that too many calls are already waiting. The call was not made.
var ErrBusy = errors.New("too many calls are waiting for the database")

// Batcher groups calls. It has no timer: a lone call goes at once, and a batch is whatever arrived while
// the workers were busy. A call's batch always begins after the call does.
type Batcher[In, Out any] struct {
	run func(context.Context, []In) ([]Out, error)

	mu      sync.Mutex
	waiting []*call[In, Out]
	idle    int
}

type call[In, Out any] struct {
	ctx  context.Context
	in   In
	out  Out
	err  error
	done chan struct{}
}

// New returns a batcher that has up to a number of batches under way. Run gives one result per input.
func New[In, Out any](workers int, run func(context.Context, []In) ([]Out, error)) *Batcher[In, Out] {
	return &Batcher[In, Out]{run: run, idle: workers}
}

// Do makes one call. If the context ends first, the call may or may not take effect.
func (b *Batcher[In, Out]) Do(ctx context.Context, in In) (out Out, err error) {
	c := &call[In, Out]{ctx: ctx, in: in, done: make(chan struct{})}
	b.mu.Lock()
	if len(b.waiting) >= maxWaiting {
		b.mu.Unlock()
		return out, ErrBusy
	}
	b.waiting = append(b.waiting, c)
	if b.idle > 0 {
		b.idle--
		go b.work()
	}
	b.mu.Unlock()

	select {
	case <-c.done:
		return c.out, c.err
	case <-ctx.Done():
		return out, ctx.Err()
	}
}

func (b *Batcher[In, Out]) work() {
	for calls := b.take(); len(calls) > 0; calls = b.take() {
		ins := make([]In, len(calls))
		for i, c := range calls {
			ins[i] = c.in
		}
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		outs, err := b.run(ctx, ins)
		cancel()
		for i, c := range calls {
			c.err = err
			if err == nil {
				c.out = outs[i]
			}
			close(c.done)
		}
	}
}

// take returns the next batch, without the calls that were given up. An empty one retires the worker.
func (b *Batcher[In, Out]) take() []*call[In, Out] {
	runtime.Gosched() // whoever is ready to run can still join; on an idle node this returns at once
	b.mu.Lock()
	defer b.mu.Unlock()
	calls := make([]*call[In, Out], 0, min(len(b.waiting), maxSize))
	for len(b.waiting) > 0 && len(calls) < maxSize {
		if c := b.waiting[0]; c.ctx.Err() == nil {
			calls = append(calls, c)
		}
		b.waiting[0], b.waiting = nil, b.waiting[1:]
	}
	if len(calls) == 0 {
		b.idle++
	}
	return calls
}
