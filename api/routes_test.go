package api_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/openapi"
)

// statuses is what a route answers to each kind of caller. The member owns whatever the request names.
type statuses struct{ Nobody, Banned, Stranger, Member int }

func public(status int) statuses   { return statuses{status, status, status, status} }
func signedIn(status int) statuses { return statuses{401, 403, status, status} }
func private(status int) statuses  { return statuses{401, 403, 404, status} }

// evenBanned is the way out, which a ban does not close.
var evenBanned = statuses{401, 204, 204, 204}

// tokenAware needs no sign-in, and still turns a banned player's token away.
var tokenAware = statuses{200, 403, 200, 200}

const (
	ruleSetBody = `{"name": "Ours", "game": "pesten"}`
	queueBody   = `{"game": "pesten", "seats": 8, "pace": "daily"}`
	wrongCode   = `{"provider": "email", "email": "ana@example.com", "code": "00000000"}`
)

// Each route's {parameter} and each <thing> in a body is the named thing of the member's.
var routeTable = map[string]struct {
	thing, body string
	want        statuses
}{
	"getHealth":          {want: public(200)},
	"getReadiness":       {want: public(200)},
	"getSpec":            {want: public(200)},
	"getConfig":          {want: public(200)},
	"getAppleAppLinks":   {want: public(200)},
	"getAndroidAppLinks": {want: public(200)},
	"getPushKey":         {want: public(200)},
	"listGames":          {want: tokenAware},

	"signInAsGuest":      {want: public(201)},
	"refresh":            {"", `{"refresh_token": "<refresh>"}`, tokenAware},
	"logOut":             {want: evenBanned},
	"sendEmailCode":      {"", `{"email": "ana@example.com"}`, public(202)},
	"signInWithIdentity": {"", `{"credential": ` + wrongCode + `}`, public(422)},

	"receiveAppleNotification": {"", `{"payload": "unsigned"}`, public(400)},

	"listIdentities":     {want: signedIn(200)},
	"linkIdentity":       {"", wrongCode, signedIn(422)},
	"unlinkIdentity":     {"provider", "", signedIn(204)},
	"getProfile":         {want: signedIn(200)},
	"updateProfile":      {want: signedIn(200)},
	"deleteAccount":      {want: evenBanned},
	"exportAccount":      {want: signedIn(200)},
	"createTransferCode": {want: signedIn(201)},
	"listSessions":       {want: signedIn(200)},
	"endOtherSessions":   {want: signedIn(204)},
	"endSession":         {"session", "", private(204)},
	"listDevices":        {want: signedIn(200)},
	"registerDevice": {"friend", `{"provider": "fcm", "token": "a-token-that-is-long-enough",
		"app_id": "example"}`, signedIn(200)},
	"unregisterDevice": {"friend", "", signedIn(204)},

	"createMatch":        {"", twoSeats, signedIn(201)},
	"previewMatch":       {"", twoSeats, tokenAware},
	"previewInvite":      {"code", "", tokenAware},
	"getInviteQR":        {"code", "", public(200)},
	"acceptInvite":       {"code", "", signedIn(200)},
	"getMatch":           {"active", "", private(200)},
	"postCommand":        {"active", playThree, private(200)},
	"listEvents":         {"active", "", private(200)},
	"listFrames":         {"active", "", private(200)},
	"uploadRecording":    {"active", "", private(422)}, // Pesten takes none
	"getRecording":       {"active", "", public(400)},  // it lacks a token
	"listMyMatches":      {want: signedIn(200)},
	"createStreamTicket": {want: signedIn(201)},
	"streamMatch":        {"finished", "", private(200)},
	"streamMyMatches":    {want: signedIn(200)},
	"openSocket":         {want: signedIn(400)}, // past the guard, it misses the upgrade

	"getRatingChange":  {"finished", "", private(200)},
	"getReplay":        {"finished", "", private(200)},
	"forkMatch":        {"finished", `{"version": 8, "seat": 0}`, private(201)},
	"rematch":          {"finished", "", private(200)},
	"getSharing":       {"finished", "", private(200)},
	"share":            {"finished", "", private(201)},
	"updateSharing":    {"finished", `{"share_words": true}`, private(200)},
	"unshare":          {"finished", "", private(204)},
	"getSharedMatch":   {"link", "", tokenAware},
	"listSharedFrames": {"link", "", tokenAware},
	"getSharedReplay":  {"link", "", tokenAware},
	"forkSharedMatch":  {"link", `{"version": 8, "seat": 0}`, signedIn(201)},

	"createWatchLink":    {"active", "", private(201)},
	"deleteWatchLink":    {"active", "", private(204)},
	"getWatchedMatch":    {"watch", "", public(200)},
	"listWatchedEvents":  {"watch", "", public(200)},
	"streamWatchedMatch": {"watch", "", public(200)},

	"getVacation": {want: signedIn(200)},
	"setVacation": {"", `{"until": "2020-01-01T00:00:00Z"}`, signedIn(400)},
	"endVacation": {want: signedIn(204)},

	"previewDeck":    {"", playableDeck("red"), signedIn(200)},
	"listDecks":      {want: signedIn(200)},
	"uploadDeck":     {"", playableDeck("red"), signedIn(201)},
	"getDeck":        {"deck", "", private(200)},
	"reviseDeck":     {"deck", playableDeck("blue"), private(200)},
	"deleteDeck":     {"deck", "", private(204)},
	"exportDeck":     {"deck", "", private(200)},
	"listRuleSets":   {want: signedIn(200)},
	"saveRuleSet":    {"", ruleSetBody, signedIn(201)},
	"getRuleSet":     {"ruleset", "", private(200)},
	"replaceRuleSet": {"ruleset", ruleSetBody, private(200)},
	"deleteRuleSet":  {"ruleset", "", private(204)},

	"getLists":          {want: signedIn(200)},
	"acceptFriend":      {"friend", "", private(200)},
	"listFriends":       {want: signedIn(200)},
	"addFriend":         {"friend", "", signedIn(200)},
	"removeFriend":      {"friend", "", signedIn(204)},
	"inviteFriend":      {"lobby", `{"player_id": "<friend>"}`, private(204)},
	"listInvitations":   {want: signedIn(200)},
	"declineInvitation": {"invitation", "", signedIn(204)},
	"acceptInvitation":  {"invitation", "", private(200)},
	"joinQueue":         {"", queueBody, signedIn(201)},
	"listQueueEntries":  {want: signedIn(200)},
	"getQueueEntry":     {"entry", "", private(200)},
	"leaveQueue":        {"entry", "", private(204)},
	"listQueueLines":    {want: signedIn(200)},
	"getMyStats":        {want: signedIn(200)},
	"getPlayerStats":    {"friend", "", signedIn(200)},
	"getLeaderboard":    {"game", "", signedIn(200)},

	"getFriendCode":         {want: signedIn(200)},
	"renewFriendCode":       {want: signedIn(200)},
	"findByFriendCode":      {"friend code", "", signedIn(200)},
	"getMyRank":             {"game", "", signedIn(200)},
	"getFriendsLeaderboard": {"game", "", signedIn(200)},
	"listRecords":           {want: signedIn(200)},
	"getSeries":             {"active", "", private(200)},

	"postMessage":      {"lobby", `{"text": "gg"}`, private(201)},
	"listMessages":     {"lobby", "", private(200)},
	"markMessagesRead": {"lobby", "", private(204)},
	"getChat":          {"lobby", "", private(200)},
	"updateChat":       {"lobby", `{"muted": true}`, private(200)},

	"createLeague":     {"", leagueBody, signedIn(201)},
	"listLeagues":      {want: signedIn(200)},
	"previewLeague":    {"leagueCode", "", tokenAware},
	"joinLeague":       {"leagueCode", "", signedIn(200)},
	"getLeague":        {"league", "", private(200)},
	"renameLeague":     {"league", `{"name": "Theirs"}`, private(200)},
	"cancelLeague":     {"league", "", private(204)},
	"startLeague":      {"league", "", private(422)},
	"listFixtures":     {"league", "", private(200)},
	"inviteToLeague":   {"league", `{"player_id": "<friend>"}`, private(204)},
	"removeFromLeague": {"league", "", private(204)},
	"joinNextSeason":   {"league", "", private(409)},

	"getBan":        {want: statuses{401, 200, 404, 404}},
	"listBlocks":    {want: signedIn(200)},
	"blockPlayer":   {"friend", "", signedIn(204)},
	"unblockPlayer": {"friend", "", signedIn(204)},
	"fileReport":    {"", `{"kind": "name", "match_id": "<active>", "seat": 1, "reason": "harassment"}`, private(201)},
	"listReports":   {want: signedIn(200)},
	"getTerms":      {want: signedIn(200)},
	"acceptTerms":   {"", `{"version": "1"}`, signedIn(200)},
}

