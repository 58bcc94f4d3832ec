package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/applegrant"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// pinnedBy returns the revisions of a match's game and of its own rules.
func pinnedBy(player *apitest.Client, path string) [2]any {
	created := apitest.As[openapi.EventList](player.Get(path+"/events?limit=1"), http.StatusOK).Items[0].Data
	return [2]any{created["revision"], created["match_revision"]}
}

// Every revision has been raised since release 1. TestEveryReleasesPositionsPlayOnAsTheyDid holds its matches to the
// letter of what it did; this sets them beside new ones on the same server.
func TestRelease1sMatchesKeepTheirRulesBesideNewOnesWithTodays(t *testing.T) {
	t.Parallel()
	dir := releases + "/1-positions"
	recorded := readPositions(t, dir)
	s := restore(t, dir, recorded.At)
	players := signInAgain(s, recorded.Players)
	ana := players[0]
	old := func(name string) string {
		return recorded.Open[slices.IndexFunc(recorded.Open, func(p position) bool { return p.Name == name })].Path
	}
	// send posts a command, and returns the types of its events, with a shuffle's pile.
	send := func(path, command string) (types []string) {
		for _, event := range apitest.As[openapi.Outcome](ana.Post(path+"/commands", command), http.StatusOK).Events {
			types = append(types, strings.TrimSuffix(fmt.Sprint(event.Type, " ", event.Data["pile"]), " <nil>"))
		}
		return types
	}
	lobbyOfThree := func(game string) string {
		lobby := ana.Create(fmt.Sprintf(`{"game": %q, "seats": 4}`, game))
		players[1].Accept(lobby)
		players[2].Accept(lobby)
		return "/v1/matches/" + lobby.ID.String()
	}

	const start = `{"type": "start", "seat": 1}`
	oldPesten, newPesten := old("pesten lobby"), lobbyOfThree("pesten")
	same(t, "old Pesten draws lots", slices.Contains(send(oldPesten, start), "shuffled lot"), true)
	same(t, "new Pesten draws lots", slices.Contains(send(newPesten, start), "shuffled lot"), false)

	oldPerrengue, newPerrengue := old("perrengue lobby"), lobbyOfThree("perrengue")
	same(t, "old Perrengue! records who is awaited", slices.Contains(send(oldPerrengue, start), "awaiting"), false)
	same(t, "new Perrengue! records who is awaited", slices.Contains(send(newPerrengue, start), "awaiting"), true)

	const resign = `{"type": "resign"}`
	oldBots, newBots := recorded.WithBots[0], s.Table(`{"game": "pesten", "seats": 3, "bots": 2}`, ana).Path
	same(t, "an old match is abandoned", slices.Contains(send(oldBots, resign), "finished"), false)
	same(t, "a new match is abandoned", slices.Contains(send(newBots, resign), "finished"), true)
	ana.Stream(oldBots + "/stream").Until("finished")

	first, todays := [2]any{1.0, 1.0}, [2]any{2.0, 3.0} // the game's, and the match's own
	for path, revisions := range map[string][2]any{
		oldPesten: first, oldPerrengue: first, oldBots: first,
		newPesten: todays, newPerrengue: todays, newBots: todays,
	} {
		same(t, "revisions", pinnedBy(ana, path), revisions)
		giveUpAll(players, path)
		verify(t, ana.Get(path+"/replay"))
	}
	for _, path := range []string{oldPesten, oldPerrengue} {
		old := apitest.As[openapi.Match](ana.Get(path), http.StatusOK)
		rematch := apitest.As[openapi.Match](ana.Post(path+"/rematch", nil), http.StatusOK)
		same(t, "a rematch's revisions", pinnedBy(ana, "/v1/matches/"+rematch.ID.String()), todays)
		same(t, "a rematch's changes", rematch.RuleChanges, old.RuleChanges)
		keepsAllOf(t, rematch.Rules, old.Rules)
	}
}

