package scenario

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	client "github.com/carteado/carteado/clients/go"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// gate holds the answers to some requests back, until it is opened.
type gate struct {
	holds   string // a part of their paths
	reached chan struct{}
	open    chan struct{}
}

func newGate(holds string) *gate {
	return &gate{holds: holds, reached: make(chan struct{}, 64), open: make(chan struct{})}
}

func (g *gate) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil || !strings.Contains(request.URL.Path, g.holds) {
		return response, err
	}
	g.reached <- struct{}{}
	select {
	case <-g.open:
		return response, nil
	case <-request.Context().Done():
		return nil, errors.Join(request.Context().Err(), response.Body.Close())
	}
}

type goApp struct {
	*client.Client
	t *testing.T
}

func newGoApp(t *testing.T, s *server, folder string, network http.RoundTripper) goApp {
	config := client.Config{Server: s.url, Store: client.FileStore(folder), HTTP: &http.Client{Transport: network}}
	c, err := client.New(config)
	app := goApp{c, t}
	app.must(err)
	if player, _ := c.Player(); player == nil {
		app.signIn()
	}
	return app
}

func (a goApp) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a goApp) signIn() uuid.UUID {
	answer, err := a.SignInAsGuestWithResponse(a.t.Context(), openapi.GuestRequest{})
	a.must(err)
	return answer.JSON201.Player.ID
}

func (a goApp) newMatch() uuid.UUID {
	request := openapi.MatchRequest{Game: new("pesten"), Seats: 2, Bots: new(1)}
	answer, err := a.CreateMatchWithResponse(a.t.Context(), nil, request)
	a.must(err)
	return answer.JSON201.ID
}

func (a goApp) reactions(match uuid.UUID) (emoji []any) {
	answer, err := a.ListEventsWithResponse(a.t.Context(), match, nil)
	a.must(err)
	for _, event := range answer.JSON200.Items {
		if event.Type == "reacted" {
			emoji = append(emoji, event.Data["emoji"])
		}
	}
	return emoji
}

func react(emoji string) openapi.ReactCommand {
	return openapi.ReactCommand{Type: "react", Emoji: emoji}
}

func TestGoStoresAMoveThatWaitsBehindAnotherAndResumesBothInOrder(t *testing.T) {
	s, folder, network := startServer(t), t.TempDir(), newGate("/commands")
	app := newGoApp(t, s, folder, network)
	match := app.newMatch()
	ctx, quit := context.WithCancel(t.Context())
	var first sync.WaitGroup
	first.Go(func() { _, _ = app.Send(ctx, match, react("🎉")) })
	testenv.Receive(t, "the first move", network.reached)
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	if _, err := app.Send(impatient, match, react("👍")); !errors.Is(err, context.Canceled) {
		t.Errorf("the second move ended with %v", err)
	}
	quit()
	first.Wait()

	app = newGoApp(t, s, folder, nil)
	_, err := app.Resume(t.Context())
	app.must(err)
	if got := app.reactions(match); !slices.Equal(got, []any{"🎉", "👍"}) {
		t.Errorf("the match has the reactions %v", got)
	}
}

func TestGoLeavesALoopWhoseContextHasEnded(t *testing.T) {
	app := newGoApp(t, startServer(t), t.TempDir(), nil)
	ctx, quit := context.WithCancel(t.Context())
	defer quit()
	for _, err := range app.ObserveMatch(ctx, app.newMatch()) {
		app.must(err)
		quit()
		break
	}
}

func TestGoKeepsASignInThatOvertakesALogout(t *testing.T) {
	network := newGate("/logout")
	app := newGoApp(t, startServer(t), t.TempDir(), network)
	var logout sync.WaitGroup
	logout.Go(func() { _, _ = app.LogOutWithResponse(t.Context()) })
	testenv.Receive(t, "the logout", network.reached)
	next := app.signIn()
	close(network.open)
	logout.Wait()
	if player, err := app.Player(); player == nil || player.ID != next {
		t.Errorf("the player is %v (%v), want %s", player, err, next)
	}
}

func TestGoRefusesAMoveOfNobodys(t *testing.T) {
	app := newGoApp(t, startServer(t), t.TempDir(), nil)
	match := app.newMatch()
	_, err := app.LogOutWithResponse(t.Context())
	app.must(err)
	_, err = app.Send(t.Context(), match, react("🎉"))
	if refusal, ok := errors.AsType[*client.Refusal](err); !ok || refusal.Code != "unauthenticated" {
		t.Errorf("it ended with %v", err)
	}
}
