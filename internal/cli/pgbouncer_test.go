package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/demo"
)

// pgbouncer returns a database's URL through a pooler in transaction mode, with so few connections that every
// client meets another's.
func pgbouncer(t *testing.T, databaseURL string, settings ...string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
		if err != nil {
			t.Skip("PgBouncer is not installed: apt-get install pgbouncer, or brew install pgbouncer")
		}
	}
	// Over TCP, since it may not enter the socket's folder.
	behind, err := url.Parse(testenv.Proxy(t, databaseURL).URL())
	must(t, err)
	address, file := freeAddress(t), filepath.Join(t.TempDir(), "pgbouncer.ini")
	host, port, _ := net.SplitHostPort(address)
	config := fmt.Sprintf(`[databases]
pooled = host=%s port=%s dbname=%s user=%s
[pgbouncer]
listen_addr = %s
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`, behind.Hostname(), behind.Port(), nameIn(t, databaseURL), behind.User.Username(), host, port)
	for _, setting := range settings {
		config += setting + "\n"
	}
	if os.Geteuid() == 0 {
		config += "user = nobody\n"
	}
	must(t, os.WriteFile(file, []byte(config), 0o600))
	pooled := "postgres://anyone@" + address + "/pooled"
	start(t, func(ctx context.Context) error {
		conn, err := pgconn.Connect(ctx, pooled)
		if err != nil {
			return err
		}
		return conn.Close(ctx)
	}, program, file)
	return pooled
}

func TestTwoNodesWorkThroughPgBouncerInTransactionMode(t *testing.T) {
	t.Parallel()
	database, nats := pgbouncer(t, testenv.DatabaseURL(t)), testenv.NATS(t).URL()
	flags := []string{"--database-url", database, "--nats-url", nats, "--log-level", "warn", "--no-rate-limit"}
	nodes := []*server{serve(t, flags...), serve(t, flags...)}
	var playing errgroup.Group
	for i, game := range []string{"pesten", "perrengue"} {
		playing.Go(func() error {
			return demo.Play(t.Context(), builtIn.Games, nodes[i].URL, demo.Options{Game: game}, io.Discard)
		})
	}
	must(t, playing.Wait())
	nodes[0].awaitFigure("carteado_outbox_lag_seconds", is(0))
	succeeds(t, "rebuild", "--check", "--database-url", database)
	succeeds(t, "ratings", "rebuild", "--database-url", database)

	file, restored := filepath.Join(t.TempDir(), "backup"), pgbouncer(t, testenv.DatabaseURL(t))
	succeeds(t, "backup", "--database-url", database, file)
	succeeds(t, "restore", "--database-url", restored, file)
	output := succeeds(t, "rebuild", "--check", "--database-url", restored)
	if !strings.Contains(output, "Matches replayed: 2.") {
		t.Errorf("after a backup and a restore through the pooler: %s", output)
	}
	nodes[0].table() // the backup left nothing in the sessions that it shared with the nodes
	for _, n := range nodes {
		if log, _ := os.ReadFile(n.log); bytes.Contains(log, []byte("SQLSTATE")) {
			t.Errorf("a background job failed:\n%s", log)
		}
	}
}

func TestAMigrationKeepsItsLockPastPgBouncersIdleTransactionTimeout(t *testing.T) {
	t.Parallel()
	direct := testenv.DatabaseURL(t)
	succeeds(t, "restore", "--database-url", direct, release1Backup)
	pool, pooled := testenv.Connect(t, direct), pgbouncer(t, direct, "idle_transaction_timeout = 3")
	obstacle, err := pool.Begin(t.Context())
	must(t, err)
	defer obstacle.Rollback(t.Context())
	_, err = obstacle.Exec(t.Context(), `LOCK TABLE apple_grants`) // migration 3 adds an index to it
	must(t, err)
	migrating := subprocess.Command(testenv.Program(t, subprocess.Carteado), "rebuild", "--database-url", pooled)
	must(t, migrating.Start())
	testenv.AwaitBlocked(t, pool, 1)

	// Once the pooler has ended a younger transaction, the migration has outlasted the timeout.
	idle, err := pgconn.Connect(t.Context(), pooled)
	must(t, err)
	defer func() { _ = idle.Close(t.Context()) }()
	must(t, idle.Exec(t.Context(), `BEGIN`).Close())
	if _, err := idle.ReceiveMessage(t.Context()); err == nil || !strings.Contains(err.Error(), "idle transaction") {
		t.Fatalf("the idle transaction got %v", err)
	}
	if !holds(t, pool, `SELECT count(*) = 1 FROM pg_locks JOIN pg_database d ON d.oid = database
		WHERE locktype = 'advisory' AND granted AND datname = current_database()`) {
		t.Error("the migration goes on without its lock")
	}
	must(t, obstacle.Rollback(t.Context()))
	must(t, migrating.Wait())
}
