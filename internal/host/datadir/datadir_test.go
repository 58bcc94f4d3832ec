package datadir_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/host/datadir"
)

func TestASecondServerIsRefusedUntilTheFirstLetsGo(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet", "there")
	release, err := datadir.Lock(dir)
	if err != nil {
		t.Fatal(err)
	}
	_, err = datadir.Lock(dir)
	want := "another server is using the data folder " + dir
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("second lock: %v", err)
	}
	release()
	release, err = datadir.Lock(dir)
	if err != nil {
		t.Fatalf("after the release: %v", err)
	}
	release()
	if info, err := os.Stat(dir); err != nil || info.Mode()&0o066 != 0 {
		t.Errorf("others can read or write the folder: %v, %v", info.Mode(), err)
	}
}

func TestAFileIsNoDataFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := datadir.Lock(file); err == nil || !strings.Contains(err.Error(), "--data-dir") {
		t.Fatalf("got %v, want the mend", err)
	}
}

func TestTheDefaultIsInTheUsersHomeExceptForRoot(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", "/home/ana/data")
	want := "/home/ana/data/carteado"
	if os.Geteuid() == 0 {
		want = "/var/lib/carteado"
	}
	if got := datadir.Default(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
