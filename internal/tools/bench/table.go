package bench

import (
	"context"
	"net/http"
	"time"

	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

// table is guests who play one match after another.
type table struct {
	number  int
	kind    kind
	reads   bool // before every move, as an app does that was closed meanwhile
	players []*client.Player
	path    string // of the match being played
	view    view   // from the last answer; empty after a failure
}

func (t *table) seat(ctx context.Context, l *line) error {
	for range t.kind.Seats {
		player, err := l.server.Guest(ctx, "Bench")
		if err != nil {
			return err
		}
		t.players = append(t.players, player)
	}
	return t.deal(ctx, l)
}

func (t *table) deal(ctx context.Context, l *line) error {
	var lobby struct {
		ID         openapi.ID `json:"id"`
		InviteCode string     `json:"invite_code"`
	}
	if err := l.as(t.players[0]).Post(ctx, "/v1/matches", t.kind, &lobby); err != nil {
		return err
	}
	for _, guest := range t.players[1:] {
		if err := t.ask(ctx, l, guest, http.MethodPost, "/v1/invites/"+lobby.InviteCode+"/accept", nil); err != nil {
			return err
		}
	}
	t.path = "/v1/matches/" + lobby.ID.String()
	return nil
}

// step makes one move, after whatever an app would need first.
func (t *table) step(ctx context.Context, l *line, seen *tally) (err error) {
	for fresh := !t.reads; !fresh || !t.view.isMovers(); fresh = true {
		if t.view.over {
			seen.finished++
			err = t.deal(ctx, l)
		} else {
			err = t.ask(ctx, l, t.players[t.view.awaited], http.MethodGet, t.path, nil)
		}
		if err != nil {
			return err
		}
	}
	began := time.Now()
	if err := t.ask(ctx, l, t.players[t.view.you], http.MethodPost, t.path+"/commands", t.view.move); err != nil {
		return err
	}
	seen.moves = append(seen.moves, time.Since(began))
	return nil
}

// ask sends a request whose answer holds the match.
func (t *table) ask(ctx context.Context, l *line, as *client.Player, method, path string, body []byte) error {
	answer, err := l.exchange(ctx, as, method, path, body)
	if err == nil {
		t.view, err = skim(answer)
	}
	if err != nil {
		t.view = view{}
	}
	return err
}
