package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// seatAtScriptedDeal has a visitor move first in a match against a player who uses the API.
func (r *room) seatAtScriptedDeal(url string, hand ...string) (player *visitor, other *apitest.Client, path string) {
	r.t.Helper()
	other = r.Guest("Otto")
	// The last seat deals, so the host moves first, and makes way by playing.
	match := apitest.As[openapi.Match](other.Post("/v1/matches", map[string]any{
		"game": "pesten", "seats": 2,
		"deal": map[string]any{
			"hands": [][]string{{"5S", "9S", "9D", "4C", "3S"}, hand},
			"top":   "5H",
			"stock": []string{"KC", "QD"},
		},
	}), http.StatusCreated)
	player, path = r.join(url+"/join/"+*match.InviteCode, "Ana"), "/v1/matches/"+match.ID.String()
	other.Post(path+"/commands", `{"type": "play", "card": "5S"}`).Want(http.StatusOK)
	player.see(".hint.yours", "")
	return player, other, path
}

func countEvents(client *apitest.Client, path, eventType string) (count int) {
	for _, event := range apitest.As[openapi.EventList](client.Get(path+"/events"), http.StatusOK).Items {
		if event.Type == eventType {
			count++
		}
	}
	return count
}

func TestThePageMendsWhatTheNetworkBreaks(t *testing.T) {
	room := newRoom(t)
	network := testenv.Proxy(t, room.URL)
	player, other, path := room.seatAtScriptedDeal(network.URL(), "6S", "KS", "QS", "3D", "4D")
	run[bool](player, `() => finger.until(() => navigator.serviceWorker.controller !== null)`)
	wantPlays := func(want int) {
		t.Helper()
		if plays := countEvents(other, path, "played"); plays != want {
			t.Fatalf("%d cards were played, want %d", plays, want)
		}
	}

	t.Log("A move made offline survives a reload, and arrives once.")
	network.Cut()
	player.tap("[data-card='6S']")
	player.see(".held-up", "Your move is saved")
	player.reload()
	player.see(".leaving[data-card='6S']", "")
	wantPlays(1)
	network.Mend()
	player.seeNo("[data-card='6S']")
	wantPlays(2)

	t.Log("The page catches up with what it missed.")
	network.Cut()
	other.Post(path+"/commands", `{"type": "play", "card": "9S"}`).Want(http.StatusOK)
	network.Mend()
	player.see(".discard.top [aria-label='9 of spades']", "")

	t.Log("A move whose answer is lost counts once.")
	dropped := network.DropAnswer("/commands")
	player.tap("[data-card='KS']")
	testenv.Receive(t, "an answer to drop", dropped)
	player.seeNo("[data-card='KS'], .table[aria-busy=true]")
	wantPlays(4)

	t.Log("An expired token mends itself.")
	other.Post(path+"/commands", `{"type": "play", "card": "3S"}`).Want(http.StatusOK)
	before := player.client().SignIn
	room.Advance(time.Duration(before.ExpiresIn)*time.Second + 10*time.Minute)
	player.tap(".playable[data-card='QS']")
	player.seeNo("[data-card='QS']")
	wantPlays(6)
	if after := player.client().SignIn; after.AccessToken == before.AccessToken || after.Player.ID != before.Player.ID {
		t.Errorf("the sign-in went from %+v to %+v, want a new token for the same player", before, after)
	}
	if toasts := run[[]string](player, `() => finger.toasts`); len(toasts) != 0 {
		t.Errorf("the player was troubled with %q", toasts)
	}
}

func TestOnlyTheServersOwnAnswerTakesAMoveOutOfTheQueue(t *testing.T) {
	room := newRoom(t)
	player, other, path := room.seatAtScriptedDeal(lan(room.URL), "6S", "KS", "4D")
	const answerWith = `(answers) => {
		const { fetch } = globalThis;
		globalThis.fetch = async (address, options) => {
			const [status, type, body] = String(address).includes("/commands") && answers.shift() || [];
			return status ? new Response(body, { status, headers: { "Content-Type": type } }) : fetch(address, options);
		};
	}`

	t.Log("A damaged match's refusal ends the move, which would hold up every other.")
	run[chromedp.Void](player, answerWith, [][]any{{500, "application/json",
		`{"status": 500, "code": "match_damaged", "message": "This match is damaged."}`}})
	player.tap(".playable[data-card='6S']")
	player.isTold("This match is damaged.")

	t.Log("A proxy's refusal and a hotel's log-in page do not.")
	run[chromedp.Void](player, answerWith,
		[][]any{{404, "text/plain", "no backend"}, {200, "text/html", "<h1>Log in</h1>"}})
	player.tap(".playable[data-card='6S']")
	player.seeNo("[data-card='6S']")
	if plays := countEvents(other, path, "played"); plays != 2 {
		t.Errorf("%d cards were played, want 2", plays)
	}
}

func TestAQueuedMoveNeverLandsOnALaterTurn(t *testing.T) {
	room := newRoom(t)
	network := testenv.Proxy(t, room.URL)
	player, other, path := room.seatAtScriptedDeal(lan(network.URL()), "6S", "JD", "4D")

	network.Cut()
	player.tap("[data-card='6S']")
	player.see(".held-up", "")
	otherDevice := player.client()
	otherDevice.Post(path+"/commands", `{"type": "draw"}`).Want(http.StatusOK)
	otherDevice.Post(path+"/commands", `{"type": "pass"}`).Want(http.StatusOK)
	other.Post(path+"/commands", `{"type": "play", "card": "9S"}`).Want(http.StatusOK)
	network.Mend()
	player.isTold("it was not played")
	player.see(".discard.top [aria-label='9 of spades']", "")
	player.see(".playable[data-card='6S']:not(.leaving)", "")

	t.Log("Play goes on, by keyboard too: a jack asks for its suit.")
	player.press("[data-card='JD']", "\n")
	player.tap(".suits button:has(.suit-H)")
	player.see(".token", "hearts")
}
