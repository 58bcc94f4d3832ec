package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func studioSignIn(service *apitest.Client, request string) *apitest.Client {
	player := service.Server().Nobody()
	service.Post("/v1/admin/sign-ins", request).Want(http.StatusOK).Into(&player.SignIn)
	return player
}

func orderFor(more string, players ...*apitest.Client) string {
	ids := make([]string, len(players))
	for i, player := range players {
		ids[i] = `"` + player.Player.ID.String() + `"`
	}
	return fmt.Sprintf(`{"game": "pesten", %s "players": [%s]}`, more, strings.Join(ids, ", "))
}

func TestAStudioSignsItsOwnAccountsIn(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	service, moderator := s.Operator("service"), s.Operator("moderator")
	const account = `{"subject": "user-1", "display_name": "Ana"}`
	_, statuses := atOnce(4, func(int) *apitest.Response { return service.Post("/v1/admin/sign-ins", account) })
	same(t, "at once", []int{statuses[200], s.Count(`SELECT count(*) FROM players`)}, []int{4, 1})
	ana := studioSignIn(service, `{"subject": "user-1", "display_name": "Another"}`)
	same(t, "her name", profileOf(ana).DisplayName, "Ana")
	ana.Do(http.MethodDelete, "/v1/me/identities/studio", nil).WantProblem(http.StatusForbidden, "forbidden")
	s.Nobody().Post("/v1/auth/sign-in", `{"credential": {"provider": "studio"}}`).Want(http.StatusBadRequest)
	service.Post("/v1/admin/sign-ins", `{"subject": " "}`).WantProblem(400, "invalid_request", "subject")

	ban := admin.Sanction{Until: new(s.Now().Add(day))}
	moderator.Do(http.MethodPut, playerPath(ana)+"/ban", ban).Want(http.StatusNoContent)
	service.Post("/v1/admin/sign-ins", account).WantProblem(http.StatusForbidden, "banned")
	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	service.Post("/v1/admin/sign-ins", account).WantProblem(http.StatusForbidden, "banned")
	s.Advance(day)
	same(t, "she is the old player", studioSignIn(service, account).Player.ID == ana.Player.ID, false)
}

func TestAStudioSeatsNamedPlayersOnce(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	service, ana, bo, cas := s.Operator("service"), s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas")
	order := func(body string, headers ...string) *apitest.Response {
		return service.Post("/v1/admin/matches", body, headers...)
	}
	final := orderFor(`"seats": 2, "rated": true, "metadata": {"round": 1},`, bo, ana)
	made := apitest.As[openapi.Match](order(final, "Idempotency-Key", "final"), http.StatusCreated)
	same(t, "the retry's", apitest.As[openapi.Match](order(final, "Idempotency-Key", "final"), 201).ID, made.ID)
	same(t, "its answer has a seat", made.You != nil || len(made.Legal) > 0, false)
	hers := ana.Match(made.ID)
	same(t, "hers", []any{hers.Status, *hers.You, hers.Rated, (*hers.Metadata)["round"]}, []any{"active", 1, true, 1.0})
	order(orderFor(`"bots": 2,`, ana)).Want(http.StatusCreated)

	block(cas, ana)
	order(orderFor("", ana, cas)).WantProblem(422, "player_unavailable", "players.1", "blocks")
	order(orderFor("", ana, ana)).WantProblem(400, "invalid_request", "twice")
	order(orderFor(`"seats": 3,`, ana, bo)).WantProblem(400, "invalid_request", "players")
	order(orderFor(`"bots": 1, "rated": true,`, ana)).WantProblem(400, "invalid_request", "rated")
	nobody := s.Nobody()
	nobody.Player.ID = uuid.New()
	order(orderFor("", ana, nobody)).WantProblem(400, "invalid_request", "players.1")
	s.Operator("moderator").Do(http.MethodPut, playerPath(bo)+"/ban", nil).Want(http.StatusNoContent)
	order(orderFor("", ana, bo)).WantProblem(422, "player_unavailable", "banned")
	same(t, "matches", s.Count(`SELECT count(*) FROM matches`), 2)
}

