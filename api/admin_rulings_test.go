package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func rulingPath(table *apitest.Table, ruling string) string {
	return "/v1/admin/matches/" + table.ID.String() + ruling
}

func TestARefereesRulingsAreEventsThatVerify(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	referee, table := s.Operator("admin"), s.Table(threeSeats)
	before := deadlineOf(table)
	for range 2 {
		referee.Post(rulingPath(table, "/time"), `{"seconds": 3600, "reason": "An outage"}`, "Idempotency-Key", "once").
			Want(http.StatusNoContent)
		referee.Post(rulingPath(table, "/time"), `{"seconds": 60, "seat": 7}`).
			WantProblem(400, "invalid_request", "seat")
	}
	same(t, "the time given", deadlineOf(table).Sub(before), time.Hour)
	referee.Post(rulingPath(table, "/void"), nil).WantProblem(http.StatusConflict, "match_not_finished")
	referee.Post(rulingPath(table, "/resign"), nil).WantProblem(http.StatusBadRequest, "invalid_request", "seat")
	for _, ruling := range []string{"/resign", "/resign", "/end", "/end", "/void"} {
		var body any
		if ruling == "/resign" {
			body = `{"seat": 2}`
		}
		referee.Post(rulingPath(table, ruling), body).Want(http.StatusNoContent)
	}
	ana := table.Players[0]
	match := ana.Match(table.ID)
	same(t, "the result", *match.Result, openapi.Result{Reason: "ended_by_referee", Winners: []int{}})
	same(t, "the seat", match.Seats[2].ResignedByReferee, new(true))
	same(t, "the reason is in the match", shows(ana, table.Path+"/replay", "An outage"), false)
	verify(t, ana.Get(table.Path+"/replay"))
	awaitSettled(t, s)
	wantStats(t, ana, []openapi.GameStats{}...)
	wantRowsFollowEvents(t, s)
}

func TestRatingsFollowAVoidThroughLaterOpponents(t *testing.T) {
	t.Parallel()
	// Both servers play the same matches, but for the cheat's first.
	play := func(withCheat bool) (players []*apitest.Client, cheated *apitest.Table) {
		s := apitest.New(t)
		cheat, ana, bo, cas := s.Guest("Cheat"), s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas")
		duel := func(winner, loser *apitest.Client) *apitest.Table {
			table := ratedTable(t, "pesten", winner, loser)
			giveUp(table, loser)
			awaitSettled(t, s)
			return table
		}
		if withCheat {
			cheated = duel(cheat, ana)
		}
		duel(ana, bo)
		duel(bo, cas)
		return []*apitest.Client{cheat, ana, bo, cas}, cheated
	}
	fair, _ := play(false)
	players, cheated := play(true)
	s := players[0].Server()
	s.Advance(31 * day)
	check(t, s.Matches.Pack(t.Context()))
	for range 2 {
		s.Operator("admin").Post(rulingPath(cheated, "/void"), nil).Want(http.StatusNoContent)
	}
	testenv.Eventually(t, "the void is counted", func() bool { return s.Count(`SELECT count(*) FROM voids`) == 0 })
	wantFair := func() {
		for i, player := range players {
			wantStats(t, player, statsOf(fair[i])...)
			same(t, "records", recordsOf(player, ""), recordsOf(fair[i], ""))
		}
	}
	wantFair()
	rebuildRatings(t, s)
	wantFair()
	same(t, "it counts", verify(t, players[0].Get(cheated.Path+"/replay")).Match.Result.Void(), true)
	s.Advance(31 * day)
	check(t, s.Matches.Pack(t.Context()))
	same(t, "its rows", s.Count(`SELECT count(*) FROM moves WHERE match_id = $1`, cheated.ID), 1)
	wantRowsFollowEvents(t, s)
}

func TestAVoidLeavesALeaguesTable(t *testing.T) {
	t.Parallel()
	c := newClub(t, apitest.New(t), leagueBody, 3).start()
	loser := c.players[1]
	table := &apitest.Table{ID: c.going(loser)[0]}
	giveUp(table, loser)
	counted := func() (played int) {
		for _, standing := range c.settle().read(loser).Table {
			played += standing.Played
		}
		return played
	}
	same(t, "before", counted(), 2)
	c.Operator("admin").Post(rulingPath(table, "/void"), nil).Want(http.StatusNoContent)
	same(t, "after", counted(), 0)
}

func TestADamagedMatchIsListedAsStuckAndCanBeEnded(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	table := first.Table(shortDeal)
	first.Unpack(table.ID)
	first.Exec(`UPDATE old_events SET data = '[]' WHERE match_id = $1 AND version = 2`, table.ID)
	first.Stop()
	s := first.Another()
	referee := s.Operator("admin")
	stuck := func() int {
		return len(apitest.As[admin.MatchOutlineList](referee.Get("/v1/admin/stuck-matches"), http.StatusOK).Items)
	}
	same(t, "stuck before its deadline", stuck(), 0)
	s.Advance(day + 2*matches.LongestGrace)
	same(t, "stuck after it", stuck(), 1)
	same(t, "it is shown as damaged", shows(referee, rulingPath(table, ""), `"damaged"`), true)

	for range 2 {
		referee.Post(rulingPath(table, "/end"), nil).Want(http.StatusNoContent)
	}
	same(t, "stuck at last", stuck(), 0)
	inbox := apitest.As[openapi.SummaryList](table.Players[0].On(s).Get("/v1/me/matches"), http.StatusOK)
	same(t, "its status", inbox.Items[0].Status, "cancelled")
}

func TestTheOverviewAddsUpWhatEveryNodeHasCounted(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	s, other := nodes[0], nodes[1]
	s.Advance(time.Until(time.Now().UTC().Truncate(day).Add(day + time.Hour))) // so that no midnight comes between
	ana, bo := s.Guest("Ana"), other.Guest("Bo")
	s.Guest("Idle")
	table := s.Table(shortDeal, ana, bo)
	ana.On(other).Command(table.ID, playThree).Want(http.StatusOK)
	ana.Command(table.ID, cheer).Want(http.StatusOK)
	giveUp(table, bo)
	giveUp(queueTable(t, "pesten", ana, bo), bo)
	fileReport(ana, map[string]any{"kind": "name", "player_id": bo.Player.ID})
	other.Stop()
	for range 2 { // with the players counted, and not yet
		seen := apitest.As[admin.Overview](s.Operator("admin").Get("/v1/admin/overview?days=3"), http.StatusOK)
		today, newcomers := seen.Days[2], seen.Days[0].NewPlayers+seen.Days[1].NewPlayers+seen.Days[2].NewPlayers
		same(t, "totals", []int{seen.Players, newcomers, seen.OpenReports, seen.StuckMatches}, []int{3, 3, 1, 0})
		same(t, "today", []int{today.ActivePlayers, today.MatchesStarted, today.MatchesFinished, today.Moves},
			[]int{2, 2, 2, 1})
		same(t, "the queue", []any{today.QueueSeated, today.QueueWaitSeconds != nil}, []any{2, true})
		check(t, s.Overview.Sweep(t.Context()))
	}
	s.Operator("admin").Get("/v1/admin/overview?days=0").WantProblem(http.StatusBadRequest, "invalid_request", "days")
}
