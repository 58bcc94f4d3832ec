package matches

import (
	"context"
	"sync"

	"github.com/google/uuid"
)

// locks lets one command at a time work on a match in this process. They are apart from the cache, so that
// eviction cannot remove one that is held.
type locks struct {
	mu      sync.Mutex
	byMatch map[uuid.UUID]*lock
}

type lock struct {
	held  chan struct{}
	users int
}

func (l *locks) acquire(ctx context.Context, id uuid.UUID) (release func(), err error) {
	l.mu.Lock()
	match := l.byMatch[id]
	if match == nil {
		match = &lock{held: make(chan struct{}, 1)}
		l.byMatch[id] = match
	}
	match.users++
	l.mu.Unlock()

	leave := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if match.users--; match.users == 0 {
			delete(l.byMatch, id)
		}
	}
	select {
	case match.held <- struct{}{}:
		return func() { <-match.held; leave() }, nil
	case <-ctx.Done():
		leave()
		return nil, ctx.Err()
	}
}
