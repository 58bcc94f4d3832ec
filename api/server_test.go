package api_test

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// withRateLimits also stops the clock, or a slow machine would refill the limits as fast as a test drains them.
func withRateLimits(c *apitest.Config) {
	now := time.Now()
	c.API.NoRateLimit = false
	c.Node.Now = func() time.Time { return now }
}

// untilLimited repeats a request until it is refused.
func untilLimited(t *testing.T, send func() *apitest.Response) {
	t.Helper()
	for range 5000 {
		if r := send(); r.Status == http.StatusTooManyRequests {
			r.WantProblem(http.StatusTooManyRequests, "rate_limited", "a minute")
			same(t, "Retry-After", r.Header.Get("Retry-After"), "1")
			return
		}
	}
	t.Fatal("no limit was reached")
}

func TestRatesArePerPlayerSinceCarriersShareAddresses(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	untilLimited(t, func() *apitest.Response { return ana.Post("/v1/me/stream-tickets", nil) })
	bo.Get("/v1/me").Want(http.StatusOK)
}

func TestForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	direct := apitest.New(t, withRateLimits)
	proxied := direct.Another(func(c *apitest.Config) { c.API.TrustedProxies = []string{"127.0.0.1"} })
	look := func(s *apitest.Server, from string) *apitest.Response {
		return s.Nobody().Get("/v1/invites/x", "X-Forwarded-For", from)
	}
	claimed := 0
	untilLimited(t, func() *apitest.Response {
		claimed++
		return look(direct, "192.0.2."+string(rune('0'+claimed%10)))
	})
	if claimed > 600 {
		t.Errorf("claimed addresses bought %d look-ups", claimed)
	}
	untilLimited(t, func() *apitest.Response { return look(proxied, "192.0.2.1") })
	look(proxied, "192.0.2.2").Want(http.StatusNotFound)
}

func TestPageOfAnotherOriginMayCallAndReadTheHeaders(t *testing.T) {
	t.Parallel()
	app := apitest.New(t).Nobody()
	preflight := app.Do(http.MethodOptions, "/v1/matches", nil,
		"Origin", "https://app.example", "Access-Control-Request-Method", "POST",
		"Access-Control-Request-Headers", "authorization,idempotency-key")
	allowed := preflight.Want(http.StatusNoContent).Header.Get("Access-Control-Allow-Headers")
	same(t, "allowed headers", allowed, "authorization,idempotency-key")
	refused := app.Get("/v1/me", "Origin", "https://app.example").Header
	if refused.Get("Access-Control-Allow-Origin") != "*" ||
		!strings.Contains(refused.Get("Access-Control-Expose-Headers"), "Retry-After") {
		t.Errorf("a refusal has the headers %v", refused)
	}
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(line []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(line)
}

func TestLogHasTheRequestsIDAndNoSecret(t *testing.T) {
	t.Parallel()
	var log lockedBuffer
	s := apitest.New(t, func(c *apitest.Config) {
		c.Logger = slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	ana := s.Guest("Anabela")
	code := *ana.Create(twoSeats).InviteCode
	same(t, "id", ana.Get("/v1/invites/"+code, "X-Request-Id", "trace-7").Header.Get("X-Request-Id"), "trace-7")
	refused := ana.Get("/v1/matches/7", "X-Request-Id", `a" level="error`)
	same(t, "a refusal's id", *apitest.As[openapi.Problem](refused, http.StatusNotFound).RequestID,
		refused.Header.Get("X-Request-Id"))
	s.Stop()
	for text, want := range map[string]bool{
		`"request_id":"trace-7"`: true, "level=": false, code: false, "Anabela": false, ana.AccessToken: false,
	} {
		same(t, "the log has "+text, strings.Contains(log.String(), text), want)
	}
}

func TestAPIPageNeedsNothingFromElsewhere(t *testing.T) {
	t.Parallel()
	visitor := apitest.New(t).Nobody()
	page := string(visitor.Get("/docs").Want(http.StatusOK).Body)
	if strings.Contains(page, `src="http`) || strings.Contains(page, `href="http`) ||
		!strings.Contains(page, "/docs/swagger-ui-bundle.js") {
		t.Errorf("the page is %s", page)
	}
	visitor.Get("/docs/swagger-ui-bundle.js").Want(http.StatusOK)
	same(t, "spec", string(visitor.Get("/openapi.yaml").Body), openapi.Spec)
}

func TestShutdownWarnsTheBalancerEndsStreamsAndFinishesMoves(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	draining := s.Another(func(c *apitest.Config) { c.API.DrainDelay = 2 * time.Second })
	table := draining.Table(shortDeal)
	ana := table.Players[0]
	stream := table.Players[1].Stream("/v1/me/stream") // a read for her own would wait behind her move

	// The move waits for its match's row, so that it outlasts the delay.
	lock, err := s.Pool.Begin(t.Context())
	check(t, err)
	defer func() { _ = lock.Rollback(context.Background()) }()
	_, err = lock.Exec(t.Context(), `SELECT FROM matches WHERE id = $1 FOR UPDATE`, table.ID)
	check(t, err)
	answer := make(chan *apitest.Response, 1)
	go func() { answer <- ana.Command(table.ID, playThree) }()
	testenv.Eventually(t, "the move waits", func() bool {
		return s.Count(`SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock'`) > 0
	})

	go draining.Stop()
	testenv.Eventually(t, "it is not ready", func() bool {
		return ana.Get("/readyz").Status == http.StatusServiceUnavailable
	})
	for open := true; open; {
		_, open = stream.Next()
	}
	check(t, lock.Rollback(t.Context()))
	testenv.Receive(t, "the move's answer", answer).Want(http.StatusOK)
	same(t, "plays", countOf(eventsOf(ana.On(s), table), "played"), 1)
}

func TestGeneratedGoClientPlaysAMove(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	signed := func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+table.Players[0].AccessToken)
		return nil
	}
	client, err := openapi.NewClientWithResponses(s.URL, openapi.WithRequestEditorFn(signed))
	if err != nil {
		t.Fatal(err)
	}
	play := openapi.Command{Type: "play", Card: new("3H")}
	answer, err := client.PostCommandWithResponse(t.Context(), table.ID, nil, play)
	if err != nil || answer.JSON200 == nil {
		t.Fatal(answer, err)
	}
	state, err := answer.JSON200.Match.State.AsPestenState()
	same(t, "top card", []any{state.Top, err}, []any{"3H", nil})
}
