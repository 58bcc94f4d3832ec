package cli

import (
	"path"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/testing/oldrows"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestRebuildReportsAndRewritesTheRowsThatDiffer(t *testing.T) {
	t.Parallel()
	database := testenv.MigratedURL(t)
	s, pool := serve(t, "--database-url", database), testenv.Connect(t, database)
	damaged, _ := s.table()
	finished, _ := s.table()
	finished.post("", openapi.Command{Type: "resign"})
	must(t, s.Stop()) // or its sweep might mend the members first
	exec := func(sql string, match seat) {
		_, err := pool.Exec(t.Context(), sql, path.Base(match.path))
		must(t, err)
	}
	rebuild := func(flag string, fails bool, want ...string) {
		t.Helper()
		output, err := carteado(t, nil, "rebuild", flag, "--database-url", database)
		for _, text := range want {
			if !strings.Contains(output, text) || (err != nil) != fails {
				t.Fatalf("got %v and %q, want %q", err, output, text)
			}
		}
	}
	// A lease is no difference.
	exec(`UPDATE matches SET wake_at = now() + interval '10 seconds' WHERE id = $1`, damaged)
	rebuild("--check", false, "Matches replayed: 2. Rows that differ: 0.")

	exec(`UPDATE matches SET version = 1, head = 2, status = 'cancelled', awaited = '{}', wake_at = NULL,
		summary = '{}', updated_at = now()
		WHERE id = $1`, damaged)
	exec(`UPDATE members SET ended_at = NULL WHERE match_id = $1`, finished)
	differences := []string{
		path.Base(damaged.path) + ": version is 1", "head is 2", "status is cancelled, and the events give active",
		"awaited is []",
		"wake_at is never", `summary is {"preset":""`, "updated_at is", path.Base(finished.path) + ": ended_at",
	}
	rebuild("--check", true, append(differences, "Rows that differ: 2.")...)
	rebuild("--check=false", false, append(differences, "Rows rewritten: 2.")...)
	rebuild("--check", false, "Rows that differ: 0.")
	damaged.on(serve(t, "--database-url", database)).post("", reaction)

	whole, err := pgxpool.New(t.Context(), database)
	must(t, err)
	defer whole.Close()
	oldrows.Unpack(t, whole, uuid.MustParse(path.Base(damaged.path)))
	exec(`UPDATE old_events SET type = 'from_the_future' WHERE match_id = $1 AND version = 2`, damaged)
	rebuild("--check=false", true, "cannot be replayed", "from_the_future", "Matches replayed: 1. Rows rewritten: 0.")
	refuses(t, "holds no database", "--data-dir", "rebuild", "--data-dir", testenv.DataDir(t))
}

func TestRebuildTakesNoMoveMeanwhileForADifference(t *testing.T) {
	t.Parallel()
	database := testenv.MigratedURL(t)
	host, _ := serve(t, "--database-url", database, "--no-rate-limit").table()
	slow := testenv.Proxy(t, database)
	slow.Delay(10 * time.Millisecond) // so that moves fall between its reads
	moved := make(chan error, 1)
	go func() {
		var err error
		for n := 0; n < 250 && err == nil; n++ {
			_, err = host.try("", reaction)
		}
		moved <- err
	}()
	for len(moved) == 0 {
		succeeds(t, "rebuild", "--check", "--database-url", slow.URL())
	}
	must(t, testenv.Receive(t, "the last move", moved))
}
