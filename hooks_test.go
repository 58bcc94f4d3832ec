package carteado_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/carteado/carteado"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/testenv"
)

var errUnpaid = domain.Tell(domain.Text("Subscribe to go on."), domain.Forbidden.Refuse("unpaid", "no subscription"))

func TestAHookMayRefuseEveryWayToANewMatchAndChangesNone(t *testing.T) {
	var closed atomic.Bool
	asked := make(chan carteado.Creation, 1)
	h := mount(t, carteado.Config{
		Games: fishOnly,
		BeforeCreate: func(_ context.Context, c carteado.Creation) error {
			if closed.Load() {
				asked <- c
				return errUnpaid
			}
			copy(c.Rules, "[]")
			return nil
		},
	})
	ana := h.guest("Ana")
	m := ana.post("/v1/matches", againstABot)
	ana.post(m.path()+"/commands", `{"type":"resign"}`)
	if _, body := h.text(m.path(), ana.AccessToken); !strings.Contains(body, `"rules":{}`) {
		t.Errorf("the hook changed the rules: %s", body)
	}
	wait := func() error {
		criteria := map[string]any{"game": "go-fish", "seats": 3}
		return ana.PostKeyed(t.Context(), "/v1/me/queue", "once", criteria, &match{})
	}
	must(t, wait())

	closed.Store(true)
	for via, request := range map[string][2]string{
		"request": {"/v1/matches", againstABot},
		"rematch": {m.path() + "/rematch", `{}`},
		"fork":    {m.path() + "/forks", `{"version":8,"seat":0}`},
		"queue":   {"/v1/me/queue", `{"game":"go-fish","seats":2}`},
		"league":  {"/v1/leagues", `{"name":"Ours","game":"go-fish"}`},
	} {
		wantRefusal(t, ana.try(request[0], request[1]), 403, "unpaid")
		want := carteado.Creation{
			PlayerID: ana.id(), Via: via, Game: "go-fish", Preset: "plain", Seats: 2, Bots: 1, Rules: []byte(`{}`),
		}
		if via == "queue" || via == "league" {
			want.Bots = 0
		}
		if diff := cmp.Diff(want, testenv.Receive(t, "the hook is asked", asked)); diff != "" {
			t.Error(diff)
		}
	}
	must(t, wait()) // a retry gets its first answer
	if _, inbox := h.text("/v1/me/matches?status=active", ana.AccessToken); !strings.Contains(inbox, `"items":[]`) {
		t.Errorf("a refused match was stored: %s", inbox)
	}
}

func TestAHookMayRefuseACommandAndItsFaultsStoreNothing(t *testing.T) {
	var verdict atomic.Pointer[func(carteado.Command) error]
	h := mount(t, carteado.Config{
		Games:         fishOnly,
		BeforeCommand: func(_ context.Context, c carteado.Command) error { return (*verdict.Load())(c) },
	})
	hook := func(f func(carteado.Command) error) { verdict.Store(&f) }
	ana := h.guest("Ana")
	m := ana.post("/v1/matches", againstABot)
	commands, move := m.path()+"/commands", m.Legal[0]

	hook(func(c carteado.Command) error {
		want := carteado.Command{PlayerID: ana.id(), MatchID: m.ID, Game: "go-fish", Type: "ask", JSON: move}
		if diff := cmp.Diff(want, c); diff != "" {
			t.Error(diff)
		}
		return errUnpaid
	})
	wantRefusal(t, ana.try(commands, string(move)), 403, "unpaid")
	wantRefusal(t, ana.try(commands, `{"type":"ask","rank":"none"}`), 400, "invalid_request")
	hook(func(carteado.Command) error { return &net.OpError{Op: "dial", Err: io.EOF} })
	wantRefusal(t, ana.try(commands, string(move)), 500, "internal")
	hook(func(carteado.Command) error { panic("oops") })
	wantRefusal(t, ana.try(commands, string(move)), 500, "internal")
	if now := ana.read(m); now.Version != m.Version {
		t.Fatal("a refused command was stored")
	}

	hook(func(c carteado.Command) error {
		clear(c.JSON)
		return nil
	})
	react := func() error {
		body := jsontext.Value(`{"type":"react","emoji":"🎣"}`)
		return ana.PostKeyed(t.Context(), commands, "once", body, new(jsontext.Value))
	}
	must(t, react())
	hook(func(carteado.Command) error { return errUnpaid })
	must(t, react()) // a retry gets its first answer
	if _, events := h.text(m.path()+"/events", ana.AccessToken); strings.Count(events, "Ana: 🎣") != 1 {
		t.Errorf("its events are %s", events)
	}
}

