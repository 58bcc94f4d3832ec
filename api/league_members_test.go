package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestALeagueIsRefusedByNameAndMadeOncePerKey(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.WordFilter = writeFile(t, "rude") })
	ana := s.Guest("Ana")
	for request, field := range map[string]string{
		`"name": " ", "game": "pesten"`:                                        "name",
		`"name": "a\nb", "game": "pesten"`:                                     "name",
		`"name": "` + strings.Repeat("x", 41) + `"`:                            "40",
		`"name": "Ours"`:                                                       "game",
		`"name": "Ours", "game": "pesten", "seats": 1`:                         "seats",
		`"name": "Ours", "game": "perrengue", "seats": 2`:                      "3 to 8",
		`"name": "Ours", "game": "pesten", "bots": 1`:                          "bots",
		`"name": "Ours", "game": "pesten", "matches_at_once": 0`:               "matches_at_once",
		`"name": "Ours", "game": "pesten", "turn_seconds": 0`:                  "turn_seconds",
		`"name": "Ours", "game": "pesten", "rules": {"teams": 1}`:              "rules.teams",
		`"name": "Ours", "game": "perrengue", "rules": {"tie": "x"}`:           "rules.tie",
		`"name": "A", "game": "perrengue", "rules": {"modes": ["respectful"]}`: "lobby",
	} {
		ana.Post(leaguesPath, "{"+request+"}").WantProblem(http.StatusBadRequest, "invalid_request", field)
	}
	ana.Post(leaguesPath, `{"name": "RUDE club", "game": "pesten"}`).
		WantProblem(http.StatusUnprocessableEntity, "word_not_allowed")
	ana.Get("/v1/league-invites/%00AAAAAAAAAAA").WantProblem(http.StatusNotFound, "not_found")

	_, statuses := atOnce(4, func(int) *apitest.Response {
		return ana.Post(leaguesPath, leagueBody, "Idempotency-Key", "k")
	})
	same(t, "answers, and leagues", []int{statuses[http.StatusCreated], len(leaguesOf(ana))}, []int{4, 1})
	ana.Post(leaguesPath, `{"name": "Other", "game": "pesten"}`, "Idempotency-Key", "k").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
	_, statuses = atOnce(12, func(int) *apitest.Response { return ana.Post(leaguesPath, leagueBody) })
	same(t, "at the limit", statuses, map[int]int{http.StatusCreated: 9, http.StatusUnprocessableEntity: 3})
	createLeague(ana, leagueBody, "Idempotency-Key", "k")

	s.Advance(31 * 24 * time.Hour)
	check(t, s.Leagues.Sweep(t.Context()))
	same(t, "leagues that never started", len(leaguesOf(ana)), 0)
}

func TestAnOpenSeasonTakesFriendsAndKeepsOthersOut(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	c := newClub(t, nodes[0], leagueBody, 2)
	a, b, friend, foe := c.players[0], c.players[1], nodes[1].Guest("Friend"), c.Guest("Foe")
	invite := func(sender *apitest.Client) *apitest.Response {
		return sender.Post(c.path+"/invitations", openapi.InvitationRequest{PlayerID: friend.Player.ID})
	}
	invite(b).WantProblem(http.StatusUnprocessableEntity, "not_friends")
	befriend(b, friend)
	toFriend := listen(t, nodes[1], friend)
	invite(b).Want(http.StatusNoContent)
	toFriend.hears("friend B, invited in Sunday club")
	same(t, "who is asked", c.read(a).Invited[0].DisplayName, "Friend")
	friend.Post(c.link+"/accept", nil).Want(http.StatusOK)
	a.Do(http.MethodPatch, c.path, `{"name": "Monday club"}`).Want(http.StatusOK)
	toFriend.hears("friend B, playing in Monday club")

	block(b, foe)
	foe.Post(c.link+"/accept", nil).WantProblem(http.StatusForbidden, "forbidden")
	c.remove(b, friend).WantProblem(http.StatusForbidden, "forbidden")
	c.remove(a, friend).Want(http.StatusNoContent)
	toFriend.hears("friend B")
	friend.Post(c.link+"/accept", nil).WantProblem(http.StatusForbidden, "forbidden")
	friend.Get(c.path).WantProblem(http.StatusNotFound, "not_found")
	invite(b).WantProblem(http.StatusForbidden, "forbidden")

	c.remove(a, a).Want(http.StatusNoContent)
	same(t, "the next host", c.read(b).Host.DisplayName, "B")
	invite(b).Want(http.StatusNoContent)
	c.remove(b, b).Want(http.StatusNoContent)
	a.Get(c.link).WantProblem(http.StatusNotFound, "not_found")
	same(t, "the invitation", len(leaguesOf(friend)), 0)
}

func TestALeaguesNameIsItsAuthorsWords(t *testing.T) {
	t.Parallel()
	c := newClub(t, apitest.New(t), leagueBody, 3)
	a, b, blocker := c.players[0], c.players[1], c.players[2]
	block(blocker, a)
	same(t, "to a blocker", c.read(blocker).Name+leaguesOf(blocker)[0].Name, "")
	report := fileReport(b, map[string]any{"kind": "league", "league_id": c.id})
	filed, err := c.Reports.Case(t.Context(), report.ID)
	check(t, err)
	same(t, "the case", fmt.Sprint(filed.Accused, filed.Content), fmt.Sprint(a.Player.ID, []string{"Sunday club"}))
	_, err = c.Reports.Uphold(t.Context(), report.ID)
	check(t, err)
	same(t, "once upheld", c.read(b).Name, "")

	a.Do(http.MethodPatch, c.path, `{"name": "Back in `+trailWord+`"}`).Want(http.StatusOK)
	c.start()
	if export := string(a.Get("/v1/me/export").Body); !strings.Contains(export, "Back in "+trailWord) {
		t.Errorf("the download lacks the name: %.2000s", export)
	}
	a.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	same(t, "at the deletion", c.read(b).Name+leaguesOf(b)[0].Name, "")
	awaitErasure(t, c.Server)
	same(t, "where it is then", len(tablesWith(t, c.Server, trailWord)), 0)
}
