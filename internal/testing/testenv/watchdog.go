package testenv

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// silence is longer than Patience, so that a wait which can say what it is for gets to fail first.
const silence = Patience + 8*time.Second

var (
	steps    atomic.Int64
	longWork atomic.Int64 // builds and downloads under way
)

// Progress tells the watchdog that a test has got a step further.
func Progress() { steps.Add(1) }

// outlast holds the watchdog off during work whose length depends on the machine and its network.
func outlast() (done func()) {
	longWork.Add(1)
	return func() {
		Progress()
		longWork.Add(-1)
	}
}

// watch calls hung if no test gets a step further for a while. It catches the waits that have no bound of their own.
func watch(ctx context.Context, limit time.Duration, hung func()) {
	const looks = 50
	tick := time.NewTicker(limit / looks)
	defer tick.Stop()
	seen := steps.Load()
	for idle := 0; idle < looks; idle++ {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		if now := steps.Load(); now != seen || longWork.Load() > 0 {
			seen = now
			idle = 0
		}
	}
	hung()
}

func reportHang() {
	debug.SetTraceback("all")
	panic(fmt.Sprintf("testenv: no test has got further for %s; the stacks below show what each waits for", silence))
}
