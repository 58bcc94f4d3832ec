package api_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func share(c *apitest.Client, table *apitest.Table, body any) (path string) {
	return "/v1/shared/" + *apitest.As[openapi.Sharing](c.Post(table.Path+"/share", body), http.StatusCreated).Token
}

func forkAt(version, seat int) openapi.ForkRequest {
	return openapi.ForkRequest{Version: version, Seat: seat}
}

func TestLiveMatchCanBeNeitherSharedForkedNorPlayedAgain(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	for path, body := range map[string]any{"/share": nil, "/forks": forkAt(5, 1), "/rematch": nil} {
		table.Players[0].Post(table.Path+path, body).WantProblem(http.StatusConflict, "match_not_finished")
	}
}

func TestLinkNeedsNoSignInAndCanBeWithdrawn(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	table.Finish()
	ana, visitor := table.Players[0], s.Nobody()
	link := share(ana, table, nil)
	same(t, "a second link", share(ana, table, nil), link)
	if report := verify(t, visitor.Get(link+"/replay")); !strings.Contains(report.String(), "scripted") {
		t.Errorf("the report hides the scripted deal: %s", report)
	}
	paths := []string{link, link + "/frames", link + "/replay"}
	for _, path := range paths {
		body := string(visitor.Get(path).Want(http.StatusOK).Body)
		if strings.Contains(body, ana.Player.ID.String()) || strings.Contains(body, "invite_code") {
			t.Errorf("%s shows what is for members: %s", path, body)
		}
	}
	ana.Do(http.MethodDelete, table.Path+"/share", nil).Want(http.StatusNoContent)
	for _, path := range paths {
		visitor.Get(path).WantProblem(http.StatusNotFound, "not_found")
	}
}

func TestLinkAndItsForksShowOnlyTheStoriesOfThoseWhoAllowIt(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	open, shy := tell(table, "an open story"), tell(table, "a shy story")
	if open == shy {
		t.Fatal("one player told both stories")
	}
	version := open.Match(table.ID).Version
	open.Command(table.ID, resign).Want(http.StatusOK)
	table.Finish()
	link, visitor := share(open, table, `{"share_words": true}`), s.Guest("Visitor")
	fork := apitest.As[openapi.Match](visitor.Post(link+"/forks", forkAt(version, 0)), http.StatusCreated)
	shown := func(path string) []bool {
		body := string(visitor.Get(path).Want(http.StatusOK).Body)
		return []bool{strings.Contains(body, "an open story"), strings.Contains(body, "a shy story")}
	}
	for _, path := range []string{link + "/frames", link + "/replay", "/v1/matches/" + fork.ID.String() + "/events"} {
		same(t, path, shown(path), []bool{true, false})
	}
	verify(t, visitor.Get(link+"/replay"))

	shy.Do(http.MethodPatch, table.Path+"/share", `{"share_words": true}`).Want(http.StatusOK)
	open.Do(http.MethodPatch, table.Path+"/share", `{"share_words": false}`).Want(http.StatusOK)
	same(t, "after both changed their minds", shown(link+"/replay"), []bool{false, true})
}

func TestForkPlaysOnAgainstBotsWithASeedOfItsOwn(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana := table.Players[0]
	version := ana.Match(table.ID).Version
	played := table.Finish()
	outside := []openapi.ForkRequest{forkAt(1, 0), forkAt(played.Version, 0), forkAt(version, 2), forkAt(version, -1)}
	for _, bad := range outside {
		ana.Post(table.Path+"/forks", bad).WantProblem(http.StatusBadRequest, "invalid_request")
	}
	first := ana.Post(table.Path+"/forks", forkAt(version, 0), "Idempotency-Key", "k")
	retry := ana.Post(table.Path+"/forks", forkAt(version, 0), "Idempotency-Key", "k")
	same(t, "a retry", string(retry.Body), string(first.Body))
	fork := apitest.As[openapi.Match](first, http.StatusCreated)
	if *fork.ForkOf != table.ID || fork.Rated || fork.Commitment == played.Commitment || !fork.Seats[1].Bot {
		t.Fatalf("the fork is %s", first.Body)
	}
	forked := &apitest.Table{ID: fork.ID, Path: "/v1/matches/" + fork.ID.String(), Players: []*apitest.Client{ana}}
	table.Players[1].Get(forked.Path).WantProblem(http.StatusNotFound, "not_found")
	forked.Finish()
	same(t, "forks in the report", verify(t, ana.Get(forked.Path+"/replay")).ForkedAt, []int{version + 1})

	otherSeat := ana.Post(table.Path+"/forks", forkAt(version, 1))
	if *apitest.As[openapi.Match](otherSeat, http.StatusCreated).You != 1 ||
		!strings.Contains(string(otherSeat.Body), `"KS"`) {
		t.Errorf("the other seat's fork is %s", otherSeat.Body)
	}
}

func TestRematchTakesEntropyWhileItsLobbyLasts(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	table.Finish()
	ana, bo := table.Players[0], table.Players[1]
	id := apitest.As[openapi.Match](ana.Post(table.Path+"/rematch", nil), http.StatusOK).ID
	ana.Post(table.Path+"/rematch", `{"entropy": "ana"}`).Want(http.StatusOK)
	bo.Post(table.Path+"/rematch", `{"entropy": "bo"}`).Want(http.StatusOK)
	events := string(bo.Get("/v1/matches/" + id.String() + "/events").Body)
	for _, entropy := range []string{"ana", "bo"} {
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(entropy)))
		same(t, entropy+"'s hash is in the log", strings.Contains(events, hash), true)
	}
}

func TestEveryoneWhoAsksForARematchGetsTheSameOne(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(`{"game": "pesten", "seats": 3, "rules": {"hand_size": 4}}`)
	table.Players[1].Command(table.ID, resign).Want(http.StatusOK)
	table.Players[2].Command(table.ID, resign).Want(http.StatusOK)
	answers, _ := atOnce(6, func(i int) *apitest.Response {
		return table.Players[i%3].On(nodes[i%2]).Post(table.Path+"/rematch", nil)
	})
	played := table.Players[0].Match(table.ID)
	for _, answer := range answers {
		same(t, "id", apitest.As[openapi.Match](answer, http.StatusOK).ID, *played.RematchID)
	}
	rematch := table.Players[0].Match(*played.RematchID)
	same(t, "status and rules", fmt.Sprint(rematch.Status, rematch.Rules), fmt.Sprint("active", played.Rules))
}
