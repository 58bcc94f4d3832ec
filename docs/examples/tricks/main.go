// Command tricks is Carteado with a game of its own, a hook and a route.
package main

import (
	"context"
	"net/http"
	"sync"

	"github.com/carteado/carteado"
)

// trophies is in memory to keep this short. With several nodes, or past a restart, it belongs in a database.
type trophies struct {
	mu  sync.Mutex
	won map[string]map[string]bool // by player and match, as a finish may be delivered twice
}

func (t *trophies) award(_ context.Context, finish carteado.Finish) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, seat := range finish.Seats {
		if !seat.Won || seat.PlayerID == "" || finish.Practice {
			continue
		}
		if t.won[seat.PlayerID] == nil {
			t.won[seat.PlayerID] = map[string]bool{}
		}
		t.won[seat.PlayerID][finish.MatchID] = true
	}
	return nil
}

func (t *trophies) count(_ *http.Request, player carteado.Player) (any, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return map[string]any{"name": player.Name, "trophies": len(t.won[player.ID])}, nil
}

func main() {
	shelf := &trophies{won: map[string]map[string]bool{}}
	carteado.Main(carteado.Config{
		Games:       append(carteado.Games(), game),
		AfterFinish: shelf.award,
		Routes:      map[string]carteado.Route{"GET /v1/ext/trophies": shelf.count},
	})
}
