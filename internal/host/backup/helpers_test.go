package backup_test

import (
	"bytes"
	"io"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/host/backup"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/migrations"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, pool *pgxpool.Pool, sql string) {
	t.Helper()
	_, err := pool.Exec(t.Context(), sql)
	must(t, err)
}

func ask[T any](t *testing.T, pool *pgxpool.Pool, sql string) (answer T) {
	t.Helper()
	must(t, pool.QueryRow(t.Context(), sql).Scan(&answer))
	return answer
}

// release1 is a backup that release 1 took with pg_dump 18 from PostgreSQL 16. It has two finished matches of 143
// events, and also pg_stat_statements, a large object and a stranger's table, visitors.
func release1(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/release1.dump")
	must(t, err)
	return file
}

func empty(t *testing.T) *pgxpool.Pool { return testenv.Connect(t, testenv.DatabaseURL(t)) }

func dump(t *testing.T, pool *pgxpool.Pool) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, backup.Dump(t.Context(), pool, &file))
	return file.Bytes()
}

func restoreFrom(t *testing.T, pool *pgxpool.Pool, in io.Reader) error {
	testenv.Progress()
	opened, err := backup.Open(in)
	if err != nil {
		return err
	}
	defer opened.Close()
	return opened.Restore(t.Context(), pool, testenv.Logger(t))
}

func restore(t *testing.T, pool *pgxpool.Pool, file []byte) error {
	return restoreFrom(t, pool, bytes.NewReader(file))
}

// fill gives an empty database today's schema, release 1's matches, a pending job and values that are hard to spell.
func fill(t *testing.T, pool *pgxpool.Pool) *pgxpool.Pool {
	t.Helper()
	must(t, restore(t, pool, release1(t)))
	must(t, migrations.Apply(t.Context(), pool))
	run(t, pool, `
		INSERT INTO river_job (kind, state, args, unique_key, unique_states)
		VALUES ('erase', 'pending', '{"player": 1}', '\x00ff', B'11111111');
		INSERT INTO words (match_id, ref, text)
		VALUES (gen_random_uuid(), 1, E'\\.\n\\.\n\t\r\\N 🎲'), (gen_random_uuid(), 1, repeat('long ', 40000));
		UPDATE standings SET mu = 1 / 3::float8;
		UPDATE players SET created_at = '2026-02-03 04:05:06.789012+00';
		UPDATE matches SET rematch_of = (SELECT max(id::text)::uuid FROM matches)
		WHERE id = (SELECT min(id::text)::uuid FROM matches)`)
	return pool
}

// contents describes every table's rows, every sequence and every key, by asking the catalog and not the migrations.
func contents(t *testing.T, pool *pgxpool.Pool) map[string]string {
	t.Helper()
	queries := map[string]string{
		"schema":    `SELECT version_id FROM goose_db_version`,
		"sequences": `SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'public'`,
		"indexes":   `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`,
		"keys": `SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
			WHERE contype IN ('f', 'p', 'u') AND connamespace = 'public'::regnamespace`,
	}
	for _, name := range ask[[]string](t, pool, `SELECT array_agg(tablename) FROM pg_tables
		WHERE schemaname = 'public' AND tablename NOT IN ('goose_db_version', 'river_migration')`) {
		queries[name] = "TABLE " + name
	}
	found := map[string]string{}
	for name, query := range queries {
		rows, _ := pool.Query(t.Context(), `SELECT count(*) || ' rows ' ||
			md5(coalesce(string_agg(r::text, '' ORDER BY r::text), '')) FROM (`+query+`) r`)
		digest, err := pgx.CollectOneRow(rows, pgx.RowTo[string])
		must(t, err)
		found[name] = digest
	}
	return found
}

func wantContents(t *testing.T, pool *pgxpool.Pool, want map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, contents(t, pool)); diff != "" {
		t.Errorf("the restored database differs:\n%s", diff)
	}
}
