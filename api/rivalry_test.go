package api_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const friendCodePath = "/v1/me/friend-code"

func friendCode(player *apitest.Client) string {
	return apitest.As[openapi.FriendCode](player.Get(friendCodePath), http.StatusOK).Code
}

func recordsOf(player *apitest.Client, query string) (lines []string) {
	for cursor := new(""); cursor != nil; {
		answer := player.Get("/v1/me/records?limit=1&cursor=" + *cursor + query)
		page := apitest.As[openapi.OpponentRecordList](answer, http.StatusOK)
		for _, r := range page.Items {
			lines = append(lines, fmt.Sprintf("%s %d-%d-%d", r.Opponent.DisplayName, r.Won, r.Lost, r.Drawn))
		}
		cursor = page.NextCursor
	}
	return lines
}

func TestAFriendCodeFindsItsPlayerUntilItIsRenewed(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo, cas := s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas")
	code := friendCode(ana)
	if !regexp.MustCompile(`^([2-9A-HJ-NP-Z]{3}-?){3}$`).MatchString(code) || friendCode(ana) != code {
		t.Errorf("got %q, then %q", code, friendCode(ana))
	}
	const find = "/v1/friend-codes/"
	heard := strings.ToLower(strings.ReplaceAll(code, "-", "%20"))
	same(t, "who it is", apitest.As[openapi.Player](bo.Get(find+heard), http.StatusOK).ID, ana.Player.ID)
	block(ana, cas)
	cas.Get(find+code).WantProblem(http.StatusNotFound, "not_found")
	bo.Get(find+"%00%ff").WantProblem(http.StatusNotFound, "not_found")

	renewed := apitest.As[openapi.FriendCode](ana.Post(friendCodePath, nil), http.StatusOK).Code
	bo.Get(find+code).WantProblem(http.StatusNotFound, "not_found")
	bo.Get(find + renewed).Want(http.StatusOK)

	t.Log("A new guest gets no new guesses.")
	limited := s.Another(withRateLimits)
	wantLimitedAfter(t, 20, func() *apitest.Response { return s.Guest("Guesser").On(limited).Get(find + renewed) })
}

func TestRecordsCountEachPairOnceAndFollowARebuild(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo, cas := s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas")
	giveUp(s.Table(lobbyOfThree, ana, bo, cas), bo, cas)
	lost := s.Table(twoSeats, ana, bo)
	giveUp(lost, ana)
	s.Table(shortDeal, ana, cas).Finish() // a scripted deal counts for nothing
	awaitSettled(t, s)
	wantAll := func(when string) {
		t.Helper()
		same(t, "Ana's "+when, recordsOf(ana, ""), []string{"Bo 1-1-0", "Cas 1-0-0"})
		same(t, "Cas's "+when, recordsOf(cas, "&opponent="+bo.Player.ID.String()), []string{"Bo 0-0-1"})
	}
	wantAll("at first")
	same(t, "in another game", len(recordsOf(ana, "&game=perrengue")), 0)
	ana.Get("/v1/me/records?cursor=x").WantProblem(http.StatusBadRequest, "invalid_request", "cursor")

	const asRelease1LeftIt = `WITH gone AS (DELETE FROM records) UPDATE settlements SET recorded = false`
	s.Exec(asRelease1LeftIt)
	atOnce(3, func(int) *apitest.Response {
		check(t, s.Ratings.RecordOld(t.Context()))
		return ana.Get("/v1/me")
	})
	wantAll("after an upgrade")
	s.Exec(asRelease1LeftIt)
	rebuildRatings(t, s)
	check(t, s.Ratings.RecordOld(t.Context()))
	wantAll("after a rebuild")
	block(cas, ana)
	same(t, "with a block", recordsOf(ana, ""), []string{"Bo 1-1-0"})
}

func TestASeriesFollowsItsPeopleFromSeatToSeat(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(lobbyOfThree)
	ana, bo, cas := table.Players[0], table.Players[1], table.Players[2]
	score := func(path string) string {
		series := apitest.As[openapi.Series](bo.Get(path+"/series"), http.StatusOK)
		return fmt.Sprint(series.Played, series.Scores, series.OthersWon)
	}
	// again seats some players in their order.
	again := func(players ...*apitest.Client) {
		var match openapi.Match
		for _, player := range players {
			match = apitest.As[openapi.Match](player.Post(table.Path+"/rematch", nil), http.StatusOK)
		}
		table = &apitest.Table{ID: match.ID, Path: pathOf(match)}
	}
	first := table.Path
	same(t, "in play", score(first), "0 [{0 0} {1 0} {2 0}] 0")
	giveUp(table, ana, bo)
	again(cas, bo, ana)
	giveUp(table, ana, cas)
	same(t, "after two", score(table.Path), "2 [{0 1} {1 1} {2 0}] 0")
	again(bo, ana)
	same(t, "in a lobby without Cas", score(table.Path), "2 [{0 1} {1 0}] 1")
	same(t, "as it was", score(first), "1 [{0 0} {1 0} {2 1}] 0")
}

func TestMyRankIsMyPlaceOnTheLeaderboardAtAnyDepth(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	rank := func() string { return string(ana.Get(leaderboardPath + "/me").Want(http.StatusOK).Body) }
	same(t, "unrated", rank(), `{"approximate":false}`)
	ana.Get("/v1/games/chess/leaderboard/me").WantProblem(http.StatusNotFound, "not_found")

	// Two players have each rating from 1001 to 1500, and one of the best is banned.
	s.Exec(`
		WITH added AS (
			INSERT INTO players (id, display_name, banned_at)
			SELECT gen_random_uuid(), 1001 + i / 2, CASE WHEN i = 999 THEN now() END FROM generate_series(0, 999) i
			RETURNING id, display_name::int AS rating)
		INSERT INTO standings SELECT id, 'pesten', 1, 1, 0, 0, 0, 1, 1, rating, 25, 5
		FROM (SELECT * FROM added UNION ALL SELECT $1, 1490) everyone`, ana.Player.ID)
	same(t, "near the top", rank(), `{"rank":20,"rating":1490,"approximate":false}`)
	s.Exec(`UPDATE standings SET rating = 1100 WHERE player_id = $1`, ana.Player.ID)
	check(t, s.Ratings.CountRanks(t.Context()))
	same(t, "far down", rank(), `{"rank":800,"rating":1100,"approximate":true}`)
	for _, line := range apitest.As[openapi.Leaderboard](ana.Get(leaderboardPath+"?limit=1000"), http.StatusOK).Items {
		if line.Player.ID == ana.Player.ID {
			same(t, "her line", line.Rank, 800)
		}
	}
}

func TestFriendsAreRankedByRatingAndThenByWins(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo, cas, asked := s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"), s.Guest("Asked")
	befriend(ana, bo, cas, s.Guest("Idle"))
	askFriend(ana, asked).Want(http.StatusOK)
	giveUp(s.Table(twoSeats, ana, bo), ana)
	giveUp(ratedTable(t, "pesten", cas, asked), asked)
	awaitSettled(t, s)
	var lines []string
	for _, e := range apitest.As[openapi.FriendsLeaderboard](ana.Get(leaderboardPath+"/friends"), http.StatusOK).Items {
		lines = append(lines, fmt.Sprintf("%d %s %d %d/%d", e.Rank, e.Player.DisplayName, e.Rating, e.Won, e.Played))
	}
	same(t, "the board", lines, []string{"1 Cas 1138 1/1", "2 Bo 1000 1/1", "3 Ana 1000 0/1"})
}
