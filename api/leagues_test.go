package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

const (
	leaguesPath = "/v1/leagues"
	leagueBody  = `{"name": "Sunday club", "game": "pesten"}`
	resignation = `{"type": "resign"}`
)

func createLeague(host *apitest.Client, request string, headers ...string) openapi.League {
	return apitest.As[openapi.League](host.Post(leaguesPath, request, headers...), http.StatusCreated)
}

func leaguesOf(player *apitest.Client) []openapi.LeagueSummary {
	return apitest.As[openapi.Lists](player.Get("/v1/me/lists"), http.StatusOK).Leagues
}

// club is a season with its players, whose names are A, B, C and so on. The first hosts.
type club struct {
	*apitest.Server
	t          *testing.T
	id         uuid.UUID
	path, link string
	players    []*apitest.Client
}

func newClub(t *testing.T, s *apitest.Server, request string, size int) *club {
	t.Helper()
	c := &club{Server: s, t: t, players: []*apitest.Client{s.Guest("A")}}
	c.follow(createLeague(c.players[0], request))
	for i := 1; i < size; i++ {
		c.players = append(c.players, s.Guest(string(rune('A'+i))))
		c.players[i].Post(c.link+"/accept", nil).Want(http.StatusOK)
	}
	return c
}

func (c *club) follow(season openapi.League) {
	c.id, c.path, c.link = season.ID, leaguesPath+"/"+season.ID.String(), "/v1/league-invites/"+season.InviteCode
}

func (c *club) start() *club {
	c.players[0].Post(c.path+"/start", nil).Want(http.StatusOK)
	return c.settle()
}

func (c *club) settle() *club {
	c.AwaitJobs("advance_league", 0)
	return c
}

func (c *club) read(player *apitest.Client) openapi.League {
	return apitest.As[openapi.League](player.Get(c.path), http.StatusOK)
}

func (c *club) remove(caller, player *apitest.Client) *apitest.Response {
	return caller.Do(http.MethodDelete, c.path+"/players/"+player.Player.ID.String(), nil)
}

// going returns a player's matches that are being played.
func (c *club) going(player *apitest.Client) (ids []uuid.UUID) {
	path := c.path + "/fixtures?player_id=" + player.Player.ID.String()
	for _, f := range apitest.As[openapi.FixtureList](player.Get(path), http.StatusOK).Items {
		if f.Status == "playing" && f.MatchID != nil {
			ids = append(ids, *f.MatchID)
		}
	}
	return ids
}

// playOut has some players resign all that they are given, one player after another, until the season has finished.
func (c *club) playOut(losers ...*apitest.Client) {
	c.t.Helper()
	testenv.Eventually(c.t, "the season has finished", func() bool {
		going := make([][]uuid.UUID, len(losers))
		for i := len(losers) - 1; i >= 0; i-- { // so that no match is found by its winner alone
			going[i] = c.going(losers[i])
		}
		for i, player := range losers {
			for _, match := range going[i] {
				player.Command(match, resignation) // an opponent may have been first
			}
		}
		return c.read(losers[0]).Status == "finished"
	})
}

func (c *club) table(reader *apitest.Client) string {
	var lines []string
	for _, s := range c.read(reader).Table {
		lines = append(lines, strings.TrimSuffix(fmt.Sprint(s.Rank, " ", s.DisplayName, " ", s.Points, " ", s.Status),
			" playing"))
	}
	return strings.Join(lines, ", ")
}

