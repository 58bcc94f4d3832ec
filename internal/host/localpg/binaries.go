package localpg

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	oldestMajor     = 14
	downloadedMajor = 17
	downloadTimeout = 10 * time.Minute
)

// downloads are the releases whose checksums the library pins.
var downloads = map[int]embeddedpostgres.PostgresVersion{
	15: embeddedpostgres.V15, 16: embeddedpostgres.V16, 17: embeddedpostgres.V17, 18: embeddedpostgres.V18,
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// findBinaries picks an installed PostgreSQL that can read the cluster, and downloads one only if there is none.
func (s *Server) findBinaries(ctx context.Context, opts Options) error {
	needed, err := s.home.major()
	if err != nil {
		return err
	}
	if opts.BinDir != "" {
		s.binDir = opts.BinDir
		return nil
	}
	if opts.installed == nil {
		opts.installed = installedDirs
	}
	for _, dir := range opts.installed() {
		if major, err := s.majorIn(ctx, dir); err == nil && (major == needed || needed == 0 && major >= oldestMajor) {
			s.binDir = dir
			return nil
		}
	}
	switch err := s.download(ctx, opts.download, needed); {
	case err == nil:
		return nil
	case needed != 0:
		return fmt.Errorf("the data in %s needs PostgreSQL %d, which is not installed and was not downloaded (%w): "+
			"install that version, or move the data with pg_upgrade", s.home.cluster(), needed, err)
	default:
		return fmt.Errorf("PostgreSQL %d or later is not installed and was not downloaded (%w): "+
			"run `%s`, or pass --database-url",
			oldestMajor, err, installLine())
	}
}

// majorIn asks the PostgreSQL in dir for its version, which also proves that the account can run it.
func (s *Server) majorIn(ctx context.Context, dir string) (int, error) {
	if _, err := os.Stat(filepath.Join(dir, "initdb")); err != nil {
		return 0, err
	}
	out, err := s.account.command(ctx, filepath.Join(dir, "postgres"), "--version").CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("%w: %s", err, lastLines(out))
	}
	found := versionLine.FindSubmatch(out)
	if found == nil {
		return 0, fmt.Errorf("no version in %q", lastLines(out))
	}
	return strconv.Atoi(string(found[1]))
}

// installedDirs lists where binaries may be: PATH, pg_config's answer, then the usual places, newest first.
func installedDirs() []string {
	var dirs []string
	if path, err := exec.LookPath("postgres"); err == nil {
		// Links on PATH often cover only a few of the programs.
		path, err = filepath.EvalSymlinks(path)
		if err == nil {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	if out, err := exec.Command("pg_config", "--bindir").Output(); err == nil {
		dirs = append(dirs, strings.TrimSpace(string(out)))
	}
	for _, pattern := range []string{
		"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/libexec/postgresql*", "/usr/local/pgsql/bin",
		"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin",
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
		"/Applications/Postgres.app/Contents/Versions/*/bin",
	} {
		found, _ := filepath.Glob(pattern)
		slices.Reverse(found)
		dirs = append(dirs, found...)
	}
	return dirs
}

func (s *Server) download(ctx context.Context, provider embeddedpostgres.BinaryProvider, major int) error {
	if major == 0 {
		major = downloadedMajor
	}
	version, pinned := downloads[major]
	if !pinned {
		return fmt.Errorf("version %d is not on offer", major)
	}
	if provider == nil {
		client := &http.Client{Timeout: downloadTimeout}
		provider = embeddedpostgres.DownloadProvider{CacheDir: s.cacheDir(), Client: client}
	}
	s.log.Info("no fitting PostgreSQL is installed; using a download, which is fetched only once", "version", version)
	request := embeddedpostgres.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	got, err := provider.Acquire(ctx, request)
	if err != nil {
		return err
	}
	if got.Release != nil {
		s.cleanups = append(s.cleanups, func() { _ = got.Release() })
	}
	// The library unpacks into CACHE/ENTRY/NAME, for its own user alone.
	if err := s.account.share(filepath.Dir(filepath.Dir(got.Dir))); err != nil {
		return err
	}
	s.binDir = filepath.Join(got.Dir, "bin")
	_, err = s.majorIn(ctx, s.binDir)
	return err
}

// cacheDir is shared by all of a user's data folders, the tests' too.
func (s *Server) cacheDir() string {
	if s.account.lent {
		return "/var/cache/carteado"
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "carteado")
	}
	return filepath.Join(string(s.home), "binaries")
}

func installLine() string {
	for _, way := range [][2]string{
		{"brew", "brew install postgresql@17"},
		{"dnf", "sudo dnf install postgresql-server"},
		{"apk", "sudo apk add postgresql"},
		{"pacman", "sudo pacman -S postgresql"},
	} {
		if _, err := exec.LookPath(way[0]); err == nil || runtime.GOOS == "darwin" {
			return way[1]
		}
	}
	return "sudo apt-get install postgresql"
}
