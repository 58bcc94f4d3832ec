// Package testenv gives tests a real PostgreSQL and a real NATS, with nothing to set up first.
package testenv

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/carteado/carteado/internal/host/datadir"
	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/testing/faultproxy"
)

const folderPrefix = "carteado-test-"

var underMain bool

// Main runs a package's tests, stops the PostgreSQL that they shared, and fails if one hangs or leaves a goroutine:
//
//	func TestMain(m *testing.M) { testenv.Main(m) }
func Main(m *testing.M) {
	underMain = true
	flag.Parse()
	watching, stop := context.WithCancel(context.Background())
	if !benchmarking() {
		go watch(watching, silence, reportHang)
	}
	code := m.Run()
	stop()
	for _, remove := range built.removals {
		remove()
	}
	if err := shared.stop(); err != nil {
		fmt.Fprintln(os.Stderr, "testenv:", err)
		code = 1
	}
	if code == 0 {
		http.DefaultClient.CloseIdleConnections()
		// A cache's janitor ends only when its cache is collected.
		janitor := goleak.IgnoreAnyFunction("github.com/maypok86/otter/v2.periodicCleanUp[...]")
		if err := goleak.Find(janitor); err != nil {
			fmt.Fprintln(os.Stderr, "testenv:", err)
			code = 1
		}
	}
	os.Exit(code)
}

func benchmarking() bool { return flag.Lookup("test.bench").Value.String() != "" }

// DataDir is a new data folder, removed at cleanup. Unlike t.TempDir, root's PostgreSQL can enter it.
func DataDir(t testing.TB) string {
	t.Helper()
	dir, remove, err := newFolder()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(remove)
	return filepath.Join(dir, "data")
}

// newFolder makes a temporary folder and holds its lock, which tells it from those that a killed test binary left.
func newFolder() (dir string, remove func(), err error) {
	Progress()
	sweep()
	dir, err = os.MkdirTemp("/tmp", folderPrefix)
	if err != nil {
		return "", nil, err
	}
	release, err := datadir.Lock(dir)
	if err != nil {
		return "", nil, err
	}
	return dir, func() {
		_ = os.RemoveAll(dir)
		release()
	}, nil
}

var sweep = sync.OnceFunc(func() {
	dirs, _ := filepath.Glob("/tmp/" + folderPrefix + "*")
	for _, dir := range dirs {
		// A young folder may be about to get its lock.
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || time.Since(info.ModTime()) < time.Minute {
			continue
		}
		if release, err := datadir.Lock(dir); err == nil {
			_ = os.RemoveAll(dir)
			release()
		}
	}
})

// NATS starts a NATS server with JetStream on a loopback port, for this test alone.
func NATS(t testing.TB) *localnats.Server {
	t.Helper()
	server, err := localnats.Start(localnats.Options{Dir: t.TempDir(), Listen: "127.0.0.1:0", Logger: Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return server
}

// Proxy puts a breakable loopback proxy in front of PostgreSQL, NATS or an HTTP server.
func Proxy(t testing.TB, targetURL string) *faultproxy.Proxy {
	t.Helper()
	proxy, err := faultproxy.Start(targetURL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(proxy.Close)
	return proxy
}

// Logger writes to the test's output, and falls silent when the test has ended. Benchmarks get only warnings and
// errors.
func Logger(t testing.TB) *slog.Logger {
	level := slog.LevelInfo
	if _, benchmark := t.(*testing.B); benchmark {
		level = slog.LevelWarn
	}
	out := &output{t: t}
	t.Cleanup(out.close)
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level}))
}

type output struct {
	mu sync.Mutex
	t  testing.TB // nil once the test has ended, when writing would panic
}

func (o *output) Write(line []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.t == nil {
		return len(line), nil
	}
	return o.t.Output().Write(line)
}

func (o *output) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.t = nil
}
