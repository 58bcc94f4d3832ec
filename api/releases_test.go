package api_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/rebuild"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// A folder in here is what one release stored and answered. It is never changed again.
const releases = "testdata/releases"

// recording is what goes with a release's database dump.
type recording struct {
	At      time.Time
	Players []openapi.SignIn
	// Paths of matches that seat the players in order; the first cheered in each, with its path as the key.
	Open    []string
	Answers map[string]any // to the first player, by path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unzip(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.Open(path)
	check(t, err)
	defer file.Close()
	reader, err := gzip.NewReader(file)
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	return data
}

func eachRelease(t *testing.T, pattern string, test func(t *testing.T, path string)) {
	t.Parallel()
	paths, _ := filepath.Glob(filepath.Join(releases, pattern))
	if len(paths) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(path, releases+"/"), func(t *testing.T) { test(t, path) })
	}
}

func TestEveryReleasesReplaysStillHold(t *testing.T) {
	eachRelease(t, "*/*.replay.json", func(t *testing.T, path string) {
		data, err := os.ReadFile(path)
		check(t, err)
		same(t, "game", verifyDocument(t, data).Match.Terms.Game+".replay.json", filepath.Base(path))
	})
}

func TestEveryReleasesDatabaseOpensWholeAndPlaysOn(t *testing.T) {
	eachRelease(t, "*/recording.json.gz", func(t *testing.T, file string) {
		var recorded recording
		check(t, json.Unmarshal(unzip(t, file), &recorded))
		s := restore(t, filepath.Dir(file), recorded.At)
		players := signInAgain(s, recorded.Players)

		for path, then := range recorded.Answers {
			wantKept(t, path, then, apitest.As[any](players[0].Get(path), http.StatusOK))
		}
		wantRowsFollowEvents(t, s)
		wantOldMatchesInRecords(t, s)
		stored := s.CountEvents("")
		for _, path := range recorded.Open {
			players[0].Post(path+"/commands", cheer, "Idempotency-Key", path).Want(http.StatusOK)
		}
		same(t, "events after a retry", s.CountEvents(""), stored)
		for _, path := range recorded.Open {
			finishAndVerify(t, path, players)
		}
	})
}

// restore starts a server on a folder's dump, with its clock set back to when that was made.
func restore(t *testing.T, dir string, at time.Time) *apitest.Server {
	t.Helper()
	url := testenv.DatabaseURL(t)
	_, err := testenv.Connect(t, url).Exec(t.Context(), string(unzip(t, dir+"/database.sql.gz")))
	check(t, err)
	began := time.Now()
	return apitest.New(t, func(c *apitest.Config) {
		c.Node.DatabaseURL = url
		c.Node.Now = func() time.Time { return at.Add(time.Since(began)) }
	})
}

func signInAgain(s *apitest.Server, recorded []openapi.SignIn) (players []*apitest.Client) {
	for _, signIn := range recorded {
		player := s.Nobody()
		refreshWith(s, signIn.RefreshToken).Want(http.StatusOK).Into(&player.SignIn)
		players = append(players, player)
	}
	return players
}

func wantRowsFollowEvents(t *testing.T, s *apitest.Server) {
	t.Helper()
	_, err := s.Rebuild.Run(t.Context(), false, func(f rebuild.Finding) {
		t.Errorf("a row does not follow from its events: %+v", f)
	})
	check(t, err)
}

func wantOldMatchesInRecords(t *testing.T, s *apitest.Server) {
	t.Helper()
	const count = `SELECT coalesce(sum(won + lost + drawn), 0) FROM records`
	awaitSettled(t, s)
	check(t, s.Ratings.RecordOld(t.Context()))
	recorded := s.Count(count)
	rebuildRatings(t, s)
	if rebuilt := s.Count(count); recorded == 0 || recorded != rebuilt {
		t.Errorf("the records hold %d encounters, and after a rebuild %d", recorded, rebuilt)
	}
}

func finishAndVerify(t *testing.T, path string, players []*apitest.Client) {
	t.Helper()
	match := apitest.As[openapi.Match](players[0].Get(path), http.StatusOK)
	table := &apitest.Table{ID: match.ID, Path: path, Players: players}
	table.Finish()
	verify(t, players[0].Get(path+"/replay"))
}

// wantKept lets an answer gain fields, and lets the server's own sentences and links change.
func wantKept(t *testing.T, where string, then, now any) {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range then {
			narration := name == "text" && then["version"] != nil
			if !narration && name != "hint" && name != "rule_changes" && !strings.HasSuffix(name, "url") {
				wantKept(t, where+"."+name, value, fields[name])
			}
		}
	case []any:
		items, _ := now.([]any)
		same(t, where+" length", len(items), len(then))
		for i := range min(len(items), len(then)) {
			wantKept(t, fmt.Sprintf("%s[%d]", where, i), then[i], items[i])
		}
	default:
		same(t, where, now, then)
	}
}
