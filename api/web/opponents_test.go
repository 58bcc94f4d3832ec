package web_test

import (
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestFriendsInviteEachOtherOnceTheTermsAreAccepted(t *testing.T) {
	room := newRoom(t, func(c *apitest.Config) {
		c.Node.Accounts.TermsURL, c.Node.Accounts.RequireTerms = "https://cards.example/terms", true
	})
	ana := room.visitAsGuest(lan(room.URL), "/friends")
	bia := room.visit(ana.value(".link input"))
	bia.tap("[data-do=be-guest]", "[data-do=add-friend]")
	bia.see("[data-do=withdraw-request]", "")

	ana.tap(".menu a[href='/']", "[data-do=accept-friend]")
	ana.seeNo(".requests")
	ana.tap(".menu a[href='/new']", "[data-name=bots] [data-do=plus]") // This bot gives way to the friend.
	ana.tap(".menu a[href='/friends']", "[data-do=play-friend]", "[data-do=create]")
	ana.see("dialog a[href='https://cards.example/terms']", "")
	ana.tap("dialog [data-do=close]")
	ana.isTold("accept the terms")
	ana.tap("[data-do=create]", "[data-do=accept-terms]")
	ana.see(".friends .tag", "invited")
	ana.reload()
	ana.see(".friends .tag", "invited")

	bia.tap(".menu a[href='/']")
	bia.see(".requests", "invites you")
	t.Log("The address that the invitation's push opens leads to the invite.")
	bia.open(run[string](ana, `() => location.href`))
	bia.tap("[data-do=join]", "[data-do=accept-terms]")
	bia.see(".hand", "")
	ana.see(".hand", "")
}

func TestTheQueueLeadsToARatedMatchAndTheLeaderboard(t *testing.T) {
	room := newRoom(t)
	player, other := room.visitAsGuest(lan(room.URL), "/ranking"), room.Guest(markupName)
	player.tap("[data-do=join-queue]", "[data-do=leave-queue]")
	player.seeNo(".queue li")
	player.fill("[name=pace]", "hourly")
	player.tap("[data-do=join-queue]")
	player.see(".queue", "2 players, 1 hour a turn")

	other.Post("/v1/me/queue", `{"game": "pesten", "seats": 2, "pace": "hourly"}`).Want(http.StatusCreated)
	player.see(".hand", "")
	match := apitest.As[openapi.Match](other.Get(player.matchPath()), http.StatusOK)
	table := &apitest.Table{ID: match.ID, Path: player.matchPath(), Players: make([]*apitest.Client, 2)}
	table.Players[*match.You], table.Players[1-*match.You] = other, player.client()
	table.StepUntilAllHaveMoved()
	other.Command(match.ID, `{"type": "resign"}`).Want(http.StatusOK)
	player.see(".result", "You won")
	player.see(".rating", "1000 → 1138 (+138)")
	testenv.Eventually(t, "the match is rated", func() bool {
		return len(apitest.As[openapi.Leaderboard](other.Get("/v1/games/pesten/leaderboard"), http.StatusOK).Items) == 2
	})

	player.tap(".bar a", ".menu a[href='/ranking']")
	player.see(".figures [data-name=won] dd", "1")
	player.see(".leaders li:first-child:has(.mine)", "1 of 1 won")
	player.tap(".leaders li:last-child a")
	player.see(".portrait h2", markupName)
}

func TestAStoryANameAndADeckAreReportedAndTheirAuthorBlocked(t *testing.T) {
	room := newRoom(t)
	author := room.Guest("Otto")
	deck := apitest.As[openapi.Deck](author.Post("/v1/decks?game=perrengue&name=Rude", "kind,text\nitem,a goat\n"),
		http.StatusCreated)
	match := author.Create(
		`{"game": "perrengue", "preset": "together", "seats": 3, "bots": 1, "decks": ["builtin", "` + deck.ID + `"]}`)
	reader := room.join(lan(room.URL)+"/join/"+*match.InviteCode, "Ana")
	author.Command(match.ID, `{"type": "tell", "text": "Something rude."}`).Want(http.StatusOK)
	reader.see(".words", "Something rude.")

	for _, what := range []string{".company [data-do=flag]", "[data-do=report-deck]"} {
		reader.tap("[data-do=more]", what, "[data-do=send-report]")
		reader.seeNo("dialog")
	}
	reader.tap(".story [data-do=flag]", "[name=reason][value=hate]", "[name=block]", "[data-do=send-report]")
	reader.see(".words", "not shown")

	reader.open(lan(room.URL) + "/account")
	for _, report := range []string{"Story · Hate", "Name · ", "Deck · "} {
		reader.see(".reports", report)
	}
	reader.tap(".menu a[href='/friends']")
	reader.see(".blocks", "Otto")
	reader.tap("[data-do=unblock]")
	reader.seeNo(".blocks")
	reader.tap(".friends a", "[data-do=block]", "[data-do=confirm]")
	reader.see(".blocks", "Otto")
	reader.open(lan(room.URL) + "/player/" + author.Player.ID.String())
	reader.see("[data-do=unblock]", "")
	reader.seeNo("[data-do=add-friend]")
}