func TestEveryRouteAnswersEachKindOfCallerAsItShould(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t, func(c *apitest.Config) {
		c.Node.Accounts.TermsURL = "https://cards.example/terms"
	}).Server
	same(t, "rows", len(routeTable), len(routes.Policies()))
	for _, route := range routes.Policies() {
		row, ok := routeTable[route.ID]
		if !ok {
			t.Errorf("%s needs a row", route.ID)
			continue
		}
		member := s.Guest("Member")
		path := regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(route.Path, func(string) string {
			return thingOf(s, member, row.thing)
		})
		body := regexp.MustCompile(`<\w+>`).ReplaceAllStringFunc(row.body, func(name string) string {
			return thingOf(s, member, strings.Trim(name, "<>"))
		})
		call := func(c *apitest.Client) int { return c.Status(route.Method, path, body) }
		got := statuses{Nobody: call(s.Nobody()), Stranger: call(s.Guest("Stranger"))}
		banned := member
		if route.WhileBanned { // it ends their sign-in
			banned = s.Guest("Banned")
		}
		check(t, s.Accounts.Ban(t.Context(), banned.Player.ID, accounts.Ban{}))
		got.Banned = call(banned)
		check(t, s.Accounts.LiftBan(t.Context(), member.Player.ID))
		got.Member = call(member)
		same(t, route.ID, got, row.want)
	}
}

