package matches_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// rig is a running node, on a PostgreSQL with fsync on, with two players.
type rig struct {
	*node.Node
	b       *testing.B
	readers [2]matches.Reader
	ahead   atomic.Int64
}

func newRig(b *testing.B) *rig {
	r := &rig{b: b}
	r.Node = must(node.Start(b.Context(), node.Config{
		Storage: node.Storage{DatabaseURL: testenv.OwnPostgres(b).URL(localpg.Database), DataDir: testenv.DataDir(b)},
		CacheMB: 32,
		Now:     func() time.Time { return time.Now().Add(time.Duration(r.ahead.Load())) },
	}, testenv.Logger(b)))
	b.Cleanup(r.Close)
	for i := range r.readers {
		r.readers[i].Player = uuid.New()
		must(r.Pool.Exec(b.Context(), `INSERT INTO players (id, display_name) VALUES ($1, 'Bench')`,
			r.readers[i].Player))
	}
	return r
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play returns a long match of Colours with at least so many events, as the seat to move sees it.
func (r *rig) play(events int) *matches.View {
	ctx := r.b.Context()
	request := matches.Request{
		Game: "pesten", Seats: 2, Preset: "colours",
		Rules: []byte(`{"scoring": {"to": "winner", "target": 100000}}`),
	}
	match := must(r.Matches.Create(ctx, r.readers[0], request, ""))
	match = must(r.Matches.Accept(ctx, match.InviteCode, r.readers[1], matches.Acceptance{}))
	for {
		mover := r.readers[match.WaitingFor[0]]
		match = must(must(r.Matches.Open(ctx, match.ID, mover)).Match(ctx))
		if match.Version >= events {
			return match
		}
		match = must(r.Matches.Command(ctx, match.ID, mover, must(json.Marshal(match.Legal[0])), "")).Match
	}
}

func BenchmarkLog(b *testing.B) {
	r := newRig(b)
	for _, events := range []int{200, 2000, 4000} {
		id := r.play(events).ID
		reading := must(r.Matches.Open(b.Context(), id, r.readers[0]))
		for _, way := range []struct {
			name string
			read func() (any, error)
		}{
			{"bare SQL", func() (any, error) {
				rows, _ := r.Pool.Query(b.Context(),
					`SELECT events FROM moves WHERE match_id = $1 ORDER BY version`, id)
				var events []byte
				return pgx.ForEachRow(rows, []any{&events}, func() error { return nil })
			}},
			{"cold load", func() (any, error) { return nil, r.Matches.LoadCold(b.Context(), id, r.Games[0]) }},
			{"snapshot", func() (any, error) { return r.Matches.Open(b.Context(), id, r.readers[0]) }},
			{"frames", func() (any, error) { return reading.Frames(b.Context(), "", 0, events) }},
		} {
			b.Run(fmt.Sprintf("%s/%d events", way.name, events), func(b *testing.B) {
				for b.Loop() {
					must(way.read())
				}
			})
		}
	}
}

// copies stores a match again and again under new ids, which no event holds.
func (r *rig) copies(of uuid.UUID, count int) []uuid.UUID {
	rows, _ := r.Pool.Query(r.b.Context(), `
		WITH m AS (
			INSERT INTO matches (id, game, version, head, status, awaited, wake_at, summary, snapshot)
			SELECT gen_random_uuid(), game, version, head, status, awaited, wake_at, summary, snapshot
			FROM matches, generate_series(1, $2) WHERE id = $1 RETURNING id
		), e AS (
			INSERT INTO moves (match_id, first_version, version, events) SELECT m.id, first_version, version, events
			FROM m, moves WHERE match_id = $1 ORDER BY m.id
		), p AS (INSERT INTO members (match_id, player_id, ticket)
		SELECT m.id, player_id, ticket FROM m, members WHERE match_id = $1)
		SELECT id FROM m`, of, count)
	ids := must(pgx.CollectRows(rows, pgx.RowTo[uuid.UUID]))
	must(r.Pool.Exec(r.b.Context(), `ANALYZE`))
	return ids
}

// giveOwnHosts seats a new first member in each match, since one player's chores wait for each other.
func (r *rig) giveOwnHosts(ids []uuid.UUID) {
	must(r.Pool.Exec(r.b.Context(), `
		WITH hosts AS (INSERT INTO players (id, display_name) SELECT unnest($1::uuid[]), 'Host')
		UPDATE members SET player_id = match_id WHERE match_id = ANY($1) AND player_id = $2`, ids, r.readers[0].Player))
	must(r.Pool.Exec(r.b.Context(), `ANALYZE`))
}

// BenchmarkDeadlines compares 10,000 deadlines that are due at once with one ordinary move in as many
// matches, 64 at a time and without HTTP. No match is in the cache.
func BenchmarkDeadlines(b *testing.B) {
	const count, clients = 10_000, 64
	for b.Loop() {
		r := newRig(b)
		match := r.play(30)
		move := must(json.Marshal(match.Legal[0]))
		ids, began := r.copies(match.ID, count), time.Now()
		var moving sync.WaitGroup
		for first := range clients {
			moving.Go(func() {
				for i := first; i < count; i += clients {
					_, err := r.Matches.Command(b.Context(), ids[i], r.readers[*match.You], move, ids[i].String())
					if err != nil {
						b.Error(err)
					}
				}
			})
		}
		moving.Wait()
		b.ReportMetric(count/time.Since(began).Seconds(), "moves/s")

		must(r.Pool.Exec(b.Context(), `UPDATE matches SET wake_at = NULL WHERE id <> $1`, match.ID))
		r.giveOwnHosts(r.copies(match.ID, count-1))
		began = time.Now()
		r.ahead.Add(int64(25 * time.Hour))
		r.Waker.Wake()
		for poll, waiting := time.NewTicker(20*time.Millisecond), true; waiting; <-poll.C {
			must(0, r.Pool.QueryRow(b.Context(),
				`SELECT min(wake_at) < now() + interval '26 hours' FROM matches`).Scan(&waiting))
		}
		b.ReportMetric(count/time.Since(began).Seconds(), "deadlines/s")
	}
}
