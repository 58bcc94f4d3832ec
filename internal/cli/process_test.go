package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

var reaction = openapi.Command{Type: "react", Emoji: new("🎲")}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func freeAddress(t *testing.T) string {
	t.Helper()
	address, err := subprocess.FreeAddress()
	must(t, err)
	return address
}

// start runs a program until the test ends, and returns once it is ready.
func start(
	t *testing.T, ready func(context.Context) error, program string, args ...string,
) (_ *subprocess.Process, log string) {
	t.Helper()
	testenv.Progress()
	log = filepath.Join(t.TempDir(), "log")
	process, err := subprocess.Start(subprocess.Command(program, args...), log)
	must(t, err)
	t.Cleanup(func() {
		_ = process.Thaw()
		_ = process.Stop()
		if output, _ := os.ReadFile(log); t.Failed() {
			t.Logf("%s wrote:\n%s", filepath.Base(program), output[max(len(output)-4000, 0):])
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	must(t, process.Await(ctx, func() error { return ready(ctx) }))
	return process, log
}

// server is `carteado serve` as a process of its own.
type server struct {
	*subprocess.Process
	client.Server
	t            *testing.T
	log, metrics string
}

// serve gives the server ports and a data folder of its own, unless the flags name others.
func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	address := freeAddress(t)
	s := &server{t: t, metrics: freeAddress(t)}
	s.URL = "http://" + address
	s.HTTP = &http.Client{Transport: &http.Transport{}, Timeout: testenv.Patience}
	own := []string{"serve", "--listen", address, "--metrics-listen", s.metrics, "--data-dir", testenv.DataDir(t)}
	ready := func(ctx context.Context) error { return client.CheckReady(ctx, s.URL) }
	s.Process, s.log = start(t, ready, testenv.Program(t, subprocess.Carteado), append(own, flags...)...)
	t.Cleanup(s.HTTP.CloseIdleConnections)
	return s
}

// seat is a player in a match.
type seat struct {
	client.Player
	t    *testing.T
	path string
}

func (s *server) guest() *client.Player {
	s.t.Helper()
	p, err := s.Guest(s.t.Context(), "Guest")
	must(s.t, err)
	return p
}

// table starts a match of Pesten between two guests.
func (s *server) table() (host, other seat) {
	s.t.Helper()
	first, second := s.guest(), s.guest()
	var match openapi.Match
	must(s.t, first.Post(s.t.Context(), "/v1/matches", openapi.MatchRequest{Game: new("pesten"), Seats: 2}, &match))
	must(s.t, second.Post(s.t.Context(), "/v1/invites/"+*match.InviteCode+"/accept", struct{}{}, &match))
	path := "/v1/matches/" + match.ID.String()
	return seat{*first, s.t, path}, seat{*second, s.t, path}
}

func (s seat) on(other *server) seat {
	s.Server = other.Server
	return s
}

func (s seat) match() (match openapi.Match) {
	s.t.Helper()
	must(s.t, s.Get(s.t.Context(), s.path, &match))
	return match
}

// try posts a command, and returns the version that it led to.
func (s seat) try(key string, command openapi.Command) (int, error) {
	testenv.Progress()
	var outcome openapi.Outcome
	err := s.PostKeyed(s.t.Context(), s.path+"/commands", key, command, &outcome)
	return outcome.Match.Version, err
}

func (s seat) post(key string, command openapi.Command) int {
	s.t.Helper()
	version, err := s.try(key, command)
	must(s.t, err)
	return version
}

// follow opens the match's stream, and returns a function that waits for a line.
func (s seat) follow() (await func(line string)) {
	s.t.Helper()
	request, _ := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.URL+s.path+"/stream", nil)
	request.Header.Set("Authorization", "Bearer "+s.AccessToken)
	response, err := s.HTTP.Do(request) //nolint:bodyclose // it ends with the test's context
	must(s.t, err)
	lines := bufio.NewScanner(response.Body)
	return func(line string) {
		s.t.Helper()
		for lines.Scan() {
			if lines.Text() == line {
				return
			}
		}
		s.t.Fatalf("the stream ended without %q: %v", line, lines.Err())
	}
}

// carteado runs a command to its end, and returns all that it wrote.
func carteado(t *testing.T, input io.Reader, args ...string) (string, error) {
	t.Helper()
	cmd := subprocess.Command(testenv.Program(t, subprocess.Carteado), args...)
	testenv.Progress()
	var output strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, &output, &output
	must(t, cmd.Start())
	defer time.AfterFunc(testenv.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	err := cmd.Wait()
	return output.String(), err
}

func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	output, err := carteado(t, nil, args...)
	if err != nil {
		t.Fatalf("%s: %v: %s", args[0], err, output)
	}
	return output
}

// refuses wants exit status 1 and a single line, which holds a cause and its mend.
func refuses(t *testing.T, cause, mend string, args ...string) string {
	t.Helper()
	output, err := carteado(t, nil, args...)
	failed := err != nil && err.Error() == "exit status 1"
	explained := strings.Contains(output, cause) && strings.Contains(output, mend)
	if !failed || !explained || strings.Count(output, "\n") != 1 {
		t.Errorf("%q: got %v and %q, want one line with %q and %q", args, err, output, cause, mend)
	}
	return output
}
