package scenario

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/testing/faultproxy"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// What befalls the first try of an app's nth move.
const (
	loseAnswer = 2
	loseMove   = 3
	spoilToken = 4
	killBefore = 5
	killAfter  = 7
	noBackend  = 8
	hotelPage  = 9

	kills        = 2
	tokenSpoiler = 2 * time.Hour
)

// network stands between an app and the server. It brings the faults, and answers as a newer server would.
type network struct {
	*faultproxy.Proxy
	t       *testing.T
	server  *server
	forward *httputil.ReverseProxy

	mu        sync.Mutex
	app       *os.Process
	kills     int
	streams   int
	refreshes int // since /v1/config
	moves     []*move
}

type move struct {
	key, match string
	versions   []int // of each success
}

func newNetwork(t *testing.T, s *server) *network {
	target, _ := url.Parse(s.url)
	n := &network{t: t, server: s, forward: httputil.NewSingleHostReverseProxy(target)}
	transport := &http.Transport{}
	n.forward.Transport, n.forward.ModifyResponse = transport, addNovelties
	n.forward.ErrorLog = log.New(io.Discard, "", 0)
	front := httptest.NewServer(n)
	t.Cleanup(front.Close)
	context.AfterFunc(t.Context(), transport.CloseIdleConnections)
	n.Proxy = testenv.Proxy(t, front.URL)
	return n
}

// run returns what an app has printed by its end.
func (n *network) run(app *exec.Cmd) (string, error) {
	var output bytes.Buffer
	app.Stdout, app.Stderr = &output, &output
	n.mu.Lock()
	err := app.Start()
	n.app = app.Process
	n.mu.Unlock()
	if err == nil {
		err = app.Wait()
	}
	return output.String(), err
}

func (n *network) killed() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.kills
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	testenv.Progress()
	r.Header.Del("Accept-Encoding")
	if strings.HasSuffix(r.URL.Path, "/commands") {
		n.serveMove(w, r)
		return
	}
	n.answererOf(r.URL.Path).ServeHTTP(w, r)
}

// firstStreams are what an app's first streams get instead of the server.
var firstStreams = []http.HandlerFunc{tellOfRestore, http.NotFound, showHotelPage}

func tellOfRestore(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = fmt.Fprint(w, "event: reset\ndata: {\"version\":1}\n\n")
}

func showHotelPage(w http.ResponseWriter, _ *http.Request) {
	_, _ = fmt.Fprint(w, "<!doctype html>\n\n<h1>Log in to use the Wi-Fi</h1>\n\n")
}

func (n *network) answererOf(route string) http.Handler {
	n.mu.Lock()
	defer n.mu.Unlock()
	switch {
	case route == "/v1/config":
		n.refreshes = 0
		n.server.ahead.Add(int64(tokenSpoiler))
	case route == "/v1/auth/refresh":
		n.refreshes++
	case strings.HasSuffix(route, "/stream") && n.streams < len(firstStreams):
		n.streams++
		return firstStreams[n.streams-1]
	}
	return n.forward
}

func (n *network) serveMove(w http.ResponseWriter, r *http.Request) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.takeNoveltyBack(r)
	key, fault := r.Header.Get("Idempotency-Key"), 0
	index := slices.IndexFunc(n.moves, func(m *move) bool { return m.key == key })
	if index < 0 {
		index, fault = len(n.moves), len(n.moves)+1
		n.moves = append(n.moves, &move{key: key, match: path.Base(path.Dir(r.URL.Path))})
	}
	n.strike(fault == loseMove, fault == killBefore)
	switch fault {
	case spoilToken:
		n.server.ahead.Add(int64(tokenSpoiler))
	case noBackend:
		http.NotFound(w, r)
		return
	case hotelPage:
		showHotelPage(w, r)
		return
	}
	answer := httptest.NewRecorder()
	n.forward.ServeHTTP(answer, r)
	var outcome openapi.Outcome
	if answer.Code == http.StatusOK && json.Unmarshal(answer.Body.Bytes(), &outcome) == nil {
		n.moves[index].versions = append(n.moves[index].versions, outcome.Match.Version)
	} else if answer.Code != http.StatusUnauthorized {
		n.t.Errorf("move %d got %d %s", index+1, answer.Code, answer.Body)
	}
	n.strike(fault == loseAnswer, fault == killAfter)
	for name, values := range answer.Header() {
		w.Header()[name] = values
	}
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w)
}

// strike ends a request, with every connection or with the app.
func (n *network) strike(cuts, kills bool) {
	switch {
	case cuts:
		n.Cut()
		n.Mend()
	case kills:
		n.kills++
		_ = n.app.Kill()
	default:
		return
	}
	panic(http.ErrAbortHandler)
}

// takeNoveltyBack wants an entry of legal to come back whole.
func (n *network) takeNoveltyBack(r *http.Request) {
	var command map[string]any
	if err := json.UnmarshalRead(r.Body, &command); err != nil {
		panic(http.ErrAbortHandler)
	}
	if command[novelty] == nil && command["type"] != "react" {
		n.t.Errorf("%v has lost the field that the client does not know", command)
	}
	delete(command, novelty)
	body, _ := json.Marshal(command, json.Deterministic(true))
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
}

func (n *network) checkEveryMoveCountedOnce() {
	n.mu.Lock()
	defer n.mu.Unlock()
	sent := map[string]int{}
	for i, m := range n.moves {
		sent[m.match]++
		tries := len(m.versions)
		if len(slices.Compact(m.versions)) != 1 || (i+1 == loseAnswer || i+1 == killAfter) && tries < 2 {
			n.t.Errorf("move %d succeeded %d times, at the versions %v", i+1, tries, m.versions)
		}
	}
	for match, want := range sent {
		stored := 0
		err := n.server.Store.ReadAll(n.t.Context(), uuid.MustParse(match), func(e eventstore.Event) error {
			if bytes.Contains(e.Command, []byte(`"by":"player"`)) && e.Version > 1 {
				stored++
			}
			return nil
		})
		if err != nil || stored != want {
			n.t.Errorf("it sent %d moves, and the log has %d (%v)", want, stored, err)
		}
	}
	if n.refreshes != 1 {
		n.t.Errorf("three requests with one stale token made %d refreshes", n.refreshes)
	}
}
