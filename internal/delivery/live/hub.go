// Package live tells a node's open streams which matches to read again. It carries no events: PostgreSQL is
// the only source of those, so a lost, late or doubled signal cannot leave a gap.
package live

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/loop"
)

// MaxPerPlayer is how many streams a player can have open on one node.
const MaxPerPlayer = 16

// ErrClosed refuses or ends a stream at shutdown.
var ErrClosed error = domain.Unavailable.Refuse("unavailable", "this node is shutting down; connect again")

// Hub holds the watchers of one node.
type Hub struct {
	mu       sync.RWMutex
	byPlayer map[uuid.UUID][]*Watcher
	byLobby  map[uuid.UUID][]*Watcher // see FollowLobbies
	byMatch  map[uuid.UUID][]*Watcher // see WatchMatch
	count    int
	closed   bool
}

// NewHub returns a hub without watchers.
func NewHub() *Hub {
	return &Hub{
		byPlayer: map[uuid.UUID][]*Watcher{}, byLobby: map[uuid.UUID][]*Watcher{}, byMatch: map[uuid.UUID][]*Watcher{},
	}
}

// Watcher is one stream's share of the hub. Signals for a match replace each other, so a slow stream holds
// nobody up and takes no more memory than a fast one.
type Watcher struct {
	hub             *Hub
	player, session uuid.UUID
	match           uuid.UUID // zero for all of the player's
	changed         loop.Signal
	lobbies         []uuid.UUID // under the hub's lock

	mu      sync.Mutex
	pending map[uuid.UUID]int
	ended   bool
}

// Watch follows one of a player's matches, or all of them if the id is zero. Read after this, not before.
func (h *Hub) Watch(player, session, match uuid.UUID) (*Watcher, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, ErrClosed
	}
	if len(h.byPlayer[player]) >= MaxPerPlayer {
		return nil, &domain.Refusal{
			Kind: domain.RateLimited, Code: "rate_limited", RetryAfter: 15 * time.Second,
			Message: domain.Text("The game is open in too many places. Close a tab or another device."),
			Detail: fmt.Sprintf("a player can have %d streams open; close one, or follow them all with /v1/me/socket",
				MaxPerPlayer),
		}
	}
	w := &Watcher{
		hub: h, player: player, session: session, match: match,
		changed: loop.NewSignal(), pending: map[uuid.UUID]int{},
	}
	h.byPlayer[player] = append(h.byPlayer[player], w)
	h.count++
	return w, nil
}

// Notify says that a match of these players is at a version, or at an unknown one if that is 0.
func (h *Hub) Notify(match uuid.UUID, version int, players ...uuid.UUID) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for _, w := range h.byLobby[match] {
		w.signal(func() { w.pending[Lists] = 0 })
	}
	for _, w := range h.byMatch[match] {
		w.hear(match, version)
	}
	for _, player := range players {
		for _, w := range h.byPlayer[player] {
			if w.match == uuid.Nil || w.match == match {
				w.hear(match, version)
			}
		}
	}
}

// Follows reports whether any of some players has a stream open.
func (h *Hub) Follows(players []uuid.UUID) bool {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.ContainsFunc(players, func(player uuid.UUID) bool { return len(h.byPlayer[player]) > 0 })
}

// Revoke ends the streams of a session or of a player.
func (h *Hub) Revoke(subject uuid.UUID) {
	h.end(func(w *Watcher) bool { return w.player == subject || w.session == subject })
}

// Close ends every stream and takes no new ones.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.end(func(*Watcher) bool { return true })
}

// Count returns the number of open streams.
func (h *Hub) Count() int {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.count
}

func (h *Hub) end(which func(*Watcher) bool) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for _, index := range []map[uuid.UUID][]*Watcher{h.byPlayer, h.byMatch} {
		for _, watchers := range index {
			for _, w := range watchers {
				if which(w) {
					w.signal(func() { w.ended = true })
				}
			}
		}
	}
}

func (w *Watcher) hear(match uuid.UUID, version int) {
	w.signal(func() {
		// Two different signals leave the version unknown: the later one may be the older.
		if earlier, ok := w.pending[match]; ok && earlier != version {
			w.pending[match] = 0
		} else {
			w.pending[match] = version
		}
	})
}

func (w *Watcher) signal(change func()) {
	w.mu.Lock()
	change()
	w.mu.Unlock()
	w.changed.Wake()
}

// Changed is ready when Take has something to say.
func (w *Watcher) Changed() <-chan struct{} { return w.changed }

// Take returns the versions signalled since the last call, and false if the stream must end.
func (w *Watcher) Take() (versions map[uuid.UUID]int, open bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	versions, w.pending = w.pending, map[uuid.UUID]int{}
	return versions, !w.ended
}

// Close leaves the hub.
func (w *Watcher) Close() {
	w.FollowLobbies(nil)
	h := w.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	h.count--
	h.byPlayer[w.player] = slices.DeleteFunc(h.byPlayer[w.player], func(other *Watcher) bool { return other == w })
	if len(h.byPlayer[w.player]) == 0 {
		delete(h.byPlayer, w.player)
	}
}