func TestAFinishIsDeliveredThroughFailuresAndARestart(t *testing.T) {
	tried := make(chan struct{}, 100)
	var tries atomic.Int64
	h := mount(t, carteado.Config{Games: fishOnly, AfterFinish: func(context.Context, carteado.Finish) error {
		tried <- struct{}{}
		if tries.Add(1) == 1 {
			panic("oops")
		}
		return errors.New("the shop is down")
	}})
	ana := h.guest("Ana")
	m := ana.post("/v1/matches", againstABot)
	ana.post(m.path()+"/commands", `{"type":"resign"}`)
	for range 2 {
		testenv.Receive(t, "a try", tried)
	}
	h.stop()

	delivered := make(chan carteado.Finish, 100)
	mountWith(t, carteado.Config{Games: fishOnly, AfterFinish: func(_ context.Context, f carteado.Finish) error {
		delivered <- f
		return nil
	}}, h.flags)
	got := testenv.Receive(t, "the finish", delivered)
	want := carteado.Finish{
		MatchID: m.ID, Game: "go-fish", Preset: "plain", At: got.At, Reason: "most_books",
		Seats: []carteado.Seat{{PlayerID: ana.id(), Resigned: true}, {Bot: true, Won: true}},
	}
	if diff := cmp.Diff(want, got); diff != "" || got.At.IsZero() {
		t.Errorf("at %v: %s", got.At, diff)
	}
}

func TestAnExtraRouteKnowsItsPlayerAndHasOurGuards(t *testing.T) {
	h := mount(t, carteado.Config{Games: fishOnly, Routes: map[string]carteado.Route{
		"POST /v1/ext/echo/{word}": func(r *http.Request, p carteado.Player) (any, error) {
			body, err := io.ReadAll(r.Body)
			return []string{p.ID, p.Name, string(p.Lang), r.PathValue("word"), string(body)}, err
		},
		"GET /v1/ext/nothing": func(*http.Request, carteado.Player) (any, error) { return nil, nil },
		"GET /v1/ext/paid":    func(*http.Request, carteado.Player) (any, error) { return nil, errUnpaid },
		"GET /v1/ext/broken":  func(*http.Request, carteado.Player) (any, error) { return nil, io.EOF },
		"GET /v1/ext/panic":   func(*http.Request, carteado.Player) (any, error) { panic("oops") },
	}})
	ana := h.guest("Ana")
	for sent, word := range map[string]string{"a%2Fb": "a/b", "100%25": "100%", "z%C3%A9": "zé"} {
		var got []string
		must(t, ana.Post(t.Context(), "/v1/ext/echo/"+sent+"?locale=nl", 7, &got))
		if want := []string{ana.id(), "Ana", "nl", word, "7"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	wantRefusal(t, ana.try("/v1/ext/echo/a", `"`+strings.Repeat("x", 70_000)+`"`), 413, "too_large")
	statuses := map[string]int{"nothing": 204, "paid": 403, "broken": 500, "panic": 500, "echo/a": 405, "other": 404}
	for path, want := range statuses {
		if status, body := h.text("/v1/ext/"+path, ana.AccessToken); status != want {
			t.Errorf("%s answers %d: %s", path, status, body)
		}
	}
	if status, _ := h.text("/v1/ext/nothing", "forged"); status != http.StatusUnauthorized {
		t.Errorf("without a sign-in it answers %d", status)
	}
}
