package api_test

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestStreamResumesOnAnyNodeWithNoGapOrRepeat(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(`{"game": "pesten", "seats": 2, "rules": {"hand_size": 3}}`)
	bo := table.Players[1]
	played := make(chan struct{})
	go func() { defer close(played); table.Finish() }()

	var heard []openapi.Event
	for round := 0; countOf(heard, "finished") == 0; round++ {
		stream := bo.On(nodes[round%2]).Stream(table.Path+"/stream?after=0", "Last-Event-ID", strconv.Itoa(len(heard)))
		for i := 0; i < 7 && countOf(heard, "finished") == 0; i++ {
			heard = append(heard, stream.Event())
		}
		stream.Close()
	}
	testenv.Receive(t, "the end of the match", played)
	if all := eventsOf(bo, table); len(all) < 1000 {
		same(t, "events", heard, all)
	}
	for i, event := range heard {
		same(t, "version", event.Version, i+1)
	}
	bo.Get(fmt.Sprintf("%s/stream?after=%d", table.Path, len(heard))).Want(http.StatusNoContent)
}

func TestMyStreamBeginsWithMyMatchesAndFollowsNewOnes(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	stream := bo.On(nodes[1]).Stream("/v1/me/stream?game=pesten")
	next := func() []any {
		var summary openapi.Summary
		stream.Into(&summary)
		return []any{summary.ID, summary.YourTurn}
	}
	same(t, "first", next(), []any{table.ID, false})
	bo.Create(storyGame)
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	same(t, "after a move", next(), []any{table.ID, true})
	lobby := bo.Create(twoSeats)
	same(t, "a new match", next(), []any{lobby.ID, false})
	bo.Command(lobby.ID, `{"type": "leave"}`).Want(http.StatusOK)
	message, _ := stream.Next()
	same(t, "after leaving", message.Event, "removed")
}

type socket struct {
	*websocket.Conn
	t *testing.T
}

// dial connects as a browser does, with a ticket.
func dial(t *testing.T, s *apitest.Server, c *apitest.Client, query string) socket {
	t.Helper()
	ticket := apitest.As[openapi.StreamTicket](c.Post("/v1/me/stream-tickets", nil), http.StatusCreated).Ticket
	url := s.URL + "/v1/me/socket?ticket=" + ticket + query
	conn, _, err := websocket.Dial(t.Context(), url, nil) //nolint:bodyclose // the library does
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	return socket{conn, t}
}

func resume(t *testing.T, s *apitest.Server, c *apitest.Client, from string, args ...any) socket {
	t.Helper()
	conn := dial(t, s, c, "&resume=true")
	conn.SetReadLimit(-1)
	check(t, conn.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, from, args...)))
	return conn
}

func (s socket) next() (message openapi.SocketMessage, err error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), testenv.Patience)
	defer cancel()
	_, data, err := s.Read(ctx)
	if err != nil {
		return message, err
	}
	if err := apitest.CheckSchema("SocketMessage", data); err != nil {
		s.t.Error(err)
	}
	return message, json.Unmarshal(data, &message)
}

func (s socket) want(messageType string) openapi.SocketMessage {
	s.t.Helper()
	message, err := s.next()
	if err != nil || message.Type != messageType {
		s.t.Fatalf("got %+v, %v; want a message of type %s", message, err, messageType)
	}
	return message
}

func TestSocketResumesByVersionAndCarriesEveryMatch(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	conn := resume(t, nodes[1], bo, `{"versions": {%q: 2}}`, table.ID)
	heard := *conn.want("update").Events
	conn.want("synced")
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	same(t, "events", append(heard, *conn.want("update").Events...), eventsOf(bo, table)[2:])
	same(t, "a new match", bo.Create(storyGame).ID, conn.want("update").Match.ID)
}

func TestLogoutEndsItsStreamsOnEveryNode(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	ana := nodes[0].Guest("Ana")
	stream, conn := ana.On(nodes[1]).Stream("/v1/me/stream"), dial(t, nodes[1], ana, "")
	conn.want("synced")
	ana.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	if message, open := stream.Next(); open {
		t.Errorf("the stream goes on with %+v", message)
	}
	_, err := conn.next()
	same(t, "close code", websocket.CloseStatus(err), 4401)
}

func TestTicketOpensStreamsForAMinuteAndNothingElse(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, browser := s.Guest("Ana"), s.Nobody()
	ticket := apitest.As[openapi.StreamTicket](ana.Post("/v1/me/stream-tickets", nil), http.StatusCreated).Ticket
	browser.Stream("/v1/me/stream?ticket=" + ticket)
	browser.Get("/v1/me?ticket=" + ticket).Want(http.StatusUnauthorized)
	browser.Get("/v1/me", "Authorization", "Bearer "+ticket).Want(http.StatusUnauthorized)
	browser.Get("/v1/me/stream?ticket=" + ana.AccessToken).Want(http.StatusUnauthorized)
	s.Advance(2 * time.Minute)
	browser.Get("/v1/me/stream?ticket=" + ticket).Want(http.StatusUnauthorized)
}

func TestPlayersStreamsHaveACap(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	for range live.MaxPerPlayer {
		ana.Stream("/v1/me/stream")
	}
	ana.Get("/v1/me/stream").WantProblem(http.StatusTooManyRequests, "rate_limited", strconv.Itoa(live.MaxPerPlayer))
}

func TestStreamFromAVersionThatTheLogLacksSaysReset(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	message, _ := table.Players[0].Stream(table.Path + "/stream?after=500").Next()
	same(t, "message", message.Event, "reset")
}

func TestClientThatReadsNothingIsDroppedAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	tell(table, "a story")
	// No story is this long. It stands for a backlog that no socket's buffer can hold.
	s.Exec(`UPDATE words SET text = $1`, strings.Repeat("a", 12<<20))
	table.Players[0].Stream(table.Path + "/stream").Next() // and no more

	version := apitest.As[openapi.SummaryList](table.Players[1].Get("/v1/me/matches"), http.StatusOK).Items[0].Version
	other := table.Players[1].Stream(fmt.Sprintf("%s/stream?after=%d", table.Path, version))
	s.Exec(`UPDATE words SET text = 'a story'`)
	table.Players[2].Command(table.ID, cheer).Want(http.StatusOK)
	other.Until("reacted")
	testenv.Eventually(t, "only the reading client is left", func() bool { return s.Hub.Count() == 1 })
}
