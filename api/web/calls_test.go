package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/openapi"
)

func TestARematchReachesItsPlayersAndItsLobbyShowsWhomItAwaits(t *testing.T) {
	room := newRoom(t)
	origin := lan(room.URL)
	ana, bo := room.visitAsGuest(origin, "/friends"), room.visitAsGuest(origin, "/friends")
	bo.client().Do(http.MethodPatch, "/v1/me", `{"display_name": "Bo"}`).Want(http.StatusOK)
	table := room.Table(`{"game": "pesten", "seats": 2}`, ana.client(), bo.client())
	table.Players[1].Command(table.ID, `{"type": "resign"}`).Want(http.StatusOK)

	bo.tap(".bar a", ".inbox a")
	bo.see(".result", "")
	ana.open(origin + "/match/" + table.ID.String())
	ana.tap("[data-do=rematch]")
	ana.see(".awaited", "Bo")
	if broken := ana.count(".qr, .invite-code, .link, [data-do=invite-friend]"); broken != 0 {
		t.Errorf("the lobby has %d parts of an invite", broken)
	}
	bo.see(".summons", "asks for a rematch")
	bo.open(origin + "/")
	bo.tap(".requests a", "[data-do=join]")
	bo.see(".hand", "")
	ana.see(".hand", "")
}

func TestRequestsAndQueueMatchesShowOnAnyScreenWithoutPolling(t *testing.T) {
	room := newRoom(t)
	player, other := room.visitAsGuest(lan(room.URL), "/ranking"), room.Guest("Otto")
	player.tap("[data-do=join-queue]")
	player.see(".queue li", "")
	player.tap(".menu a[href='/settings']")
	player.see("[name=language]", "")

	friendship := "/v1/me/friends/" + player.client().Player.ID.String()
	other.Do(http.MethodPut, friendship, nil).Want(http.StatusOK)
	player.see(".menu a[href='/friends'] .tag", "1")
	other.Do(http.MethodDelete, friendship, nil).Want(http.StatusNoContent)
	player.seeNo(".menu .tag")

	other.Post("/v1/me/queue", `{"game": "pesten", "seats": 2}`).Want(http.StatusCreated)
	player.tap("[data-do=answer-call]")
	player.see(".hand", "")
	player.seeNo(".summons")
}

func TestARequestThatCameAndWentBehindTheSocketsBackLeavesThePage(t *testing.T) {
	room := newRoom(t)
	player, other := room.visitAsGuest(lan(room.URL), "/friends"), room.Guest("Otto")
	ana := player.client()
	ana.Post("/v1/me/queue", `{"game": "pesten", "seats": 2}`).Want(http.StatusCreated)
	player.tap(".menu a[href='/ranking']")
	player.see(".queue li", "")

	// As if Otto had asked and withdrawn so fast that only one of the page's own readings saw it.
	request := openapi.Friend{Player: other.Player, Status: "incoming"}
	run[chromedp.Void](player, `async (request) => {
		const { fetchLists, lists } = await import("/js/api/lists.js");
		const { fetch } = globalThis;
		globalThis.fetch = async (address, options) => (String(address).includes("/me/lists")
			? Response.json({ ...lists(), friends: [request] }) : fetch(address, options));
		await finger.until(() => lists().friends.length > 0 || void fetchLists());
		globalThis.fetch = fetch;
	}`, request)
	player.seeNo(".menu .tag")
}

func TestAnInviteIsFoundInWhateverIsPasted(t *testing.T) {
	room := newRoom(t)
	code := *room.Guest("Otto").Create(`{"game": "pesten", "seats": 2}`).InviteCode
	player := room.visit(lan(room.URL) + "/join/" + code + "/?from=chat")
	player.see("[data-do=join]", "")
	message := "Play with me! https://cards.example/join/" + code + "/?utm=1#x"
	for _, pasted := range []string{message, code[:4] + " " + code[4:]} {
		player.tap(".bar a")
		player.submit("code", pasted)
		player.see(".game", "Otto has a seat")
	}
}

func TestARefusedNameStaysInItsField(t *testing.T) {
	room := newRoom(t)
	code := *room.Guest("Otto").Create(`{"game": "pesten", "seats": 2}`).InviteCode
	player := room.visit(lan(room.URL) + "/join/" + code)
	name := strings.Repeat("Ana ", 9) + "Maria"
	player.submit("display_name", name)
	player.see(".faults", "32")
	run[bool](player, `() => finger.until(() => "carteado.profile" in localStorage)`)
	player.seeNo(".returning")
	if kept := player.value("[name=display_name]"); kept != name {
		t.Errorf("the field holds %q", kept)
	}
}

func TestALobbyThatIsLeftElsewhereClosesAndItsInvitationStaysAnswered(t *testing.T) {
	room := newRoom(t)
	player, host := room.visitAsGuest(lan(room.URL), "/"), room.Guest("Otto")
	ana := player.client()
	host.Do(http.MethodPut, "/v1/me/friends/"+ana.Player.ID.String(), nil).Want(http.StatusOK)
	ana.Do(http.MethodPut, "/v1/me/friends/"+host.Player.ID.String(), nil).Want(http.StatusOK)
	lobby := host.Create(`{"game": "pesten", "seats": 3}`)
	host.Post("/v1/matches/"+lobby.ID.String()+"/invitations", `{"player_id": "`+ana.Player.ID.String()+`"}`)
	player.tap(".requests a[href^='/join']", "[data-do=join]")
	player.see(".lobby", "")

	ana.Command(lobby.ID, `{"type": "leave"}`).Want(http.StatusOK)
	player.see("main .problem", "")
}
