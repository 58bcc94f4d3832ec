package cli

import (
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestTheBuiltInDatabaseIsBackedUpAndRestored(t *testing.T) {
	t.Parallel()
	old, fresh, file := testenv.DataDir(t), testenv.DataDir(t), filepath.Join(t.TempDir(), "carteado.dump")
	first := serve(t, "--data-dir", old)
	host, _ := first.table()
	version, before := host.post("kept", reaction), host.match()
	succeeds(t, "backup", "--data-dir", old, file)
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("others can read the backup: %v, %v", info, err)
	}
	host.post("too late", reaction)
	refuses(t, "exists already", "another name", "backup", "--data-dir", old, file)
	refuses(t, "has tables already", "a new --data-dir", "restore", "--data-dir", old, file)
	must(t, first.Stop())
	if dump := succeeds(t, "backup", "--data-dir", old, "-"); !strings.HasPrefix(dump, "\x1f\x8b") {
		t.Errorf("with the server stopped, the backup begins with %.40q", dump)
	}

	whole, err := os.ReadFile(file)
	must(t, err)
	output, err := carteado(t, strings.NewReader(string(whole[:len(whole)-100])), "restore", "--data-dir", fresh, "-")
	if err == nil || !strings.Contains(output, "nothing was restored") {
		t.Errorf("a backup that is cut off gave %v: %s", err, output)
	}
	refuses(t, "holds no Carteado", "--data-dir", "rebuild", "--check", "--data-dir", fresh)
	succeeds(t, "restore", "--data-dir", fresh, file)
	host = host.on(serve(t, "--data-dir", fresh))
	if after := host.match(); after.Version != version || !cmp.Equal(before.Legal, after.Legal) {
		t.Errorf("got %+v, want %+v", after, before)
	}
	if again, next := host.post("kept", reaction), host.post("next", reaction); again != version || next != version+1 {
		t.Errorf("after version %d, an old key got %d and a new one %d", version, again, next)
	}
}

func TestBackupAndRestoreRefuseTheWrongSource(t *testing.T) {
	t.Parallel()
	dir, folder := testenv.DataDir(t), t.TempDir()
	refuses(t, "holds no database", "--data-dir", "backup", "--data-dir", dir, filepath.Join(folder, "dump"))
	refuses(t, "holds no Carteado", "--database-url",
		"backup", "--database-url", testenv.DatabaseURL(t), filepath.Join(folder, "dump"))
	refuses(t, "cannot be written", "another folder",
		"backup", "--database-url", testenv.MigratedURL(t), filepath.Join(folder, "none", "dump"))
	refuses(t, "is no backup", "carteado backup", "restore", "--data-dir", dir, "backup.go")
	for _, path := range []string{dir, folder} {
		if left, _ := os.ReadDir(path); len(left) > 0 {
			t.Errorf("a refusal left %v behind", left)
		}
	}
}

func TestARunningNodeFollowsADatabaseThatGoesBackInTime(t *testing.T) {
	t.Parallel()
	live, restored, file := testenv.MigratedURL(t), testenv.DatabaseURL(t), filepath.Join(t.TempDir(), "dump")
	nats := testenv.NATS(t).URL()
	stale := serve(t, "--database-url", live, "--nats-url", nats)
	other := serve(t, "--database-url", live, "--nats-url", nats)
	host, guest := stale.table()
	succeeds(t, "backup", "--database-url", live+"&pool_max_conns=2", file)
	succeeds(t, "restore", "--database-url", restored, file)
	await := host.follow()
	lost := host.post("first", reaction)
	await("id: " + strconv.Itoa(lost))
	newcomer, _ := stale.table()

	admin := testenv.Connect(t, testenv.DatabaseURL(t))
	for _, statement := range []string{
		"DROP DATABASE " + nameIn(t, live) + " WITH (FORCE)",
		"CREATE DATABASE " + nameIn(t, live) + " TEMPLATE " + nameIn(t, restored),
	} {
		_, err := admin.Exec(t.Context(), statement)
		must(t, err)
	}
	host.Patience, guest.Patience, newcomer.Patience = testenv.Patience, testenv.Patience, testenv.Patience

	// Another move takes the same version, so that only the head tells the cached history from the true one.
	guest.URL = other.URL
	if version := guest.post("another", reaction); version != lost {
		t.Fatalf("the new history is at %d, want %d", version, lost)
	}
	await("event: reset")
	var events openapi.EventList
	must(t, host.Get(t.Context(), host.path+"/events?after="+strconv.Itoa(lost-1), &events))
	if len(events.Items) != 1 || *events.Items[0].Seat != 1 {
		t.Errorf("the node serves the history that was lost: %+v", events.Items)
	}
	if version := host.post("first", reaction); version != lost+1 {
		t.Errorf("the lost move was sent again and got version %d, want %d", version, lost+1)
	}
	request := openapi.MatchRequest{Game: new("pesten"), Seats: 2}
	for want, err := range map[string]error{
		"404 not_found":       newcomer.Get(t.Context(), newcomer.path, new(openapi.Match)),
		"401 unauthenticated": newcomer.Post(t.Context(), "/v1/matches", request, new(openapi.Match)),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("a player from after the backup got %v, want %s", err, want)
		}
	}
	succeeds(t, "rebuild", "--check", "--database-url", live)
}

func nameIn(t *testing.T, databaseURL string) string {
	t.Helper()
	parsed, err := url.Parse(databaseURL)
	must(t, err)
	return parsed.Path[1:]
}
