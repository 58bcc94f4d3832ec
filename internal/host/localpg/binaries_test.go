//go:build unix

package localpg_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// mirror is the real downloader, pointed at a local server.
func mirror(t *testing.T, serve http.HandlerFunc) embeddedpostgres.DownloadProvider {
	t.Helper()
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	return embeddedpostgres.DownloadProvider{BaseURL: server.URL, CacheDir: t.TempDir(), Client: server.Client()}
}

func TestADownloadWithAnotherChecksumIsRefused(t *testing.T) {
	t.Parallel()
	download := mirror(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, "postgresql-17.") {
			t.Errorf("asked for %s", r.URL.Path)
		}
		fmt.Fprint(w, "not the pinned archive")
	})
	options := localpg.Options{Dir: testenv.DataDir(t)}.WithNothingInstalled(download)
	wantRefusal(t, options, "SHA-256 mismatch", "postgresql", "--database-url")
	if left, _ := filepath.Glob(filepath.Join(download.CacheDir, "*", "*")); len(left) > 0 {
		t.Errorf("unpacked %v", left)
	}
}

func TestWithNoBinariesAndNoDownloadTheErrorGivesTheInstallLine(t *testing.T) {
	opts := localpg.Options{Dir: testenv.DataDir(t)}.WithNothingInstalled(mirror(t, http.NotFound))
	wantRefusal(t, opts, "is not installed", "HTTP 404", "run `")
}

func TestDataOfAnotherMajorVersionNamesTheVersion(t *testing.T) {
	dir := testenv.DataDir(t)
	writeInCluster(t, dir, "PG_VERSION", "99\n")
	options := localpg.Options{Dir: dir}.WithDownload(mirror(t, http.NotFound))
	wantRefusal(t, options, "needs PostgreSQL 99", "pg_upgrade")
}

// No local server can serve an archive with the pinned checksum, so this stands in for what the downloader leaves:
// programs in a folder that only the downloading user can enter.
func TestDownloadedBinariesRun(t *testing.T) {
	t.Parallel()
	unpacked := filepath.Join(testenv.DataDir(t), "entry", "postgresql")
	downloads := 0
	download := embeddedpostgres.ProviderFunc(func(
		context.Context, embeddedpostgres.BinaryRequest,
	) (*embeddedpostgres.Installation, error) {
		downloads++
		return &embeddedpostgres.Installation{Dir: unpacked}, nil
	})
	usual := testenv.OwnPostgres(t)
	must(t, os.MkdirAll(filepath.Join(unpacked, "bin"), 0o700))
	for _, name := range []string{"postgres", "initdb"} {
		script := fmt.Sprintf("#!/bin/sh\nexec '%s' \"$@\"\n", usual.Binary(name))
		must(t, os.WriteFile(filepath.Join(unpacked, "bin", name), []byte(script), 0o700))
	}

	server := start(t, localpg.Options{Dir: testenv.DataDir(t), Settings: quick}.WithNothingInstalled(download))
	got := ask(t, server.URL(localpg.Database), `SELECT current_database()`)
	if got != localpg.Database || downloads != 1 {
		t.Errorf("database %q after %d downloads", got, downloads)
	}
}