// thingOf makes something of the member's, and returns what names it.
func thingOf(s *apitest.Server, member *apitest.Client, thing string) string {
	created := func(path, body string) string {
		return fmt.Sprint(apitest.As[map[string]any](member.Post(path, body), http.StatusCreated)["id"])
	}
	friend := func() *apitest.Client {
		other := s.Guest("Friend")
		befriend(other, member)
		return other
	}
	finished := func() *apitest.Table {
		table := s.Table(shortDeal, member)
		table.Finish()
		return table
	}
	return map[string]func() string{
		"game":        func() string { return "pesten" },
		"provider":    func() string { return "email" },
		"refresh":     func() string { return member.RefreshToken },
		"friend":      func() string { return friend().Player.ID.String() },
		"lobby":       func() string { return created("/v1/matches", twoSeats) },
		"code":        func() string { return *member.Create(twoSeats).InviteCode },
		"active":      func() string { return s.Table(shortDeal, member).ID.String() },
		"finished":    func() string { return finished().ID.String() },
		"link":        func() string { return strings.TrimPrefix(share(member, finished(), nil), "/v1/shared/") },
		"deck":        func() string { return created("/v1/decks", playableDeck("green")) },
		"ruleset":     func() string { return created("/v1/me/rule-sets", ruleSetBody) },
		"entry":       func() string { return created("/v1/me/queue", queueBody) },
		"watch":       func() string { return strings.TrimPrefix(showTable(s.Table(shortDeal)), "/v1/watch/") },
		"friend code": func() string { return friendCode(member) },
		"session": func() string {
			return apitest.As[openapi.SessionList](member.Get("/v1/me/sessions"), http.StatusOK).Items[0].ID.String()
		},
		"league":     func() string { return created("/v1/leagues", leagueBody) },
		"leagueCode": func() string { return createLeague(member, leagueBody).InviteCode },
		"invitation": func() string {
			host := friend()
			id := host.Create(twoSeats).ID.String()
			host.Post("/v1/matches/"+id+"/invitations", map[string]any{"player_id": member.Player.ID}).
				Want(http.StatusNoContent)
			return id
		},
	}[thing]()
}
