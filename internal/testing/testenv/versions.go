package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/carteado/carteado/internal/host/localpg"
)

// PostgresVersions starts a PostgreSQL from each bin folder that CARTEADO_TEST_POSTGRES lists, as PATH does. Without
// that variable, or under -short, it starts only the usual one.
func PostgresVersions(t testing.TB) []*localpg.Server {
	t.Helper()
	defer outlast()()
	folders := filepath.SplitList(os.Getenv("CARTEADO_TEST_POSTGRES"))
	if len(folders) == 0 || testing.Short() {
		folders = []string{""}
	}
	var servers []*localpg.Server
	for _, folder := range folders {
		server, err := localpg.Start(t.Context(), localpg.Options{
			Dir: DataDir(t), Logger: Logger(t), BinDir: folder, Settings: map[string]string{"fsync": "off"},
		})
		if err != nil {
			t.Fatalf("%s: %v", folder, err)
		}
		t.Cleanup(func() { _ = server.Stop() })
		servers = append(servers, server)
	}
	return servers
}
