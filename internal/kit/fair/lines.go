// Package fair shares a node among those who use it, so that none can take all of it.
package fair

import (
	"context"
	"errors"
	"sync"
)

// ErrFull says that a line has as many waiting as it may.
var ErrFull = errors.New("too many are already waiting")

// Lines lets a few at a time work under each key, in the order that they came. A key takes no memory while unused.
type Lines[K comparable] struct {
	width   int
	longest int

	mu    sync.Mutex
	byKey map[K]*line
}

type line struct {
	working chan struct{}
	present int
}

// NewLines returns lines in each of which width can work at once, and longest can be present.
func NewLines[K comparable](width, longest int) *Lines[K] {
	return &Lines[K]{width: width, longest: longest, byKey: map[K]*line{}}
}

// Enter waits for a turn under a key. The caller must leave once.
func (l *Lines[K]) Enter(ctx context.Context, key K) (leave func(), err error) {
	joined := l.join(key)
	if joined == nil {
		return nil, ErrFull
	}
	select {
	case joined.working <- struct{}{}:
		return func() {
			<-joined.working
			l.quit(key, joined)
		}, nil
	case <-ctx.Done():
		l.quit(key, joined)
		return nil, ctx.Err()
	}
}

func (l *Lines[K]) join(key K) *line {
	l.mu.Lock()
	defer l.mu.Unlock()
	joined := l.byKey[key]
	if joined == nil {
		joined = &line{working: make(chan struct{}, l.width)}
		l.byKey[key] = joined
	}
	if joined.present >= l.longest {
		return nil
	}
	joined.present++
	return joined
}

func (l *Lines[K]) quit(key K, joined *line) {
	l.mu.Lock()
	defer l.mu.Unlock()
	joined.present--
	if joined.present == 0 {
		delete(l.byKey, key)
	}
}
