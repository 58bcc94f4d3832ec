package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// crowd gives every node cause to advance the season at the same moment.
func (c *club) crowd() {
	for range 12 {
		check(c.t, pgx.BeginFunc(c.t.Context(), c.Pool, func(tx pgx.Tx) error {
			return c.Leagues.AdvanceLater(c.t.Context(), tx, c.id)
		}))
	}
}

func (c *club) wantEachFixtureMadeOnce(atOnce int) {
	c.t.Helper()
	for fault, query := range map[string]string{
		"matches without a fixture": `SELECT count(*) FROM matches
			WHERE NOT EXISTS (SELECT FROM league_fixtures WHERE match_id = id)`,
		"pairs that met again": `SELECT count(*) - count(DISTINCT (a.player_id, b.player_id))
			FROM members a JOIN members b USING (match_id) WHERE a.player_id < b.player_id`,
		"players with too many matches": fmt.Sprintf(`SELECT count(*) FROM (
			SELECT FROM members WHERE ended_at IS NULL GROUP BY player_id HAVING count(*) > %d) over`, atOnce),
	} {
		if count := c.Count(query); count != 0 {
			c.t.Errorf("%d %s", count, fault)
		}
	}
}

func TestThreeNodesMakeAndCountEachFixtureOnceWhileOneDies(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	c := newClub(t, nodes[0], `{"name": "Ours", "game": "pesten", "matches_at_once": 4}`, 9)
	doomed := c.Another()
	for i := range c.players {
		c.players[i] = c.players[i].On(nodes[i%2])
	}

	t.Log("Connections are cut between making a match and marking its fixture.")
	check(t, c.Leagues.Start(t.Context(), c.id, c.players[0].Player.ID))
	c.settle()
	hold, err := c.Pool.Begin(t.Context())
	check(t, err)
	_, err = hold.Exec(t.Context(), `SELECT FROM league_fixtures WHERE status = 'scheduled' FOR UPDATE`)
	check(t, err)
	c.resignAll(c.players[8], c.players[7], c.players[6], c.players[5])
	c.crowd()
	testenv.AwaitBlocked(t, c.Pool, 1)
	c.Exec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE datname = current_database() AND wait_event_type = 'Lock'`)
	doomed.Stop()
	check(t, hold.Rollback(t.Context()))

	testenv.Eventually(t, "the season has finished", func() bool {
		c.wantEachFixtureMadeOnce(4)
		c.crowd()
		c.resignAll(c.players[1:]...)
		return c.read(c.players[0]).Status == "finished"
	})
	c.wantEachFixtureMadeOnce(0)
	points := 0
	for _, standing := range c.read(c.players[0]).Table {
		same(t, standing.DisplayName+"'s matches", standing.Played, 8)
		points += standing.Points
	}
	same(t, "matches, and points", []int{c.Count(`SELECT count(*) FROM matches`), points}, []int{36, 72})
}

func (c *club) resignAll(players ...*apitest.Client) {
	atOnce(len(players), func(i int) *apitest.Response {
		for _, match := range c.going(players[i]) {
			players[i].Command(match, resignation)
		}
		return &apitest.Response{}
	})
}

func TestALeagueTakesThirtyTwoOfThoseWhoJoinAtOnce(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	c := newClub(t, nodes[0], leagueBody, 1)
	guests := make([]*apitest.Client, 34)
	for i := range guests {
		guests[i] = nodes[i%2].Guest("Guest")
	}
	_, statuses := atOnce(len(guests), func(i int) *apitest.Response { return guests[i].Post(c.link+"/accept", nil) })
	same(t, "answers", statuses, map[int]int{http.StatusOK: 31, http.StatusConflict: 3})
	atOnce(2, func(i int) *apitest.Response { return c.players[0].On(nodes[i]).Post(c.path+"/start", nil) })
	c.crowd()
	same(t, "fixtures", c.settle().read(c.players[0]).Fixtures, 496)
	same(t, "the first matches", c.Count(`SELECT count(*) FROM matches`), 48)
	c.wantEachFixtureMadeOnce(3)
}
