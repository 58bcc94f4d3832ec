package migrations_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/carteado/carteado/internal/kit/migrator"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/migrations"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func names(t *testing.T, db migrator.Querier, query string) []string {
	t.Helper()
	rows, _ := db.Query(t.Context(), query)
	found, err := pgx.CollectRows(rows, pgx.RowTo[string])
	must(t, err)
	return found
}

// A backup relies on both.
func TestEverySchemaBuildsInOneTransactionAndRelationsNamesItsTables(t *testing.T) {
	tx, err := testenv.Connect(t, testenv.DatabaseURL(t)).Begin(t.Context())
	must(t, err)
	defer tx.Rollback(t.Context())
	for version := 1; version <= migrations.Schema().Latest(); version++ {
		must(t, migrations.Schema().Build(t.Context(), tx, version))
		built := names(t, tx, `
			SELECT relname FROM pg_class c
			WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'S') AND relpersistence = 'p'
			  AND relname NOT IN ('goose_db_version', 'river_migration')
			  AND NOT (relkind = 'S' AND EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype IN ('a', 'i')))
			ORDER BY relname`)
		if diff := cmp.Diff(built, migrations.Schema().Relations(version)); diff != "" {
			t.Errorf("at schema %d:\n%s", version, diff)
		}
	}
}

func TestRiversTablesAreAsItsOwnMigratorMakesThem(t *testing.T) {
	ours, theirs := testenv.Pool(t), testenv.Connect(t, testenv.DatabaseURL(t))
	migrator, err := rivermigrate.New(riverpgxv5.New(theirs), &rivermigrate.Config{Logger: testenv.Logger(t)})
	must(t, err)
	_, err = migrator.Migrate(t.Context(), rivermigrate.DirectionUp, nil)
	must(t, err)
	const shape = `
		SELECT concat_ws(' ', table_name, column_name, udt_name, column_default, is_nullable)
		FROM information_schema.columns WHERE table_name LIKE 'river%'
		UNION ALL SELECT indexdef FROM pg_indexes WHERE tablename LIKE 'river%'
		UNION ALL SELECT enum_range(NULL::river_job_state)::text
		UNION ALL SELECT line || version FROM river_migration
		ORDER BY 1`
	if diff := cmp.Diff(names(t, theirs, shape), names(t, ours, shape)); diff != "" {
		t.Errorf("a newer River needs a step with riverSQL:\n%s", diff)
	}
}

func TestNoMigrationHasAPartThatIsNotMeantToRunWithTheRest(t *testing.T) {
	paths, err := filepath.Glob("*.sql")
	must(t, err)
	for _, path := range paths {
		sql, err := os.ReadFile(path)
		must(t, err)
		if found := regexp.MustCompile(`(?i)\+goose (down|no transaction)`).Find(sql); found != nil {
			t.Errorf("%s says %q, but a file runs whole, in one transaction", path, found)
		}
	}
}
