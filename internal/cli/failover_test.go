//go:build unix

package cli

import (
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func clusterOf(t *testing.T, admin *pgxpool.Pool) (dir string) {
	t.Helper()
	must(t, admin.QueryRow(t.Context(), `SHOW data_directory`).Scan(&dir))
	return dir
}

// giveTo hands a file or a folder to the owner of a cluster, who is another account when the tests run as root.
func giveTo(t *testing.T, cluster, dir string) {
	t.Helper()
	info, err := os.Stat(cluster)
	must(t, err)
	owner := info.Sys().(*syscall.Stat_t)
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		return os.Chown(path, int(owner.Uid), int(owner.Gid))
	}))
}

func TestAFailoverToASynchronousStandbyLosesNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	primary, dir := testenv.OwnPostgres(t), testenv.DataDir(t)
	admin, replication := testenv.Connect(t, primary.URL("postgres")), testenv.Proxy(t, primary.URL("postgres"))
	copied := filepath.Join(dir, "postgres", "data")
	must(t, os.MkdirAll(filepath.Dir(copied), 0o711))
	out, err := subprocess.Command(primary.Binary("pg_basebackup"), "--dbname", replication.URL(), "--pgdata", copied,
		"--write-recovery-conf", "--checkpoint=fast", "--no-sync").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	giveTo(t, clusterOf(t, admin), copied)
	standby, err := localpg.Start(t.Context(), localpg.Options{
		Dir: dir, Logger: testenv.Logger(t), Settings: map[string]string{"fsync": "off"},
	})
	must(t, err)
	t.Cleanup(func() { _ = standby.Stop() })
	holds := func(query string) (yes bool) {
		must(t, admin.QueryRow(t.Context(), query).Scan(&yes))
		return yes
	}
	_, err = admin.Exec(t.Context(), `ALTER SYSTEM SET synchronous_standby_names = '*'`)
	must(t, err)
	holds(`SELECT pg_reload_conf()`)
	testenv.Eventually(t, "the standby is synchronous", func() bool {
		return holds(`SELECT count(*) = 1 FROM pg_stat_replication WHERE sync_state = 'sync'`)
	})

	addressOf := func(s *localpg.Server) string {
		parsed, err := url.Parse(testenv.Proxy(t, s.URL("")).URL())
		must(t, err)
		return parsed.Host
	}
	hosts := addressOf(standby) + "," + addressOf(primary)
	both := "postgres://carteado@" + hosts + "/carteado?sslmode=disable&target_session_attrs=read-write"
	s := serve(t, "--database-url", both, "--no-rate-limit", "--log-level", "warn")
	seated, _ := s.table()
	mover, other := s.table()
	if len(mover.match().Legal) == 0 {
		mover = other
	}
	acknowledged, move := mover.post("safe", reaction), mover.match().Legal[0]

	// The node gives up waiting for the standby, and that leaves the move committed on the primary alone.
	replication.Cut()
	if _, err := mover.try("unsafe", move); err == nil {
		t.Fatal("a move was acknowledged that the standby lacks")
	}
	testenv.Eventually(t, "the primary shows the move", func() bool { return mover.match().Version > acknowledged })
	retried, accept := make(chan error, 2), "/v1/invites/"+*seated.match().InviteCode+"/accept"
	go func() { _, err := mover.try("unsafe", move); retried <- err }()
	// Another "already done".
	go func() { retried <- seated.Post(t.Context(), accept, struct{}{}, new(openapi.Match)) }()
	testenv.Eventually(t, "the retries wait for the standby", func() bool {
		const waiting = `SELECT count(*) = 2 FROM pg_stat_activity
			WHERE wait_event = 'SyncRep' AND query LIKE '%KEY SHARE'`
		return len(retried) > 0 || holds(waiting)
	})
	must(t, primary.Crash())
	for range 2 {
		if testenv.Receive(t, "a retry's answer", retried) == nil {
			t.Fatal("a retry was acknowledged that the standby lacks")
		}
	}

	_, err = testenv.Connect(t, standby.URL("postgres")).Exec(t.Context(), `SELECT pg_promote()`)
	must(t, err)
	mover.Patience = testenv.Patience
	safe := mover.post("safe", reaction)
	unsafe := mover.post("unsafe", move)
	if safe != acknowledged || unsafe <= safe || mover.match().Version != unsafe {
		t.Errorf("after the failover the moves have the versions %d and %d, want %d and a later one",
			safe, unsafe, acknowledged)
	}
}
