package cli

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func (s *server) awaitFigure(series string, holds func(float64) bool) {
	s.t.Helper()
	testenv.Eventually(s.t, series+" is as expected", func() bool { return holds(s.figure(series)) })
}

func is(want float64) func(float64) bool { return func(got float64) bool { return got == want } }

func positive(got float64) bool { return got > 0 }

// wantAPush starts a match for a player with a device. Without credentials, the notification goes to the log.
func wantAPush(t *testing.T, s *server) {
	t.Helper()
	host := s.guest()
	device := `{"provider": "apns", "token": "` + strings.Repeat("ab", 32) + `",
		"app_id": "com.example.cards", "environment": "sandbox"}`
	request, _ := http.NewRequest(http.MethodPut, s.URL+"/v1/me/devices/phone", strings.NewReader(device))
	request.Header.Set("Authorization", "Bearer "+host.AccessToken)
	response, err := s.HTTP.Do(request)
	must(t, err)
	response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		t.Fatalf("the device got %s", response.Status)
	}
	var match openapi.Match
	must(t, host.Post(t.Context(), "/v1/matches", openapi.MatchRequest{Game: new("pesten"), Seats: 2}, &match))
	must(t, s.guest().Post(t.Context(), "/v1/invites/"+*match.InviteCode+"/accept", struct{}{}, &match))
	s.awaitFigure(`carteado_pushes_total{provider="apns",result="logged"}`, positive)
}

func TestMetricsFollowPlay(t *testing.T) {
	t.Parallel()
	database := testenv.MigratedURL(t)
	s, pool := serve(t, "--database-url", database), testenv.Connect(t, database)
	host, guest := s.table()
	host.post("", reaction)
	s.awaitFigure(`carteado_request_seconds_count{operation="postCommand",status="200"}`, is(1))
	host.follow()
	s.awaitFigure("carteado_streams", is(1))
	wantAPush(t, s)

	// Two nodes decide on the same state while its row is locked, so one of them must decide again.
	other := serve(t, "--database-url", database)
	hold, err := pool.Begin(t.Context())
	must(t, err)
	defer hold.Rollback(t.Context())
	_, err = hold.Exec(t.Context(), `SELECT FROM matches WHERE id = $1 FOR UPDATE`, path.Base(host.path))
	must(t, err)
	var racing errgroup.Group
	for _, racer := range []seat{host, guest.on(other)} {
		racing.Go(func() error { _, err := racer.try("", reaction); return err })
	}
	testenv.AwaitBlocked(t, pool, 2)
	s.awaitFigure("carteado_pool_connections", positive)
	must(t, errors.Join(hold.Rollback(t.Context()), racing.Wait()))
	if conflicts := s.figure("carteado_conflicts_total") + other.figure("carteado_conflicts_total"); conflicts != 1 {
		t.Errorf("got %v conflicts, want 1", conflicts)
	}

	served := s.scrape()
	for _, file := range []string{"../../docs/examples/alerts.yml", "../../docs/operating.md"} {
		text, err := os.ReadFile(file)
		must(t, err)
		for _, name := range regexp.MustCompile(`\bcarteado_[a-z_]+`).FindAllString(string(text), -1) {
			if !regexp.MustCompile(`\b` + name + `\b`).MatchString(served) {
				t.Errorf("%s names %s, which is not served", file, name)
			}
		}
	}
}

func TestMetricsShowWhatIsWrong(t *testing.T) {
	t.Parallel()
	database, nats := testenv.MigratedURL(t), testenv.NATS(t)
	proxy, pool := testenv.Proxy(t, database), testenv.Connect(t, database)
	s := serve(t, "--database-url", proxy.URL(), "--nats-url", nats.URL())
	s.awaitFigure("carteado_relay_up", is(1))
	nats.Stop()
	host, _ := s.table()
	s.awaitFigure("carteado_relay_up", is(0))
	s.awaitFigure("carteado_outbox_lag_seconds", positive)
	must(t, nats.Restart())
	s.awaitFigure("carteado_outbox_lag_seconds", is(0))

	// The match is due, but locked, and its log is one that the node cannot load.
	proxy.Cut()
	s.awaitFigure("carteado_database_up", is(0))
	_, err := pool.Exec(t.Context(), `UPDATE matches SET wake_at = now() - interval '1 minute', head = 2`)
	must(t, err)
	hold, err := pool.Begin(t.Context())
	must(t, err)
	defer hold.Rollback(t.Context())
	_, err = hold.Exec(t.Context(), `SELECT FROM matches WHERE id = $1 FOR UPDATE`, path.Base(host.path))
	must(t, err)
	proxy.Mend()
	s.awaitFigure("carteado_overdue_matches", is(1))
	must(t, hold.Rollback(t.Context()))
	s.awaitFigure("carteado_overdue_matches", is(0))
	s.awaitFigure(`carteado_chores_total{result="failed"}`, positive)
}

// scrape returns all metrics as Prometheus reads them.
func (s *server) scrape() string {
	s.t.Helper()
	response, err := s.HTTP.Get("http://" + s.metrics + "/metrics")
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return string(text)
}

// figure returns a metric by its name and labels, or -1 if the server lacks it.
func (s *server) figure(series string) float64 {
	s.t.Helper()
	for line := range strings.Lines(s.scrape()) {
		if text, found := strings.CutPrefix(line, series+" "); found {
			value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			must(s.t, err)
			return value
		}
	}
	return -1
}
