package testenv

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/migrations"
)

const poolSize = 16

// shared is the test binary's PostgreSQL, started when a test first asks for a database.
var shared sharedPostgres

type sharedPostgres struct {
	starting, migrating  sync.Once
	startErr, migrateErr error
	server               *localpg.Server
	remove               func()
	strategy             string // of CREATE DATABASE
	databases            atomic.Int64
}

// DatabaseURL creates an empty database, dropped at cleanup.
func DatabaseURL(t testing.TB) string {
	t.Helper()
	shared.start(t)
	return shared.clone(t, "template0")
}

// MigratedURL creates a database with the product's tables, dropped at cleanup.
func MigratedURL(t testing.TB) string {
	t.Helper()
	shared.start(t)
	shared.migrating.Do(func() { shared.migrateErr = migrate(shared.server.URL(localpg.Database)) })
	if shared.migrateErr != nil {
		t.Fatal(shared.migrateErr)
	}
	return shared.clone(t, localpg.Database)
}

// Pool connects to a new database with the product's tables.
func Pool(t testing.TB) *pgxpool.Pool {
	t.Helper()
	return Connect(t, MigratedURL(t))
}

// Connect opens a pool, closed at cleanup.
func Connect(t testing.TB, url string) *pgxpool.Pool {
	t.Helper()
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	config.MaxConns = poolSize
	pool, err := pgxpool.NewWithConfig(context.Background(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

// OwnPostgres starts a PostgreSQL for this test alone, with fsync on and no tables, so that the test may crash it.
func OwnPostgres(t testing.TB) *localpg.Server {
	t.Helper()
	defer outlast()()
	server, err := localpg.Start(t.Context(), localpg.Options{Dir: DataDir(t), Logger: Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := server.Crash(); err != nil {
			t.Error(err)
		}
		_ = server.Stop()
	})
	return server
}

func (s *sharedPostgres) start(t testing.TB) {
	t.Helper()
	if !underMain {
		t.Fatal("this package needs: func TestMain(m *testing.M) { testenv.Main(m) }")
	}
	s.starting.Do(func() {
		defer outlast()()
		var dir string
		dir, s.remove, s.startErr = newFolder()
		if s.startErr != nil {
			return
		}
		settings := map[string]string{"max_connections": "300"}
		// A benchmark without fsync would measure a database that nobody runs.
		if !benchmarking() {
			settings["fsync"], settings["full_page_writes"] = "off", "off"
		}
		options := localpg.Options{Dir: dir, Logger: slog.Default(), Settings: settings}
		s.server, s.startErr = localpg.Start(context.Background(), options)
		if s.startErr == nil {
			s.strategy, s.startErr = quickestCopy(s.server.URL("postgres"))
		}
	})
	if s.startErr != nil {
		t.Fatal(s.startErr)
	}
}

// quickestCopy halves the time that a test's database takes. PostgreSQL 14 knows no other way, nor a name for it.
func quickestCopy(url string) (strategy string, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(conn.PgConn().ParameterStatus("server_version"), "14") {
		strategy = " STRATEGY FILE_COPY"
	}
	return strategy, conn.Close(ctx)
}

func (s *sharedPostgres) stop() (err error) {
	if s.server != nil {
		err = s.server.Stop()
	}
	if s.remove != nil {
		s.remove()
	}
	return err
}

func (s *sharedPostgres) clone(t testing.TB, template string) string {
	t.Helper()
	name := fmt.Sprintf("test_%d", s.databases.Add(1))
	s.exec(t, "CREATE DATABASE "+name+" TEMPLATE "+template+s.strategy)
	t.Cleanup(func() { s.exec(t, "DROP DATABASE "+name+" WITH (FORCE)") })
	return s.server.URL(name)
}

func (s *sharedPostgres) exec(t testing.TB, sql string) {
	t.Helper()
	Progress()
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, s.server.URL("postgres"))
	if err == nil {
		_, err = conn.Exec(ctx, sql)
		_ = conn.Close(ctx)
	}
	if err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
}

func migrate(url string) error {
	pool, err := pgxpool.New(context.Background(), url)
	if err != nil {
		return err
	}
	defer pool.Close()
	return migrations.Apply(context.Background(), pool)
}
