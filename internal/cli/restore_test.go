package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
)

const release1Backup = "../host/backup/testdata/release1.dump"

func holds(t *testing.T, pool *pgxpool.Pool, query string) (yes bool) {
	t.Helper()
	must(t, pool.QueryRow(t.Context(), query).Scan(&yes))
	return yes
}

func TestACheckProvesRelease1sBackupAndLeavesItsSchema(t *testing.T) {
	t.Parallel()
	database := testenv.DatabaseURL(t)
	succeeds(t, "restore", "--database-url", database, release1Backup)
	output := succeeds(t, "rebuild", "--check", "--database-url", database)
	if !strings.Contains(output, "Matches replayed: 2. Rows that differ: 0.") {
		t.Errorf("got %q", output)
	}
	if !holds(t, testenv.Connect(t, database), `SELECT max(version_id) = 1 FROM goose_db_version`) {
		t.Error("the check migrated")
	}
}

func TestAKilledRestoreLeavesNothingThatPassesForADatabase(t *testing.T) {
	t.Parallel()
	source, target, file := testenv.MigratedURL(t), testenv.DatabaseURL(t), filepath.Join(t.TempDir(), "backup")
	_, err := testenv.Connect(t, source).Exec(t.Context(), `INSERT INTO outbox (message_id, subject, body)
		SELECT n, '', sha512(n::text::bytea) FROM generate_series(1, 5000) n`)
	must(t, err)
	succeeds(t, "backup", "--database-url", source, file)
	whole, err := os.ReadFile(file)
	must(t, err)

	restore := subprocess.Command(testenv.Program(t, subprocess.Carteado), "restore", "--database-url", target, "-")
	input, err := restore.StdinPipe()
	must(t, err)
	must(t, restore.Start())
	_, err = input.Write(whole[:len(whole)/2])
	must(t, err)
	pool := testenv.Connect(t, target)
	testenv.Eventually(t, "it is amid the rows", func() bool {
		return holds(t, pool, `SELECT count(*) = 1 FROM pg_stat_activity
			WHERE datname = current_database() AND query LIKE 'COPY "outbox"%'`)
	})
	must(t, restore.Process.Kill())
	_ = restore.Wait()

	for _, command := range [][]string{{"rebuild", "--check"}, {"rebuild"}, {"ratings", "rebuild"}} {
		refuses(t, "holds no Carteado", "--database-url", append(command, "--database-url", target)...)
	}
	if output, err := carteado(t, bytes.NewReader(whole), "restore", "--database-url", target, "-"); err != nil {
		t.Errorf("the next restore gave %v: %s", err, output)
	}
}