func TestALeagueIsPlayedToItsEndAndOffersTheNextSeason(t *testing.T) {
	t.Parallel()
	s, providers := serverWithProviders(t)
	c := newClub(t, s,
		`{"name": " Sunday club ", "game": "pesten", "rules": {"hand_size": 5}, "turn_seconds": 3600}`, 3)
	a, b, d := c.players[0], c.players[1], s.Guest("D")
	seen := apitest.As[openapi.League](s.Nobody().Get(strings.ToLower(c.link)), http.StatusOK)
	if seen.Name != "Sunday club" || seen.Host.DisplayName != "A" || seen.Table[1].PlayerID != nil || seen.You != nil ||
		len(seen.RuleChanges) != 1 || !strings.HasSuffix(seen.InviteURL, "/join-league/"+seen.InviteCode) {
		t.Errorf("the link shows %+v", seen)
	}
	d.Post(c.link+"/accept", nil).Want(http.StatusOK)
	b.Post(c.path+"/start", nil).WantProblem(http.StatusForbidden, "forbidden")
	c.start().start()
	s.Guest("Late").Post(c.link+"/accept", nil).WantProblem(http.StatusConflict, "league_started")
	a.Do(http.MethodDelete, c.path, nil).WantProblem(http.StatusConflict, "league_started")
	c.remove(a, b).WantProblem(http.StatusConflict, "league_started")

	match := a.Match(c.going(a)[0])
	if match.Status != "active" || match.Rated || *match.LeagueID != c.id || match.TurnSeconds != 3600 ||
		len(match.RuleChanges) != 1 {
		t.Errorf("the match is %+v", match)
	}
	a.Post("/v1/matches/"+match.ID.String()+"/messages", `{"text": "We are no strangers."}`).Want(http.StatusCreated)
	c.playOut(d, c.players[2], b)
	same(t, "the table", c.table(b), "1 A 6, 2 B 4, 3 C 2, 4 D 0")

	a.Do(http.MethodPut, phonePath, providers.IPhone()).Want(http.StatusOK)
	c.remove(d, d).Want(http.StatusNoContent)
	first := *c
	c.follow(apitest.As[openapi.League](b.Post(c.path+"/next-season", nil), http.StatusOK))
	push := providers.APNs.Next()
	for push.Data.Kind != "league_invited" {
		push = providers.APNs.Next()
	}
	same(t, "the push", []string{push.Title, push.Data.LeagueID}, []string{"Sunday club · B", c.id.String()})
	same(t, "the link", c.link, first.link)
	same(t, "the way there", first.read(a).NextID, &c.id)
	list := leaguesOf(a)
	if len(list) != 1 || list[0].Season != 2 || *list[0].You != "invited" || len(leaguesOf(d)) != 0 {
		t.Errorf("A has %+v, and D %+v", list, leaguesOf(d))
	}
	same(t, "the host", c.read(a).Host.DisplayName, "B")
	b.Post(c.path+"/start", nil).WantProblem(http.StatusUnprocessableEntity, "too_few_players", "3")
	a.Post(first.path+"/next-season", nil).Want(http.StatusOK)
	same(t, "the host once she is back", c.read(a).Host.DisplayName, "A")
	d.Post(c.link+"/accept", nil).Want(http.StatusOK)
	c.start().playOut(d, b)
	for push.Data.Kind != "league_finished" || push.Data.LeagueID != c.id.String() {
		push = providers.APNs.Next()
	}
	same(t, "without the one who did not answer", c.table(a), "1 A 4, 2 B 2, 3 D 0")

	s.Advance(366 * 24 * time.Hour)
	check(t, s.Leagues.Sweep(t.Context()))
	same(t, "seasons after a year", s.Count(`SELECT count(*) FROM leagues`), 0)
	a.Match(match.ID)
}

func TestALeagueGoesOnWithoutThoseWhoLeaveAreDeletedBannedOrBlock(t *testing.T) {
	t.Parallel()
	c := newClub(t, apitest.New(t), `{"name": "Ours", "game": "pesten", "matches_at_once": 1}`, 6)
	a, b, blocker, banned, leaver, deleted := c.players[0], c.players[1], c.players[2], c.players[3], c.players[4],
		c.players[5]
	block(blocker, b)
	check(t, c.Accounts.Ban(t.Context(), banned.Player.ID, accounts.Ban{}))
	same(t, "a banned player is left out at the start", c.start().read(a).PlayerCount, 5)

	c.remove(leaver, leaver).Want(http.StatusNoContent)
	c.settle()
	deleted.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	awaitErasure(t, c.Server)
	c.playOut(blocker, b)
	table := c.table(a)
	if !strings.HasPrefix(table, "1 A 8, 2 B 6, 3 C 4, ") || !strings.Contains(table, "Player 5") ||
		strings.Count(table, "left") != 2 {
		t.Errorf("the table is %s", table)
	}
	same(t, "B, to the blocker", c.read(blocker).Table[1].DisplayName, "Player 2")
}