func TestOnlyAStudioWritesMetadataAndADeletionErasesIt(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	service := s.Operator("service")
	ana := studioSignIn(service, `{"subject": "a", "metadata": {"avatar": "zebra"}}`)
	bo := s.Guest("Bo")
	service.Do(http.MethodPut, playerPath(bo)+"/metadata", `{"avatar": "yak"}`).Want(http.StatusOK)
	table := ratedTable(t, "pesten", ana, bo)
	service.Do(http.MethodPut, rulingPath(table, "/metadata"), `{"cup": "zebra cup"}`).Want(http.StatusOK)
	giveUp(table, bo)
	befriend(ana, bo)
	awaitSettled(t, s)
	for _, path := range []string{table.Path, "/v1/me/matches", leaderboardPath} {
		same(t, path+" has both", shows(bo, path, `{"avatar":"zebra"}`) && shows(bo, path, `{"avatar":"yak"}`), true)
	}
	same(t, "a friend's", shows(bo, "/v1/me/friends", "zebra"), true)
	same(t, "a link shows any", shows(s.Nobody(), share(ana, table, nil), "zebra"), false)

	ana.Do(http.MethodPatch, "/v1/me", `{"metadata": {}}`).WantProblem(400, "invalid_request", "metadata")
	ana.Post("/v1/matches", withField(twoSeats, `"metadata": {}`)).WantProblem(400, "invalid_request", "metadata")
	for _, wrong := range []string{`[]`, `null`, `{"a": "` + strings.Repeat("x", 1024) + `"}`} {
		service.Do(http.MethodPut, playerPath(bo)+"/metadata", wrong).WantProblem(400, "invalid_request")
	}
	block(bo, ana)
	same(t, "a blocked player's", shows(bo, table.Path, `"avatar":"zebra"`), false)

	for _, player := range []*apitest.Client{ana, bo} {
		player.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	}
	awaitErasure(t, s)
	same(t, "what is left", tablesWith(t, s, "zebra"), []string{})
}

func TestANoticeShowsOnEveryNodeInTheReadersLanguageUntilItsEnd(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	owner := nodes[0].Operator("admin")
	put := func(body any) *apitest.Response { return owner.Do(http.MethodPut, "/v1/admin/notice", body) }
	shown := func(query string) *string {
		return apitest.As[openapi.AppConfig](nodes[1].Nobody().Get("/v1/config"+query), http.StatusOK).Notice
	}
	put(`{}`).WantProblem(400, "invalid_request", "text")
	put(admin.Notice{Text: strings.Repeat("x", 501)}).WantProblem(400, "invalid_request", "500")
	put(`{"text": "a", "translations": {"xx": "b"}}`).WantProblem(400, "invalid_request", "translations")
	put(admin.Notice{
		Text: "Down at <2>", Translations: &map[string]string{"nl": "Dicht"}, Until: new(nodes[0].Now().Add(time.Hour)),
	}).Want(http.StatusOK)
	testenv.Eventually(t, "the other node shows it", func() bool { return shown("") != nil })
	same(t, "texts", []string{*shown("?locale=de"), *shown("?locale=nl")}, []string{"Down at <2>", "Dicht"})
	nodes[0].Advance(time.Hour)
	same(t, "after its end", shown(""), nil)
}

func TestTheQueueDealsFromTheOperatorsDeckUntilThatIsDeleted(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	owner := s.Operator("admin")
	deck := apitest.As[openapi.Deck](owner.Post("/v1/admin/decks?name=Ours", playableDeck("red")), http.StatusCreated)
	tiny := apitest.As[openapi.Deck](owner.Post("/v1/admin/decks?name=Tiny", goatDeck), http.StatusCreated)
	private := uploadDeck(s.Guest("Ana"), "", playableDeck("blue"))
	choose := func(id string) *apitest.Response {
		choice := admin.QueueDecksChoice{Game: "perrengue", Decks: []string{id}}
		return owner.Do(http.MethodPut, "/v1/admin/queue-decks", choice)
	}
	choose(tiny.ID).WantProblem(http.StatusBadRequest, "invalid_request")
	choose(private.ID).WantProblem(http.StatusBadRequest, "invalid_request")
	choose(deck.ID).Want(http.StatusOK)
	dealt := func() string {
		table := queueTable(t, "perrengue", s.Guest("A"), s.Guest("B"), s.Guest("C"))
		return (*table.Players[0].Match(table.ID).Decks)[0].ID
	}
	same(t, "the chosen deck", dealt(), deck.ID)
	same(t, "its file", shows(owner, "/v1/admin/decks/"+deck.ID+"/export", "red"), true)
	owner.Do(http.MethodDelete, "/v1/admin/decks/"+private.ID, nil).WantProblem(http.StatusNotFound, "not_found")
	owner.Do(http.MethodDelete, "/v1/admin/decks/"+deck.ID, nil).Want(http.StatusNoContent)
	same(t, "without it", dealt(), "builtin")
}
