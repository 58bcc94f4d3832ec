package migrations_test

import (
	"strings"
	"testing"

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