func TestAPlayerWhoNeverMovesIsDroppedAndABannedOneForfeitsAtTheEnd(t *testing.T) {
	t.Parallel()
	c := newClub(t, apitest.New(t), `{"name": "Ours", "game": "pesten", "matches_at_once": 1, "turn_seconds": 30}`, 4)
	a, b, awake, sleeper := c.players[0], c.players[1], c.players[2], c.players[3]
	c.start()
	testenv.Eventually(t, "the sleeper is dropped", func() bool {
		for _, player := range []*apitest.Client{awake, b, a} {
			for _, id := range c.going(player) {
				match := player.Match(id)
				switch opponent := match.Seats[1-*match.You]; {
				case opponent.DisplayName != "D":
					player.Command(id, resignation)
				case len(match.WaitingFor) > 0 && match.WaitingFor[0] == *match.You:
					player.Command(id, match.Legal[len(match.Legal)-1])
				case c.Count(`SELECT count(*) FROM members m JOIN matches ON id = match_id
					WHERE ticket = ANY(awaited) AND player_id <> $1`, sleeper.Player.ID) == 0:
					c.Advance(31 * time.Second)
				}
			}
		}
		return *c.read(sleeper).You == "dropped"
	})
	c.playOut(awake, b, a)
	same(t, "the sleeper's matches", c.Count(`SELECT count(*) FROM members WHERE player_id = $1`, sleeper.Player.ID), 2)

	c.follow(apitest.As[openapi.League](a.Post(c.path+"/next-season", nil), http.StatusOK))
	for _, player := range c.players {
		player.Post(c.link+"/accept", nil).Want(http.StatusOK)
	}
	c.start()
	begun := c.going(sleeper)[0]
	check(t, c.Accounts.Ban(t.Context(), sleeper.Player.ID, accounts.Ban{}))
	check(t, c.Matches.Quit(t.Context(), begun, sleeper.Player.ID))
	c.playOut(awake, b)
	same(t, "the second table", c.table(a), "1 A 6, 2 B 4, 3 C 2, 4 D 0")
}

func TestLargerTablesAndTeamsAreServed(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	deck := uploadDeck(s.Guest("Other"), "?name=theirs", playableDeck("red"))
	s.Guest("A").Post(leaguesPath, `{"name": "Tales", "game": "perrengue", "decks": ["`+deck.ID+`"]}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "decks")

	stories := newClub(t, s, `{"name": "Tales", "game": "perrengue", "matches_at_once": 1}`, 4).start()
	a, d := stories.players[0], stories.players[3]
	if season := stories.read(a); season.Seats != 3 || season.Fixtures != 4 || season.MatchesEach != 3 {
		t.Errorf("the season is %+v", season)
	}
	stories.remove(d, d).Want(http.StatusNoContent)
	stories.playOut(stories.players[2], stories.players[1])
	const withBots = `SELECT count(*) FROM matches WHERE league_id = $1 AND summary::text LIKE '%bot_level%'`
	if s.Count(withBots, stories.id) < 2 {
		t.Error("bots should have taken the leaver's seats")
	}

	teams := newClub(t, s, `{"name": "Pairs", "game": "pesten", "rules": {"teams": 2}}`, 4).start()
	teams.playOut(teams.players[3], teams.players[2], teams.players[1])
	season := teams.read(teams.players[0])
	same(t, "the best of the pairs", season.Table[0].DisplayName, "A")
	same(t, "seats, and the winner's matches", []int{season.Seats, season.Table[0].Won}, []int{4, season.MatchesEach})
}

func TestALeagueOutlivesItsDeck(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	c := &club{Server: s, t: t, players: []*apitest.Client{s.Guest("A"), s.Guest("B"), s.Guest("C")}}
	a := c.players[0]
	deck := uploadDeck(a, "?name=ours", playableDeck("red"))
	c.follow(createLeague(a, `{"name": "Tales", "game": "perrengue", "matches_at_once": 1, "decks": ["`+deck.ID+`"]}`))
	for _, player := range c.players {
		player.Post(c.link+"/accept", nil).Want(http.StatusOK)
	}
	first := c.start().going(a)[0]
	same(t, "the first deck", (*a.Match(first).Decks)[0].ID, deck.ID)
	a.Do(http.MethodDelete, "/v1/decks/"+deck.ID, nil).Want(http.StatusNoContent)
	a.Command(first, resignation).Want(http.StatusOK)
	second := c.settle().going(a)[0]
	same(t, "the second", (*a.Match(second).Decks)[0].ID, "builtin")

	t.Log("A match that stands still for ever holds up no season.")
	s.Exec(`UPDATE matches SET updated_at = updated_at - interval '91 days' WHERE id = $1`, second)
	check(t, s.Leagues.Sweep(t.Context()))
	same(t, "fixtures left", c.settle().read(a).FixturesLeft, 1)
	same(t, "counted", c.read(a).Table[0].Played, 1)
}

func TestALeaguesHostDecidesOnVacationsAndQuietHours(t *testing.T) {
	t.Parallel()
	c := newClub(t, apitest.New(t), withField(leagueBody, `"vacations": false`), 3).start()
	host := c.players[0]
	league, match := c.read(host), host.Match(c.going(host)[0])
	same(t, "the league's", []*bool{league.Vacations, league.QuietHours}, []*bool{nil, new(true)})
	same(t, "its match's", []*bool{match.Vacations, match.QuietHours}, []*bool{nil, new(true)})
}
