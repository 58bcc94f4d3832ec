//go:build unix

package localpg_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
)

const victimVariable = "LOCALPG_TEST_VICTIM_DIR"

var quick = map[string]string{"fsync": "off"}

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimVariable); dir != "" {
		server, err := localpg.Start(context.Background(), localpg.Options{Dir: dir, Settings: quick})
		if err != nil {
			panic(err)
		}
		fmt.Println(server.URL(localpg.Database))
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	testenv.Main(m)
}

func TestOneFolderThroughItsLife(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	server := start(t, localpg.Options{Dir: dir})
	url := server.URL(localpg.Database)
	ask(t, url, `CREATE TABLE moves AS SELECT 'kept' AS move`)

	t.Run("it is durable and private", func(t *testing.T) {
		got := ask(t, url, `SELECT current_setting('fsync') || '/' || current_setting('listen_addresses')`)
		if got != "on/" {
			t.Errorf("fsync/listen_addresses = %q", got)
		}
		info, err := os.Stat(ask(t, url, `SHOW unix_socket_directories`))
		if err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("the socket's folder: %v, %v", info, err)
		}
	})
	t.Run("its log grows in steps that hold no commit up for long, to the usual size", func(t *testing.T) {
		got := ask(t, url, `SELECT current_setting('wal_segment_size') || '/' || current_setting('max_wal_size')`)
		if got != "2MB/1GB" {
			t.Errorf("wal_segment_size/max_wal_size = %q", got)
		}
	})
	t.Run("its own tools reach it by RunningURL", func(t *testing.T) {
		running, _ := localpg.RunningURL(dir)
		dump, err := exec.Command(server.Binary("pg_dump"), running).CombinedOutput()
		if err != nil || !strings.Contains(string(dump), "kept") {
			t.Errorf("pg_dump %s: %v\n%s", running, err, dump)
		}
	})
	t.Run("a second server is refused and harms nothing", func(t *testing.T) {
		wantRefusal(t, localpg.Options{Dir: dir}, "another server is using")
		wantKept(t, url)
	})
	t.Run("a crash loses nothing", func(t *testing.T) {
		must(t, server.Crash())
		if _, running := localpg.RunningURL(dir); running {
			t.Error("still running after the crash")
		}
		must(t, server.Restart(t.Context()))
		wantKept(t, url)
	})
	t.Run("it comes back by itself when killed", func(t *testing.T) {
		killed := postmasterPID(t, dir)
		must(t, syscall.Kill(killed, syscall.SIGKILL))
		testenv.Eventually(t, "PostgreSQL is back", func() bool {
			_, err := query(url, `SELECT ''`)
			return err == nil && postmasterPID(t, dir) != killed
		})
		wantKept(t, url)
	})
	t.Run("a pid file that names another living process is ignored", func(t *testing.T) {
		pidFile := filepath.Join(dir, "postgres", "data", "postmaster.pid")
		text, err := os.ReadFile(pidFile)
		must(t, err)
		must(t, server.Stop())
		_, rest, _ := strings.Cut(string(text), "\n")
		must(t, os.WriteFile(pidFile, fmt.Appendf(nil, "%d\n%s", os.Getpid(), rest), 0o644))
		wantKept(t, start(t, localpg.Options{Dir: dir}).URL(localpg.Database))
	})
}

func TestPostgresEndsWhenItsServerIsKilled(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	victim := startVictim(t, dir)
	must(t, victim.Kill())
	testenv.Eventually(t, "PostgreSQL has stopped", func() bool {
		_, running := localpg.RunningURL(dir)
		return !running
	})
	wantKept(t, start(t, localpg.Options{Dir: dir, Settings: quick}).URL(localpg.Database))
}