// keepsAllOf lets rules have the keys that have been added since.
func keepsAllOf(t *testing.T, rules, old map[string]any) {
	t.Helper()
	for key, was := range old {
		if key == "scoring" {
			keepsAllOf(t, rules[key].(map[string]any), was.(map[string]any))
		} else {
			same(t, "a rematch's "+key, rules[key], was)
		}
	}
}

func giveUpAll(players []*apitest.Client, path string) {
	for _, player := range players {
		player.Post(path+"/commands", `{"type": "resign"}`) // the last find the match over, or have no seat
	}
}

func TestNodeLeavesAMatchFromANewerReleaseAlone(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	known := s.Table(shortDeal, ana)
	var newer []*apitest.Table
	for _, edit := range []string{
		`UPDATE old_events SET data = replace(data::text, '"match_revision":3', '"match_revision":4')::json
		WHERE match_id = $1`,
		`UPDATE old_events SET data = replace(data::text, '"revision":2', '"revision":3')::json WHERE match_id = $1`,
		`UPDATE old_events SET data = replace(data::text, '"dealer"', '"teams":[],"dealer"')::json WHERE match_id = $1`,
		`UPDATE old_events SET type = 'dealt_anew' WHERE match_id = $1 AND type = 'dealt'`,
		`INSERT INTO moves (match_id, first_version, version, events) VALUES ($1, 99, 99, '\x09')`,
		`UPDATE matches SET game = 'hearts' WHERE id = $1`,
	} {
		table := s.Table(shortDeal, ana)
		s.Unpack(table.ID)
		s.Exec(edit, table.ID)
		newer = append(newer, table)
	}
	s.Stop()
	s = s.Another()
	ana = ana.On(s)
	known.Players[0] = ana
	const fingerprint = `SELECT sum(hashtext(m::text)) FROM matches m WHERE id <> $1`
	before := s.Count(fingerprint, known.ID)

	s.Advance(2 * day)
	watch(known).Until("timed_out")
	testenv.Eventually(t, "the node has met the others, and has put their alarms back", func() bool {
		met := testutil.ToFloat64(s.Metrics.Unreadable.WithLabelValues("newer_release"))
		return int(met) >= len(newer) && s.Count(fingerprint, known.ID) == before
	})
	for _, table := range newer {
		ana.Get(table.Path).
			WantProblem(http.StatusServiceUnavailable, "unavailable", table.ID.String(), "newer release")
		ana.Command(table.ID, draw).WantProblem(http.StatusServiceUnavailable, "unavailable")
	}
	listed := apitest.As[openapi.SummaryList](ana.Get("/v1/me/matches"), http.StatusOK).Items
	same(t, "matches in her list", len(listed), 1+len(newer))
}

func TestWhatANodeOfRelease1LeavesUndoneIsTakenUp(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	ana, bo, gone := s.Guest("Ana"), s.Guest("Bo"), s.Guest(trailWord)
	giveUp(s.Table(twoSeats, ana, bo), bo)
	awaitSettled(t, s.Server)
	s.signedIn(s.apple.Credential("unlinked"))
	s.Stop()

	// As that node leaves them: a finished match that no trigger has seen, a deletion, and a released grant.
	_, err := testenv.Connect(t, s.Config.DatabaseURL).Exec(t.Context(), fmt.Sprintf(`
		UPDATE members SET ended_at = NULL; DELETE FROM settlements; DELETE FROM standings;
		INSERT INTO erasures VALUES ('%s', now(), now());
		DELETE FROM river_job; DELETE FROM identities;
		UPDATE apple_grants SET review_at = '-infinity'`, gone.Player.ID))
	check(t, err)
	next := s.Another()
	testenv.Eventually(t, "the match is counted, and the player erased", func() bool {
		return next.Count(`SELECT count(*) FROM standings`) == 2 && len(tablesWith(t, next, trailWord)) == 0
	})
	same(t, "open seats", next.Count(`SELECT count(*) FROM members WHERE ended_at IS NULL`), 0)
	next.AwaitJobs("review_apple_grant", applegrant.Patience)
	same(t, "Apple's grant stands", s.apple.Granted("unlinked"), false)
}
