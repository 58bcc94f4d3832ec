package testenv

import (
	"sync"
	"testing"

	"github.com/carteado/carteado/internal/testing/subprocess"
)

// built is the programs that the test binary has compiled, by package.
var built = struct {
	sync.Mutex
	paths    map[string]string
	removals []func()
}{paths: map[string]string{}}

// Program compiles a main package, once for all of a package's tests, and returns its path. Under -short,
// it skips the test.
func Program(t testing.TB, pkg string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds a program and runs it")
	}
	defer outlast()()
	built.Lock()
	defer built.Unlock()
	if built.paths[pkg] == "" {
		dir, remove, err := newFolder()
		if err != nil {
			t.Fatal(err)
		}
		built.removals = append(built.removals, remove)
		built.paths[pkg], err = subprocess.Build(t.Context(), dir, pkg)
		if err != nil {
			t.Fatal(err)
		}
	}
	return built.paths[pkg]
}
