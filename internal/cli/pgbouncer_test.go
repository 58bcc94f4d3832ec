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
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/demo"
)

// pgbouncer returns a database's URL through a pooler in transaction mode, with so few connections that every
// client meets another's.
func pgbouncer(t *testing.T, databaseURL string) string {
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
		playing.Go(func() error { return demo.Play(t.Context(), nodes[i].URL, demo.Options{Game: game}, io.Discard) })
	}
	must(t, playing.Wait())
	nodes[0].awaitFigure("carteado_outbox_lag_seconds", is(0))
	succeeds(t, "rebuild", "--check", "--database-url", database)
	succeeds(t, "ratings", "rebuild", "--database-url", database)
	refuses(t, "through a pooler", "--database-url", "backup", "--database-url", database, "-")
	for _, n := range nodes {
		if log, _ := os.ReadFile(n.log); bytes.Contains(log, []byte("SQLSTATE")) {
			t.Errorf("a background job failed:\n%s", log)
		}
	}
}
