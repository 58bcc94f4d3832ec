package bench

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

// backOff is what the server's Retry-After asks for after a 503.
const backOff = time.Second

// table is two guests who play one match after another.
type table struct {
	line    line
	players [2]*client.Player
	path    string // of the match being played
	view    view   // as the seat to move sees it; empty if it must be read

	counter         *atomic.Int64
	moves, failures []time.Duration
	finished        int
}

// view is the little that a player needs of a match.
type view struct {
	Status     string           `json:"status"`
	You        int              `json:"you"`
	WaitingFor []int            `json:"waiting_for"`
	Legal      []jsontext.Value `json:"legal"`
}

func (t *table) seat(ctx context.Context, url string) (err error) {
	server := client.Server{URL: url, HTTP: &http.Client{Transport: &t.line}}
	for i := range t.players {
		t.players[i], err = server.Guest(ctx, "Bench")
		if err != nil {
			return err
		}
	}
	return t.deal(ctx)
}

func (t *table) deal(ctx context.Context) error {
	var lobby openapi.Match
	duel := openapi.MatchRequest{Game: new("pesten"), Seats: 2}
	if err := t.players[0].Post(ctx, "/v1/matches", duel, &lobby); err != nil {
		return err
	}
	if err := t.players[1].Post(ctx, "/v1/invites/"+*lobby.InviteCode+"/accept", struct{}{}, &t.view); err != nil {
		return err
	}
	t.path = "/v1/matches/" + lobby.ID.String()
	return nil
}

func (t *table) play(ctx context.Context) error {
	for ctx.Err() == nil {
		began := time.Now()
		if err := t.step(ctx); isRateLimit(err) {
			return err
		} else if err != nil && ctx.Err() == nil {
			t.failures, t.view = append(t.failures, time.Since(began)), view{}
			select {
			case <-ctx.Done():
			case <-time.After(backOff):
			}
		}
	}
	return nil
}

// step does what an app would do next. It reads the match only when the turn has passed to the other seat.
func (t *table) step(ctx context.Context) error {
	switch v := t.view; {
	case v.Status == "":
		return t.players[0].Get(ctx, t.path, &t.view)
	case v.Status != "active":
		t.finished++
		return t.deal(ctx)
	case v.You != v.WaitingFor[0]:
		return t.players[v.WaitingFor[0]].Get(ctx, t.path, &t.view)
	}
	var outcome struct {
		Match view `json:"match"`
	}
	began := time.Now()
	if err := t.players[t.view.You].Post(ctx, t.path+"/commands", t.view.Legal[0], &outcome); err != nil {
		return err
	}
	t.moves, t.view = append(t.moves, time.Since(began)), outcome.Match
	t.counter.Add(1)
	return nil
}

func isRateLimit(err error) bool {
	refused, ok := errors.AsType[*client.Refused](err)
	return ok && refused.Status == http.StatusTooManyRequests
}
