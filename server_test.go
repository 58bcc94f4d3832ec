package carteado_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// host is someone's own HTTP server, with Carteado mounted in it.
type host struct {
	t     *testing.T
	flags []string
	url   string
	stop  func()
}

func newFlags(t *testing.T) []string {
	return []string{
		"--database-url", testenv.MigratedURL(t), "--nats-url", testenv.NATS(t).URL(),
		"--data-dir", testenv.DataDir(t), "--no-rate-limit",
	}
}

func mount(t *testing.T, config carteado.Config) *host { return mountWith(t, config, newFlags(t)) }

func mountWith(t *testing.T, config carteado.Config, flags []string) *host {
	t.Helper()
	server, err := carteado.New(t.Context(), config, flags...)
	must(t, err)
	mux := http.NewServeMux()
	mux.Handle("/", server)
	web := httptest.NewServer(mux)
	ctx, cancel := context.WithCancel(context.Background())
	ran := make(chan error, 1)
	go func() { ran <- server.Run(ctx) }()
	h := &host{t: t, flags: flags, url: web.URL}
	h.stop = sync.OnceFunc(func() {
		cancel()
		must(t, testenv.Receive(t, "Run returns", ran))
		web.Close() // it waits for every request
		server.Close()
	})
	t.Cleanup(h.stop)
	testenv.Eventually(t, "it is ready", func() bool { return client.CheckReady(ctx, h.url) == nil })
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type match struct {
	ID         string           `json:"id"`
	Status     string           `json:"status"`
	Version    int              `json:"version"`
	InviteCode string           `json:"invite_code"`
	WaitingFor []int            `json:"waiting_for"`
	Legal      []jsontext.Value `json:"legal"`
	Result     struct {
		Winners []int `json:"winners"`
	} `json:"result"`
}

func (m match) path() string { return "/v1/matches/" + m.ID }

type player struct {
	*client.Player
	t *testing.T
}

func (h *host) guest(name string) player {
	h.t.Helper()
	guest, err := client.Server{URL: h.url, HTTP: http.DefaultClient}.Guest(h.t.Context(), name)
	must(h.t, err)
	h.t.Cleanup(http.DefaultClient.CloseIdleConnections)
	return player{guest, h.t}
}

func (p player) id() string { return p.Player.Player.ID.String() }

func (p player) try(path, body string) error {
	return p.Post(p.t.Context(), path, jsontext.Value(body), new(jsontext.Value))
}

func (p player) post(path, body string) (m match) {
	p.t.Helper()
	must(p.t, p.Post(p.t.Context(), path, jsontext.Value(body), &m))
	return m
}

func (p player) read(m match) (now match) {
	p.t.Helper()
	must(p.t, p.Get(p.t.Context(), m.path(), &now))
	return now
}

// playOut makes the player's first legal moves, and waits for the bots', until the match is over.
func (p player) playOut(m match) match {
	p.t.Helper()
	for m = p.read(m); m.Status == "active"; m = p.read(m) {
		if len(m.Legal) > 0 {
			p.post(m.path()+"/commands", string(m.Legal[0]))
			continue
		}
		testenv.Eventually(p.t, "a bot moves", func() bool { return p.read(m).Version > m.Version })
	}
	return m
}

func wantRefusal(t *testing.T, err error, status int, code string) {
	t.Helper()
	if refused, ok := errors.AsType[*client.Refused](err); !ok || refused.Status != status || refused.Code != code {
		t.Errorf("got %v, want %d %s", err, status, code)
	}
}
