package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

// errMissed says that a fault found nothing to strike, and does not count.
var errMissed = errors.New("the fault missed")

const (
	// A trap waits for moves and not for a time, since a busy machine makes few.
	trapMoves = 100
	maxMisses = 15 // before a fault's first strike
)

// fault breaks something, and has mended it when it returns.
type fault struct {
	name   string
	strike func(context.Context, blow) error
}

// blow is what chance chose for one strike.
type blow struct {
	target int // a node or a broker
	length time.Duration
	// passed reports whether so many moves were made since the blow began that a trap has had its chance.
	passed func() bool
	// open starts a match of the fault's own, which is checked like any other.
	open   func() (*table, error)
	random *rand.Rand
}

// lane is faults that take turns. Lanes run side by side, so their faults overlap.
type lane struct {
	faults []fault
	haste  int // how many times faster than the pace it goes
}

// storm strikes until it is stopped.
type storm struct {
	unstruck atomic.Int64
	stop     func() // returns with everything mended
}

func startStorm(ctx context.Context, lanes []lane, o options, lb *balancer, h *history) *storm {
	raging, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	s := &storm{stop: func() { cancel(); running.Wait() }}
	for i, l := range lanes {
		s.unstruck.Add(int64(len(l.faults)))
		running.Go(func() {
			random := rand.New(rand.NewPCG(^o.Seed, uint64(i)))
			about := func() time.Duration {
				return time.Duration((0.5 + random.Float64()) * float64(o.Pace) / float64(l.haste))
			}
			misses, hit := map[string]int{}, map[string]bool{}
			for {
				for _, next := range random.Perm(len(l.faults)) {
					if !sleep(raging, about()) {
						return
					}
					enough := h.moves.Load() + trapMoves
					passed := func() bool { return raging.Err() != nil || h.moves.Load() >= enough }
					f := l.faults[next]
					b := blow{target: random.IntN(size), length: about(), passed: passed, random: random}
					b.open = func() (*table, error) { return openTable(ctx, lb, h, kinds[0], random) }
					if s.strike(ctx, f, b, h) {
						hit[f.name] = true
					} else {
						misses[f.name]++
					}
					if misses[f.name] == maxMisses && !hit[f.name] {
						h.fail("%s: it found nothing to strike in %d moves", f.name, maxMisses*trapMoves)
					}
				}
			}
		})
	}
	return s
}

func (s *storm) strike(ctx context.Context, f fault, b blow, h *history) (hit bool) {
	began := time.Now()
	switch err := f.strike(ctx, b); {
	case errors.Is(err, errMissed):
		return false
	case err != nil:
		h.fail("%s: %v", f.name, err)
	case h.struck(strike{Fault: f.name, Target: b.target + 1, From: began, To: time.Now()}) == 1:
		s.unstruck.Add(-1)
	}
	return true
}

// complete reports whether every kind of fault has struck.
func (s *storm) complete() bool { return s.unstruck.Load() == 0 }
