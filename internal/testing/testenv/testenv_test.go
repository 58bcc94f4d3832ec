package testenv_test

import (
	"testing"

	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestEachTestGetsADatabaseOfItsOwn(t *testing.T) {
	for range 2 {
		if _, err := testenv.Pool(t).Exec(t.Context(), `CREATE TABLE mine ()`); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOnlyAMigratedDatabaseHasTables(t *testing.T) {
	for url, want := range map[string]bool{testenv.DatabaseURL(t): false, testenv.MigratedURL(t): true} {
		var got bool
		pool := testenv.Connect(t, testenv.Proxy(t, url).URL())
		const hasTables = `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'public')`
		err := pool.QueryRow(t.Context(), hasTables).Scan(&got)
		if err != nil || got != want {
			t.Errorf("%s has tables: %v, %v; want %v", url, got, err, want)
		}
	}
}