func TestAPostgresLeftRunningIsReplaced(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	server := start(t, localpg.Options{Dir: dir, Settings: quick})
	ask(t, server.URL(localpg.Database), `CREATE TABLE moves AS SELECT 'kept' AS move`)
	must(t, server.Stop())

	home := filepath.Join(dir, "postgres")
	orphan := exec.Command(server.Binary("postgres"),
		"-D", home+"/data", "-k", home+"/run", "-p", "5432", "-h", "", "-F")
	orphan.Dir = "/"
	if info, err := os.Stat(home + "/data"); err == nil && os.Geteuid() == 0 {
		owner := info.Sys().(*syscall.Stat_t)
		orphan.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}
	}
	must(t, orphan.Start())
	t.Cleanup(func() { _ = orphan.Process.Signal(syscall.SIGQUIT) })
	testenv.Eventually(t, "PostgreSQL runs", func() bool { _, running := localpg.RunningURL(dir); return running })

	wantKept(t, start(t, localpg.Options{Dir: dir, Settings: quick}).URL(localpg.Database))
	must(t, orphan.Wait())
}

func TestAFolderTooLongOrOddForASocketStillWorks(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testenv.DataDir(t), "Application Support, d'Ana", strings.Repeat("long", 30))
	server := start(t, localpg.Options{Dir: dir, Settings: quick})
	url, _ := localpg.RunningURL(dir)
	socketDir := ask(t, url, `SHOW unix_socket_directories`)
	must(t, server.Stop())
	if _, err := os.Stat(socketDir); err == nil {
		t.Errorf("%s was left behind", socketDir)
	}
}

func TestRootIsToldWhenPostgresCannotEnterTheFolder(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root lends PostgreSQL another account")
	}
	private := filepath.Join(testenv.DataDir(t), "private")
	must(t, os.MkdirAll(private, 0o700))
	wantRefusal(t, localpg.Options{Dir: filepath.Join(private, "data")}, "cannot enter")
}

func TestADamagedClusterIsNeverOverwritten(t *testing.T) {
	dir := testenv.DataDir(t)
	file := writeInCluster(t, dir, "precious", "moves")
	wantRefusal(t, localpg.Options{Dir: dir}, "restore it from a backup")
	if _, err := os.Stat(file); err != nil {
		t.Error(err)
	}
}

// startVictim runs a server in another process, with one table in it.
func startVictim(t *testing.T, dir string) *os.Process {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+dir), os.Stderr
	_, err := victim.StdinPipe()
	must(t, err)
	out, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	t.Cleanup(func() { _, _ = victim.Process.Kill(), victim.Wait() })
	url, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	ask(t, strings.TrimSpace(url), `CREATE TABLE moves AS SELECT 'kept' AS move`)
	return victim.Process
}

func start(t *testing.T, opts localpg.Options) *localpg.Server {
	t.Helper()
	opts.Logger = testenv.Logger(t)
	server, err := localpg.Start(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, server.Stop()) })
	return server
}

func wantRefusal(t *testing.T, opts localpg.Options, parts ...string) {
	t.Helper()
	opts.Logger = testenv.Logger(t)
	server, err := localpg.Start(t.Context(), opts)
	if err == nil {
		t.Fatalf("it started (and stopped: %v)", server.Stop())
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %q, want one line with %q", err, part)
		}
	}
}

func wantKept(t *testing.T, url string) {
	t.Helper()
	if got := ask(t, url, `SELECT move FROM moves`); got != "kept" {
		t.Errorf("the row is %q", got)
	}
}

func ask(t *testing.T, url, sql string) string {
	t.Helper()
	answer, err := query(url, sql)
	must(t, err)
	return answer
}

func query(url, sql string) (answer string, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer func() { _ = conn.Close(ctx) }()
	rows, _ := conn.Query(ctx, sql)
	_, err = pgx.ForEachRow(rows, []any{&answer}, func() error { return nil })
	return answer, err
}

func postmasterPID(t *testing.T, dir string) int {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "postgres", "data", "postmaster.pid"))
	must(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(text))[0])
	must(t, err)
	return pid
}

func writeInCluster(t *testing.T, dir, name, content string) string {
	t.Helper()
	file := filepath.Join(dir, "postgres", "data", name)
	must(t, os.MkdirAll(filepath.Dir(file), 0o755))
	must(t, os.WriteFile(file, []byte(content), 0o644))
	return file
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
