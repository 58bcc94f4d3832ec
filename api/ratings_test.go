package api_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/social/ratings"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

const leaderboardPath = "/v1/games/pesten/leaderboard"

func giveUp(table *apitest.Table, players ...*apitest.Client) {
	for _, player := range players {
		player.Command(table.ID, `{"type": "resign"}`).Want(http.StatusOK)
	}
}

// ratedTable is a match from the queue in which every seat has moved.
func ratedTable(t *testing.T, game string, players ...*apitest.Client) *apitest.Table {
	t.Helper()
	table := queueTable(t, game, players...)
	table.StepUntilAllHaveMoved()
	return table
}

func awaitSettled(t *testing.T, s *apitest.Server) {
	t.Helper()
	testenv.Eventually(t, "every match is settled", func() bool {
		return s.Count(`SELECT count(*) FROM settlements WHERE position IS NULL`) == 0
	})
}

func statsOf(player *apitest.Client) []openapi.GameStats {
	return apitest.As[openapi.PlayerStats](player.Get("/v1/me/stats"), http.StatusOK).Items
}

func wantStats(t *testing.T, player *apitest.Client, want ...openapi.GameStats) {
	t.Helper()
	if diff := cmp.Diff(want, statsOf(player), cmpopts.EquateApprox(0, 0.001)); diff != "" {
		t.Errorf("%s's statistics (-want +got):\n%s", player.Player.DisplayName, diff)
	}
}

func TestOnlyAMatchFromTheQueueIsRated(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	rated := ratedTable(t, "pesten", ana, bo)
	version := ana.Match(rated.ID).Version
	giveUp(rated, bo)

	// These two count, unrated.
	giveUp(server.Table(queueDuel, ana, bo), bo)
	apitest.As[openapi.Match](ana.Post(rated.Path+"/rematch", nil), http.StatusOK)
	giveUp(&apitest.Table{ID: apitest.As[openapi.Match](bo.Post(rated.Path+"/rematch", nil), http.StatusOK).ID}, ana)
	// These three count for nothing.
	forked := bo.Post(rated.Path+"/forks", openapi.ForkRequest{Version: version})
	fork := apitest.As[openapi.Match](forked, http.StatusCreated)
	giveUp(&apitest.Table{ID: fork.ID}, bo)
	server.Table(`{"game": "pesten", "seats": 2, "deal": {"hands": [["3H"], ["6H"]], "top": "5H"}}`, bo, ana).Finish()
	ana.Command(ana.Create(queueDuel).ID, `{"type": "cancel"}`).Want(http.StatusOK)

	awaitSettled(t, server)
	wantStats(t, ana, openapi.GameStats{
		Game: "pesten", Played: 3, Won: 2, Resigned: 1, BestStreak: 2,
		RatedPlayed: 1, RatedWon: 1, Rating: 1138, Mu: 27.635, Sigma: 8.066,
	})
	wantStats(t, bo, openapi.GameStats{
		Game: "pesten", Played: 3, Won: 1, Resigned: 2, Streak: 1, BestStreak: 1,
		RatedPlayed: 1, Rating: 927, Mu: 22.365, Sigma: 8.066,
	})
}

