package api_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

var release = flag.String("release", "", "record the fixtures of a release under this name")

func TestRecordRelease(t *testing.T) {
	if *release == "" {
		t.Skip("it only runs with -release NAME")
	}
	dir, postgres := filepath.Join(releases, *release), testenv.OwnPostgres(t)
	check(t, os.Mkdir(dir, 0o755))
	s := newSignInServer(t, func(c *apitest.Config) { c.Node.DatabaseURL = postgres.URL(localpg.Database) })
	players := []*apitest.Client{s.Guest("Ana"), s.Guest("João"), s.Guest("Daniël")}
	ana := players[0]
	recorded, paths := recording{Answers: map[string]any{}}, recordAccount(t, s, players)

	for game, rules := range map[string]string{
		"pesten":    `"preset": "mau-mau", "rules": {"hand_size": 4}`,
		"perrengue": fmt.Sprintf(`"decks": ["builtin", %q]`, uploadDeck(ana, "?name=Goats", goatDeck).ID),
	} {
		request := fmt.Sprintf(`{"game": %q, "seats": 3, %s}`, game, rules)
		finished, open := s.Table(request, players...), s.Table(request, players...)
		finished.Finish()
		check(t, os.WriteFile(filepath.Join(dir, game+".replay.json"),
			append(ana.Get(finished.Path+"/replay").Body, '\n'), 0o644))
		for range 3 {
			open.Step()
		}
		ana.Command(open.ID, cheer, "Idempotency-Key", open.Path).Want(http.StatusOK)
		recorded.Open = append(recorded.Open, open.Path)
		paths = append(paths, finished.Path+"/replay", finished.Path+"/frames?seat=all", share(ana, finished, nil),
			open.Path, open.Path+"/events")
	}
	awaitSettled(t, s.Server)
	for _, path := range paths {
		recorded.Answers[path] = apitest.As[any](ana.Get(path), http.StatusOK)
	}
	for _, player := range players {
		recorded.Players = append(recorded.Players, openapi.SignIn{RefreshToken: player.RefreshToken})
	}
	recorded.At = time.Now()
	s.Stop()

	answers, err := json.Marshal(recorded, json.Deterministic(true))
	check(t, err)
	writeZipped(t, dir+"/recording.json.gz", answers)
	writeZipped(t, dir+"/database.sql.gz", dump(t, postgres))
	writeZipped(t, dir+"/openapi.yaml.gz", []byte(openapi.Spec))
}

// dump leaves out the private keys, which must not go into the repository. A server makes new ones.
func dump(t *testing.T, postgres *localpg.Server) []byte {
	sql, err := exec.Command(postgres.Binary("pg_dump"), "--rows-per-insert=500", "--no-owner",
		"--exclude-table-data=signing_keys", "--exclude-table-data=vapid_key", postgres.URL(localpg.Database)).Output()
	check(t, err)
	forPsqlOnly := regexp.MustCompile(`(?m)^\\(un)?restrict .*$`)
	return forPsqlOnly.ReplaceAll(sql, nil)
}

func writeZipped(t *testing.T, path string, data []byte) {
	var zipped bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	check(t, err)
	_, _ = zipper.Write(data)
	check(t, zipper.Close())
	check(t, os.WriteFile(path, zipped.Bytes(), 0o644))
}

// recordAccount gives the first player some of everything that is not a match, and returns where it shows.
func recordAccount(t *testing.T, s *signInServer, players []*apitest.Client) (paths []string) {
	ana := players[0]
	linkTo(ana, s.mailed("ana@example.com")).Want(http.StatusOK)
	befriend(ana, players[1])
	ana.Do(http.MethodPatch, "/v1/me", `{"settings": {"time_zone": "Europe/Amsterdam"}}`).Want(http.StatusOK)
	ana.Do(http.MethodPut, "/v1/me/blocks/"+s.Guest("Troll").Player.ID.String(), nil).Want(http.StatusNoContent)
	ana.Do(http.MethodPut, "/v1/me/devices/phone", routeTable["registerDevice"].body).Want(http.StatusOK)
	ana.Post("/v1/me/rule-sets", ruleSetBody).Want(http.StatusCreated)
	giveUp(ratedTable(t, "pesten", ana, players[1]), players[1])
	ana.Create(twoSeats)
	return []string{
		"/v1/me", "/v1/me/identities", "/v1/me/friends", "/v1/me/blocks", "/v1/me/devices", "/v1/me/rule-sets",
		"/v1/me/stats",
		"/v1/me/matches", "/v1/decks", "/v1/games/pesten/leaderboard",
	}
}
