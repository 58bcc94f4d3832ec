package api_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/mediatest"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

const (
	// hoarding is the longest match that the rules allow, with seven bots.
	hoarding = `{"game": "pesten", "seats": 8, "bots": 7,
		"rules": {"packs": 8, "hand_size": 50, "scoring": {"to": "winner", "target": 100000, "max_rounds": 100}}}`
	burst     = 250
	spell     = 8 * time.Second
	movePause = 10 * time.Millisecond
	uploaders = 50
)

// glutton is one player who asks for all that the rate limits let through, and never waits for an answer.
type glutton struct {
	url, token string
	served     atomic.Int64
	long       *apitest.Table   // finished, at the event limit
	open       []*apitest.Table // nearly as long, and together too large for the cache
}

// BenchmarkBystander times other players' moves while one player does their worst, on a real process with its rate
// limits on. Each kind of greed gets a new process, a quiet spell and a greedy one. Run it with -benchtime 1x.
func BenchmarkBystander(b *testing.B) {
	database := testenv.OwnPostgres(b).URL(localpg.Database)
	seeding, stop := startProcess(b, database, "--no-rate-limit")
	hoarder := seeding.Guest("Glutton")
	g := &glutton{long: seeding.Table(hoarding, hoarder), token: hoarder.AccessToken}
	last := g.long.Finish().Version
	for range 6 {
		request := openapi.ForkRequest{Version: last - 2000}
		fork := apitest.As[openapi.Match](hoarder.Post(g.long.Path+"/forks", request), http.StatusCreated)
		g.open = append(g.open, &apitest.Table{Path: "/v1/matches/" + fork.ID.String()})
	}
	var tables []*apitest.Table
	for range 16 {
		tables = append(tables, seeding.Table(`{"game": "pesten", "seats": 2, "preset": "colours",
			"rules": {"scoring": {"to": "winner", "target": 100000}}}`))
	}
	var filmed []*apitest.Table
	for range uploaders {
		filmed = append(filmed, recordingTable(seeding, "video"))
	}
	stop()
	pool, seeded := testenv.Connect(b, database), uuid.Must(uuid.NewV7())
	// Or one spell's bots would play on through the next quiet one, and its matches and decks use up the quotas.
	tidy := fmt.Sprintf(`
		UPDATE matches SET wake_at = NULL, status = 'cancelled' WHERE id > '%[1]s';
		DELETE FROM members WHERE match_id > '%[1]s'; DELETE FROM decks;
		TRUNCATE recordings CASCADE`, seeded)

	greeds := g.greeds()
	greeds["all at once"] = func(ctx context.Context) {
		var all sync.WaitGroup
		for _, greed := range g.greeds() {
			all.Go(func() { greed(ctx) })
		}
		all.Wait()
	}
	greeds["fifty videos"] = g.uploadVideos(filmed)
	for _, name := range slices.Sorted(maps.Keys(greeds)) {
		b.Run(name, func(b *testing.B) {
			s, stop := startProcess(b, database)
			g.url = s.URL
			g.served.Store(0)
			p99OfMoves(b, s, tables, lasting(time.Second)) // fills the caches and opens the connections
			quiet := p99OfMoves(b, s, tables, lasting(spell))
			ctx, cancel := context.WithCancel(b.Context())
			var greed sync.WaitGroup
			var sated atomic.Bool
			greed.Go(func() {
				greeds[name](ctx)
				sated.Store(true)
			})
			began, goesOn := time.Now(), lasting(spell)
			if name == "fifty videos" { // the one greed that ends is timed over all of its course
				goesOn = func() bool { return !sated.Load() }
			}
			beside := p99OfMoves(b, s, tables, goesOn)
			b.ReportMetric(time.Since(began).Seconds(), "seconds")
			cancel()
			greed.Wait()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(quiet.Seconds()*1000, "quiet-p99-ms")
			b.ReportMetric(beside.Seconds()/quiet.Seconds(), "times-quiet")
			b.ReportMetric(float64(g.served.Load()), "served")
			b.ReportMetric(stop(), "peak-MB")
			for _, sql := range []string{tidy, `CHECKPOINT`} {
				if _, err := pool.Exec(b.Context(), sql); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func (g *glutton) greeds() map[string]func(context.Context) {
	return map[string]func(context.Context){
		"uploads": g.flood(burst, func(i int) (string, string) {
			return "POST /v1/decks", fmt.Sprintf("kind,text,copies\nitem,thing %d,2000", i)
		}),
		"exports": g.flood(burst, func(int) (string, string) { return "GET /v1/me/export", "" }),
		// A burst would spend the allowance that a fork this long costs, and none would be made.
		"forks": g.flood(1, func(int) (string, string) {
			return "POST " + g.long.Path + "/forks", `{"seat": 0, "version": 19000}`
		}),
		"replays": g.flood(burst, func(i int) (string, string) {
			return "GET " + g.long.Path + []string{"/replay", "/frames?seat=all&after=15000&limit=1000"}[i%2], ""
		}),
		"cold reads": g.flood(burst, func(i int) (string, string) {
			return "GET " + g.open[i%len(g.open)].Path, ""
		}),
		"bots": g.flood(burst, func(int) (string, string) {
			return "POST /v1/matches", withField(hoarding, `"turn_seconds": 1, "when_absent": "bot"`)
		}),
		"slow bodies": g.holdBodies,
	}
}

// flood sends some requests at once, and then goes on a little faster than the rate limit.
func (g *glutton) flood(atOnce int, next func(i int) (route, body string)) func(context.Context) {
	return func(ctx context.Context) {
		web := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 300}}
		defer web.CloseIdleConnections()
		var requests sync.WaitGroup
		defer requests.Wait()
		for i := 0; i < atOnce || pause(ctx, 40*time.Millisecond); i++ {
			route, body := next(i)
			method, path, _ := strings.Cut(route, " ")
			request, _ := http.NewRequestWithContext(ctx, method, g.url+path, strings.NewReader(body))
			request.Header.Set("Authorization", "Bearer "+g.token)
			request.Header.Set("Accept-Encoding", "gzip") // and so it is not unpacked here, on the server's cores
			requests.Go(func() {
				if response, err := web.Do(request); err == nil {
					if response.StatusCode < http.StatusMultipleChoices {
						g.served.Add(1)
					}
					_, _ = io.Copy(io.Discard, response.Body)
					response.Body.Close()
				}
			})
		}
	}
}

// uploadVideos has one player of each table send the largest video there is, all at once.
func (g *glutton) uploadVideos(tables []*apitest.Table) func(context.Context) {
	file := mediatest.Padded(mediatest.Sample("ffmpeg-h264-aac.mp4"), 16<<20)
	return func(ctx context.Context) {
		var uploads sync.WaitGroup
		defer uploads.Wait()
		for _, table := range tables {
			request, _ := http.NewRequestWithContext(ctx, http.MethodPost, g.url+table.Path+"/recordings",
				bytes.NewReader(file))
			request.Header.Set("Authorization", "Bearer "+table.Players[0].AccessToken)
			request.Close = true
			uploads.Go(func() {
				response, err := http.DefaultClient.Do(request)
				if err != nil {
					return
				}
				if response.StatusCode == http.StatusCreated {
					g.served.Add(1)
				}
				response.Body.Close()
			})
		}
	}
}

// holdBodies opens uploads of 1 MiB, and holds back the last byte of each.
func (g *glutton) holdBodies(ctx context.Context) {
	upload := fmt.Appendf(nil, "POST /v1/decks HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n"+
		"Content-Length: %d\r\n\r\n%s", g.token, 1<<20, make([]byte, 1<<20-1))
	for i := 0; i < 280 || pause(ctx, 40*time.Millisecond); i++ {
		if conn, err := net.Dial("tcp", strings.TrimPrefix(g.url, "http://")); err == nil {
			context.AfterFunc(ctx, func() { conn.Close() })
			go func() { _, _ = conn.Write(upload) }()
		}
	}
}

func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

func lasting(spell time.Duration) (goesOn func() bool) {
	end := time.Now().Add(spell)
	return func() bool { return time.Now().Before(end) }
}

// p99OfMoves plays the tables in turn for a spell, with a read before each move, and times the moves.
func p99OfMoves(b *testing.B, s *apitest.Server, tables []*apitest.Table, goesOn func() bool) time.Duration {
	ctx := b.Context()
	server := client.Server{URL: s.URL, HTTP: &http.Client{Transport: &http.Transport{}}}
	defer server.HTTP.CloseIdleConnections()
	var times []time.Duration
	for ; len(times) == 0 || goesOn(); time.Sleep(movePause) {
		table := tables[len(times)%len(tables)]
		var match struct {
			WaitingFor []int            `json:"waiting_for"`
			Legal      []jsontext.Value `json:"legal"`
		}
		as := func(seat int) *client.Player {
			return &client.Player{Server: server, SignIn: table.Players[seat].SignIn}
		}
		err := as(0).Get(ctx, table.Path, &match)
		if err != nil || len(match.WaitingFor) == 0 {
			b.Fatal("a bystander cannot read their match, or it is over: ", err)
		}
		mover := as(match.WaitingFor[0])
		err = mover.Get(ctx, table.Path, &match)
		began := time.Now()
		if err == nil {
			err = mover.Post(ctx, table.Path+"/commands", match.Legal[0], &struct{}{})
		}
		if err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	return times[len(times)*99/100]
}

// startProcess runs a server. Stop returns the most memory that it had, in MB, as Linux counts it.
func startProcess(b *testing.B, database string, flags ...string) (s *apitest.Server, stop func() float64) {
	b.Helper()
	address, err := subprocess.FreeAddress()
	if err != nil {
		b.Fatal(err)
	}
	args := append([]string{
		"serve", "--listen", address, "--data-dir", testenv.DataDir(b), "--database-url", database,
	}, flags...)
	command := subprocess.Command(testenv.Program(b, subprocess.Carteado), args...)
	process, err := subprocess.Start(command, filepath.Join(b.TempDir(), "log"))
	if err == nil {
		b.Cleanup(process.Kill)
		err = process.Await(b.Context(), func() error { return client.CheckReady(b.Context(), "http://"+address) })
	}
	if err != nil {
		b.Fatal(err)
	}
	return apitest.At(b, "http://"+address), func() (peak float64) {
		defer process.Kill()
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.PID()))
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		_, _ = fmt.Sscan(line, &peak)
		return peak * 1024 / 1e6
	}
}