func TestResigningRanksBelowStayingToLose(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	table := ratedTable(t, "pesten", server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas"))
	giveUp(table, table.Players[2])
	winner := table.Finish().Result.Winners[0]
	awaitSettled(t, server)
	mu := func(seat int) float64 { return statsOf(table.Players[seat])[0].Mu }
	if won, stayed, resigned := mu(winner), mu(1-winner), mu(2); won <= stayed || stayed <= resigned {
		t.Errorf("the winner has %v, who stayed %v, and who resigned %v", won, stayed, resigned)
	}
}

func TestTwoNodesSettleEachMatchOnceAndARebuildAgrees(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	first := nodes[0]
	var players []*apitest.Client
	for i := range 4 {
		players = append(players, nodes[i%2].Guest(fmt.Sprint("Player", i)))
	}
	const rounds = 4
	for round := range rounds {
		var tables []*apitest.Table
		for _, game := range []string{"pesten", "pesten", "pesten", "perrengue"} {
			tables = append(tables, ratedTable(t, game, players...))
		}
		var ending sync.WaitGroup
		for _, table := range tables {
			ending.Go(func() {
				for _, player := range table.Players {
					player.Command(table.ID, `{"type": "resign"}`) // the last find the match over
				}
			})
		}
		if round == 0 {
			ending.Go(func() { rebuildRatings(t, first) })
		}
		ending.Wait()
		if round%2 == 1 {
			awaitSettled(t, first)
		}
	}
	standings := func() (all []ratings.Standing) {
		for _, player := range players {
			own, err := first.Ratings.Standings(t.Context(), player.Player.ID)
			if err != nil || len(own) != 2 || own[0].RatedPlayed != rounds || own[1].RatedPlayed != 3*rounds {
				t.Fatalf("a player of %d and %d matches has %+v, %v", rounds, 3*rounds, own, err)
			}
			all = append(all, own...)
		}
		return all
	}
	settled := standings()
	first.Exec(`UPDATE standings SET mu = 99, played = 0`)
	if total := rebuildRatings(t, nodes[1]); total != 4*rounds {
		t.Errorf("rebuilt from %d matches", total)
	}
	same(t, "the rebuilt standings", standings(), settled)
}

func rebuildRatings(t *testing.T, s *apitest.Server) int {
	total, err := s.Ratings.Rebuild(t.Context())
	if err != nil {
		t.Error(err)
	}
	return total
}

func TestASettlementThatFailsHalfwayCountsOnceLater(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	// A sequence outlives the rollback, so it counts the tries. The second player's row fails the first of them.
	server.Exec(`CREATE SEQUENCE writes; ALTER TABLE standings ADD CHECK (nextval('writes') <> 2)`)
	giveUp(ratedTable(t, "pesten", ana, bo), bo)
	awaitSettled(t, server)
	writes := server.Count(`SELECT last_value FROM writes`)
	played := server.Count(`SELECT sum(rated_played) FROM standings`)
	if writes != 4 || played != 2 {
		t.Errorf("%d writes counted %d seats, want 4 and 2", writes, played)
	}
}

func TestTheLeaderboardSharesRanksAcrossPagesAndHidesWhoIsGone(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana := server.Guest("Ana")
	for i, rating := range []int{1300, 1250, 1200, 1200, 1200, 1100, 1050, 900} {
		server.Exec(`INSERT INTO standings VALUES ($1, 'pesten', 1, 0, 0, 0, 0, $3, 0, $2, 25, 8)`,
			server.Guest(fmt.Sprint("P", rating)).Player.ID, rating, min(7-i, 1))
	}
	server.Exec(`UPDATE players SET banned_at = now() WHERE display_name = 'P1250';
		UPDATE players SET deleted_at = now() WHERE display_name = 'P1050'`)

	var lines []string
	for cursor := new(""); cursor != nil; {
		page := apitest.As[openapi.Leaderboard](ana.Get(leaderboardPath+"?limit=2&cursor="+*cursor), http.StatusOK)
		for _, line := range page.Items {
			lines = append(lines, fmt.Sprint(line.Rank, " ", line.Player.DisplayName))
		}
		cursor = page.NextCursor
	}
	same(t, "the leaderboard", lines, []string{"1 P1300", "2 P1200", "2 P1200", "2 P1200", "5 P1100"})
	ana.Get(leaderboardPath+"?cursor=nonsense").WantProblem(http.StatusBadRequest, "invalid_request", "cursor")
	ana.Get(leaderboardPath+"?limit=0").WantProblem(http.StatusBadRequest, "invalid_request", "limit")
	ana.Get("/v1/games/chess/leaderboard").WantProblem(http.StatusNotFound, "not_found")
}

func TestABlockHidesAPlayersStatistics(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	path := "/v1/players/" + ana.Player.ID.String() + "/stats"
	got := apitest.As[openapi.PlayerStats](bo.Get(path), http.StatusOK)
	if got.Player != ana.Player || len(got.Items) != 0 {
		t.Errorf("a newcomer has %+v", got)
	}
	storeBlock(server, ana, bo)
	bo.Get(path).WantProblem(http.StatusNotFound, "not_found")
}

func TestAMatchTellsEachPlayerTheirRatingChange(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bia := s.Guest("Ana"), s.Guest("Bia")
	table := ratedTable(t, "pesten", ana, bia)
	change := func(player *apitest.Client, path string) openapi.RatingChange {
		return apitest.As[openapi.RatingChange](player.Get(path+"/rating"), http.StatusOK)
	}
	ana.Get(table.Path + "/rating").Want(http.StatusConflict)
	giveUp(table, bia)
	friendly := s.Table(`{"game": "pesten", "seats": 2}`, ana, bia)
	giveUp(friendly, ana)
	awaitSettled(t, s)

	same(t, "the winner's", change(ana, table.Path),
		openapi.RatingChange{Settled: true, Before: new(1000), After: new(1138)})
	same(t, "the loser's", change(bia, table.Path),
		openapi.RatingChange{Settled: true, Before: new(1000), After: new(927)})
	same(t, "an unrated one", change(ana, friendly.Path), openapi.RatingChange{Settled: true})
	s.Guest("Caio").Get(table.Path + "/rating").Want(http.StatusNotFound)
}
