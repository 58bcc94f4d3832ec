package migrations_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/migrations"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	url := testenv.DatabaseURL(t)
	var nodes errgroup.Group
	for range 4 {
		pool := testenv.Connect(t, url)
		nodes.Go(func() error { return migrations.Apply(t.Context(), pool) })
	}
	if err := nodes.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestPlayGoesOnWhileAMigrationWaitsForABackup(t *testing.T) {
	ctx, pool := t.Context(), testenv.Connect(t, testenv.DatabaseURL(t))
	must(t, pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migrations.Schema().Build(ctx, tx, 6) }))
	backup, err := pool.Begin(ctx)
	must(t, err)
	defer backup.Rollback(ctx)
	_, err = backup.Exec(ctx, `LOCK TABLE events IN ACCESS SHARE MODE`) // migration 7 wants it after matches
	must(t, err)
	migrated, played := make(chan error, 1), make(chan error, 1)
	go func() { migrated <- migrations.Apply(ctx, pool) }()
	testenv.AwaitBlocked(t, pool, 1)

	go func() {
		_, err := pool.Exec(ctx, `UPDATE matches SET version = (SELECT count(*) FROM events)`)
		played <- err
	}()
	must(t, testenv.Receive(t, "the move", played))
	must(t, backup.Rollback(ctx))
	must(t, testenv.Receive(t, "the migration", migrated))
}

func TestOlderBinaryRefusesANewerSchema(t *testing.T) {
	pool := testenv.Pool(t)
	const future = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`
	if _, err := pool.Exec(t.Context(), future); err != nil {
		t.Fatal(err)
	}
	if err := migrations.Apply(t.Context(), pool); err == nil || !strings.Contains(err.Error(), "schema 9999") {
		t.Errorf("got %v", err)
	}
}

func TestANewDatabaseFindsPlayersByIdWithoutReadingThemAll(t *testing.T) {
	ctx, pool := t.Context(), testenv.Pool(t)
	_, err := pool.Exec(ctx, `
		ALTER TABLE players SET (autovacuum_enabled = false);
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'Early' FROM generate_series(1, 2000)`)
	must(t, err)
	plan := strings.Join(names(t, pool, `
		EXPLAIN SELECT display_name FROM unnest(ARRAY[gen_random_uuid(), gen_random_uuid()]) wanted (id)
		JOIN players USING (id) WHERE deleted_at IS NULL`), "\n")
	if !strings.Contains(plan, "players_pkey") {
		t.Errorf("the plan is:\n%s", plan)
	}
}

func TestAMigrationGivesWayBeforeADeadlockCanEndAMoveAndStillOutwaitsAnAutovacuum(t *testing.T) {
	ctx, pool := t.Context(), testenv.Connect(t, testenv.DatabaseURL(t))
	must(t, pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migrations.Schema().Build(ctx, tx, 25) }))
	// Like an autovacuum, this yields only to a wait that outlasts deadlock_timeout. A sequence outlives a rollback.
	_, err := pool.Exec(ctx, `
		CREATE SEQUENCE brief_tries;
		CREATE FUNCTION stand_in_the_way() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
			IF current_setting('lock_timeout')::interval < current_setting('deadlock_timeout')::interval THEN
				PERFORM nextval('brief_tries');
				RAISE lock_not_available;
			END IF;
		END $$;
		CREATE EVENT TRIGGER in_the_way ON ddl_command_start EXECUTE FUNCTION stand_in_the_way()`)
	must(t, err)
	must(t, pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migrations.Schema().Build(ctx, tx, 26) }))
	var tries int
	must(t, pool.QueryRow(ctx, `SELECT last_value FROM brief_tries`).Scan(&tries))
	if tries < 10 {
		t.Errorf("it held up play for long after %d brief tries", tries)
	}
}
