package cli

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

func TestServeNeedsNothingSetUpAndKeepsItsDataAcrossARestart(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	first := serve(t, "--data-dir", dir)
	host, _ := first.table()
	before := host.match()
	must(t, first.Stop())
	if output, _ := os.ReadFile(first.log); !strings.Contains(string(output), "carteado demo --url "+first.URL) {
		t.Errorf("it does not say what to try next: %s", output)
	}
	if _, running := localpg.RunningURL(dir); running {
		t.Error("PostgreSQL outlived its server")
	}
	if diff := cmp.Diff(before.Legal, host.on(serve(t, "--data-dir", dir)).match().Legal); diff != "" {
		t.Errorf("the match changed over the restart:\n%s", diff)
	}
}

func TestNoAcknowledgedMoveIsLostToKill9(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	first := serve(t, "--data-dir", dir, "--no-rate-limit")
	seats, acknowledged := make([]seat, 4), make([][]int, 4)
	for i := range seats {
		seats[i], _ = first.table()
	}
	var warm, playing sync.WaitGroup
	warm.Add(len(seats))
	for i, s := range seats {
		playing.Go(func() {
			warmed := sync.OnceFunc(warm.Done)
			defer warmed()
			for n := 0; n < 250; n++ {
				version, err := s.try(strconv.Itoa(n), reaction)
				if err != nil {
					return
				}
				acknowledged[i] = append(acknowledged[i], version)
				if n == 10 {
					warmed()
				}
			}
		})
	}
	warm.Wait()
	first.Kill()
	playing.Wait()

	second := serve(t, "--data-dir", dir, "--no-rate-limit")
	for i, versions := range acknowledged {
		s, last := seats[i].on(second), versions[len(versions)-1]
		if stored := s.match().Version; stored < last {
			t.Errorf("version %d was acknowledged, and the match is at %d", last, stored)
		}
		// The move that was under way counts once, whether the kill came before its commit or after.
		if got := s.post(strconv.Itoa(len(versions)), reaction); got != last+1 || s.match().Version != got {
			t.Errorf("the retried move got version %d after %d", got, last)
		}
	}
}

func TestServeSaysInOneLineHowToMendAFailedStart(t *testing.T) {
	t.Parallel()
	locked, database, closed := testenv.DataDir(t), testenv.MigratedURL(t), freeAddress(t)
	taken := strings.TrimPrefix(serve(t, "--data-dir", locked, "--database-url", database).URL, "http://")
	newer := testenv.MigratedURL(t)
	_, err := testenv.Connect(t, newer).Exec(t.Context(),
		`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`)
	must(t, err)
	for _, c := range []struct{ flag, value, cause, mend string }{
		{"--listen", taken, "already in use", "another port with --listen"},
		{"--listen", "8080", "missing port", "host:port"},
		{"--metrics-listen", taken, "already in use", "--metrics-listen"},
		{"--data-dir", locked, "another server is using", "another folder with --data-dir"},
		{"--database-url", "postgres://me:secret@" + closed + "/carteado",
			"connection refused", "check --database-url"},
		{"--database-url", "postgres://me:secret@127.0.0.1:port/carteado", "cannot parse", "write --database-url as"},
		{"--database-url", strings.Replace(database, "/test_", "/none_", 1), "does not exist", "check --database-url"},
		{"--database-url", newer, "schema 99999", "run the newer Carteado"},
		{"--nats-url", "nats://me:secret@127.0.0.1:port", "invalid port", "check --nats-url"},
		{"--trusted-proxies", "the-proxy", "no address or range", "10.0.0.0/8"},
	} {
		line := refuses(t, c.cause, c.mend, "serve", "--listen", "127.0.0.1:0",
			"--data-dir", testenv.DataDir(t), "--database-url", database, c.flag, c.value)
		if strings.Contains(line, "secret") {
			t.Errorf("the password is in %q", line)
		}
	}
}

func TestServeTakesMovesWhileNATSIsAwayFromTheStart(t *testing.T) {
	t.Parallel()
	nats := testenv.Proxy(t, testenv.NATS(t).URL())
	nats.Cut()
	s := serve(t, "--database-url", testenv.MigratedURL(t), "--nats-url", nats.URL())
	s.table()
	nats.Mend()
	s.awaitFigure("carteado_outbox_lag_seconds", is(0))
}

