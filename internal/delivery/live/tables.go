package live

import (
	"slices"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/kit/loop"
)

// Table is the share of the hub of those who follow a match without a seat in it.
type Table struct {
	*Watcher
}

// WatchMatch follows a match for nobody in particular. Read after this, not before.
func (h *Hub) WatchMatch(match uuid.UUID) (Table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return Table{}, ErrClosed
	}
	w := &Watcher{hub: h, match: match, changed: loop.NewSignal(), pending: map[uuid.UUID]int{}}
	h.byMatch[match] = append(h.byMatch[match], w)
	return Table{w}, nil
}

// Close leaves the hub.
func (t Table) Close() {
	h := t.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	h.byMatch[t.match] = slices.DeleteFunc(h.byMatch[t.match], func(other *Watcher) bool { return other == t.Watcher })
	if len(h.byMatch[t.match]) == 0 {
		delete(h.byMatch, t.match)
	}
}

// notifyTables has every table read again. Besides lost messages, that finds what no message tells: a changed name,
// removed words, a ban.
func (h *Hub) notifyTables() {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for match, watchers := range h.byMatch {
		for _, w := range watchers {
			w.hear(match, 0)
		}
	}
}

func (h *Hub) isIdle() bool {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.count == 0 && len(h.byMatch) == 0
}
