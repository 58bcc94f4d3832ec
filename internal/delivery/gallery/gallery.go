// Package gallery lets any number of watchers follow a match at the cost of one. Those with the same link and
// language sit in one room, which reads and encodes each change once and hands all of them the same bytes.
package gallery

import (
	"context"
	"sync"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/play/matches"
)

// Config is what a gallery works with.
type Config struct {
	Hub *live.Hub
	// Open returns what a link shows now.
	Open func(ctx context.Context, token string, lang domain.Lang) (*matches.Reading, error)
	// Encode returns a value's JSON.
	Encode func(value any) ([]byte, error)
	// MayPass reports whether an error is worth waiting out.
	MayPass func(error) bool
	// OnView hears of each view that is made.
	OnView func()
}

// Gallery is the rooms of one node.
type Gallery struct {
	config Config

	mu    sync.Mutex
	rooms map[door]*room
}

type door struct {
	token string
	lang  domain.Lang
}

// New returns a gallery without rooms.
func New(config Config) *Gallery { return &Gallery{config: config, rooms: map[door]*room{}} }

// Enter returns a scene that is no older than the call. Further scenes follow it until the caller leaves, which they
// must do unless there is an error.
func (g *Gallery) Enter(ctx context.Context, token string, lang domain.Lang) (_ *Scene, leave func(), _ error) {
	answered := make(chan answer, 1)
	r := g.admit(door{token, lang}, answered)
	leave = func() { g.dismiss(r) }
	var got answer
	select {
	case got = <-answered:
	case <-ctx.Done():
		got.err = ctx.Err()
	}
	if got.err != nil {
		leave()
		return nil, nil, got.err
	}
	return got.scene, leave, nil
}

func (g *Gallery) admit(at door, answered chan<- answer) *room {
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.rooms[at]
	if r == nil {
		ctx, stop := context.WithCancel(context.Background())
		r = &room{gallery: g, door: at, knock: loop.NewSignal(), stop: stop}
		g.rooms[at] = r
		go r.run(ctx)
	}
	r.present++
	r.newcomers = append(r.newcomers, answered)
	r.knock.Wake()
	return r
}

func (g *Gallery) dismiss(r *room) {
	g.mu.Lock()
	defer g.mu.Unlock()
	r.present--
	if r.present == 0 {
		r.stop()
		delete(g.rooms, r.door)
	}
}

// callRoll returns those who have come since the last call, and how many are in the room.
func (g *Gallery) callRoll(r *room) (newcomers []chan<- answer, present int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	newcomers, r.newcomers = r.newcomers, nil
	return newcomers, r.present
}
