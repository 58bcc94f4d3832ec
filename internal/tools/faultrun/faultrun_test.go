package main

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/internal/play/matches"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/replay"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// progress keeps the watchdog away from a run, which finds its own stalls and says where they are.
type progress struct{ io.Writer }

func (p progress) Write(line []byte) (int, error) {
	testenv.Progress()
	return p.Writer.Write(line)
}

func testCluster(t *testing.T, nodeFlags ...string) *cluster {
	t.Helper()
	t.Parallel()
	built := programs{carteado: testenv.Program(t, subprocess.Carteado), nats: testenv.Program(t, subprocess.NATS)}
	c, err := startCluster(t.Context(), testenv.DataDir(t), built, nodeFlags...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.close)
	return c
}

func TestTheHistoryHoldsUnderEveryFault(t *testing.T) {
	c := testCluster(t)
	lanes := c.allFaults()
	short := options{Seed: 1, Moves: 500, Tables: len(kinds), Pace: 1500 * time.Millisecond}
	h, err := trial(t.Context(), c, short, lanes, progress{t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lanes {
		for _, f := range l.faults {
			if h.strikesByFault()[f.name] == 0 {
				t.Errorf("this fault never struck: %s", f.name)
			}
		}
	}
}

func TestARollingRestartFailsNoRequest(t *testing.T) {
	c := testCluster(t, "--drain-delay", "2s")
	rolling := lane{haste: 1}
	for i, n := range c.nodes {
		rolling.faults = append(rolling.faults, fault{"restart " + n.name, func(ctx context.Context, _ blow) error {
			return c.restartNode(ctx, blow{target: i})
		}})
	}
	brief := options{Seed: 1, Tables: 2, Pace: time.Second}
	h, err := trial(t.Context(), c, brief, []lane{rolling}, progress{t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	if len(h.strikesByFault()) != size || h.unanswered.Load() > 0 || h.unavailable.Load() > 0 {
		t.Errorf("%v: %d attempts had no answer, and %d a 503",
			h.strikesByFault(), h.unanswered.Load(), h.unavailable.Load())
	}
}

func TestTheCheckerFindsWhatIsPlanted(t *testing.T) {
	c, ctx, h := testCluster(t), t.Context(), &history{}
	lb, pool, random := newBalancer(c, h), testenv.Connect(t, c.databaseURL()), rand.New(rand.NewPCG(1, 1))
	defer lb.close()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	exec := func(sql string, args ...any) {
		t.Helper()
		_, err := pool.Exec(ctx, sql, args...)
		must(err)
	}
	// play has seat 0 react, lets plant tamper with the database, and plays the match to its end.
	var opened string // where the latest match stood before its reaction
	play := func(plant func(*table, request)) uuid.UUID {
		testenv.Progress()
		table, err := openTable(ctx, lb, h, kinds[0], random)
		must(err)
		var first openapi.Match
		must(table.as(0).Get(ctx, table.path, &first))
		opened = *first.Position
		table.stream.stop() // or it would see the reaction that is about to vanish
		must(table.send(ctx, 0, openapi.Command{Type: "react", Emoji: new("🎲")}, false))
		plant(table, table.sent[0])
		table.sent, table.stream = nil, follow(ctx, *table.record.host, table.record.ID, false)
		must(table.finish(ctx, random))
		return table.record.ID
	}

	sound := play(func(*table, request) {})
	lost := play(func(table *table, _ request) { // as after a failover to a standby that lagged
		before, err := matches.ParsePosition("position", opened)
		must(err)
		exec(`
			WITH gone AS (DELETE FROM moves WHERE match_id = $1 AND version > $2)
			UPDATE matches SET version = $2, head = $3 WHERE id = $1`,
			table.record.ID, before.Version, int64(before.Head))
		table.latest.Version--
	})
	// The server forgets a key, and the client never saw the first answer.
	doubled := play(func(table *table, r request) {
		exec(`UPDATE moves SET player_id = NULL WHERE match_id = $1`, table.record.ID)
		table.record.Answers = nil
		must(table.post(ctx, r))
	})
	e, err := gather(ctx, c, h)
	must(err)
	want := []string{
		"match " + lost.String() + ": lost: seat 0's react",
		"match " + doubled.String() + ": doubled: no answer told of",
	}
	if got := check(h, e); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Fatalf("got the findings %q, want %q", got, want)
	}

	// The other findings are planted in copies of the sound match's record and evidence.
	for want, plant := range map[string]func(*record, *evidence){
		"gap: where the log has": func(r *record, _ *evidence) {
			r.Streamed = slices.Concat(r.Streamed[:3], r.Streamed[4:])
		},
		"gap: the stream went on": func(r *record, _ *evidence) {
			r.Streamed = slices.Concat(r.Streamed, r.Streamed[:1])
		},
		"stale: a read": func(r *record, _ *evidence) { r.Reads = []read{{Known: 9, Got: 8}} },
		"doubled or lost: the key": func(r *record, _ *evidence) {
			r.Answers = append(slices.Clone(r.Answers), answer{Key: r.Answers[0].Key})
		},
		"doubled: nobody was told": func(_ *record, e *evidence) { e.statuses[uuid.New()] = "lobby" },
		"lost: it was created":     func(_ *record, e *evidence) { delete(e.statuses, sound) },
		"stalled: its status":      func(_ *record, e *evidence) { e.statuses[sound], e.replays = "active", nil },
		"unpublished":              func(_ *record, e *evidence) { e.published = nil },
		"the outbox did not drain": func(_ *record, e *evidence) { e.outbox = 1 },
		"does not verify": func(_ *record, e *evidence) {
			log := *e.replays[sound]
			log.Events = slices.Concat(log.Events[:1], log.Events[2:])
			e.replays = map[uuid.UUID]*replay.Document{sound: &log}
		},
	} {
		r, e := *h.Matches[0], *e
		e.statuses = map[uuid.UUID]string{sound: "finished"}
		plant(&r, &e)
		if got := check(&history{Matches: []*record{&r}}, &e); len(got) == 0 || !strings.Contains(got[0], want) {
			t.Errorf("got the findings %q, want %q", got, want)
		}
	}
}