func TestADrainingServerStillAnswersOnAnIdleConnection(t *testing.T) {
	t.Parallel()
	s := serve(t, "--database-url", testenv.MigratedURL(t), "--drain-delay", "1m")
	defer s.Kill()
	var reused bool
	ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{
		GotConn: func(info httptrace.GotConnInfo) { reused = info.Reused },
	})
	get := func(ctx context.Context) *http.Response {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+"/v1/games", nil)
		response, err := s.HTTP.Do(request)
		must(t, err)
		_, _ = io.Copy(io.Discard, response.Body)
		return response
	}
	get(ctx).Body.Close()
	go func() { _ = s.Stop() }()
	testenv.Eventually(t, "/readyz refuses", func() bool { return client.CheckReady(t.Context(), s.URL) != nil })
	response := get(ctx)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || !reused || !response.Close {
		t.Errorf("got %d; on the same connection: %t; told to close it: %t",
			response.StatusCode, reused, response.Close)
	}
}

func TestOnlyATrustedProxyCanNameTheClientsAddress(t *testing.T) {
	t.Parallel()
	database := testenv.MigratedURL(t)
	for proxies, believed := range map[string]bool{"127.0.0.1": true, "192.0.2.0/24": false} {
		s := serve(t, "--database-url", database, "--trusted-proxies", proxies)
		limited := func(forwardedFor string) bool {
			body := strings.NewReader("{") // it counts, and costs little
			request, _ := http.NewRequest(http.MethodPost, s.URL+"/v1/auth/guest", body)
			request.Header.Set("X-Forwarded-For", forwardedFor)
			response, err := s.HTTP.Do(request)
			must(t, err)
			defer response.Body.Close()
			return response.StatusCode == http.StatusTooManyRequests
		}
		// What the client itself put in front of the proxy's entry does not count.
		for n := 0; !limited(fmt.Sprintf("198.51.100.%d, 203.0.113.1", n)); n++ {
			if n == 250 {
				t.Fatalf("behind %s, a client escapes its limit", proxies)
			}
		}
		// Three tries, since a shared limit may let one through as it refills.
		if shared := limited("203.0.113.2") || limited("203.0.113.3") || limited("203.0.113.4"); shared == believed {
			t.Errorf("behind %s, other clients share that limit: %t", proxies, shared)
		}
	}
}

func TestAFrozenNodeDoesNotKeepAMatchLocked(t *testing.T) {
	t.Parallel()
	database := testenv.MigratedURL(t)
	pool := testenv.Connect(t, database)
	frozen := serve(t, "--database-url", database+"&idle_in_transaction_session_timeout=2s") // 30s unless it is set
	other := serve(t, "--database-url", database)
	host, slow, quick := other.guest(), frozen.guest(), other.guest()
	var match openapi.Match
	must(t, host.Post(t.Context(), "/v1/matches", openapi.MatchRequest{Game: new("pesten"), Seats: 2}, &match))
	accept := "/v1/invites/" + *match.InviteCode + "/accept"

	// A join locks the match's row and then the player's. Holding the latter stops the node in between.
	hold, err := pool.Begin(t.Context())
	must(t, err)
	defer hold.Rollback(t.Context())
	_, err = hold.Exec(t.Context(), `SELECT FROM players WHERE id = $1 FOR UPDATE`, slow.Player.ID)
	must(t, err)
	joined := make(chan error, 1)
	go func() { joined <- slow.Post(t.Context(), accept, struct{}{}, new(openapi.Match)) }()
	testenv.AwaitBlocked(t, pool, 1)
	must(t, frozen.Freeze())
	must(t, hold.Rollback(t.Context()))

	must(t, quick.Post(t.Context(), accept, struct{}{}, &match))
	must(t, frozen.Thaw())
	err = testenv.Receive(t, "the frozen node's answer", joined)
	if match.Status != "active" || err == nil || !strings.HasPrefix(err.Error(), "503") {
		t.Errorf("the match is %s, and the frozen node answered: %v", match.Status, err)
	}
}
