package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

const markupName = `<img src=x onerror=alert(1)>`

// join has a new visitor take a seat through a link.
func (r *room) join(link, name string, takeOut ...string) *visitor {
	r.t.Helper()
	guest := r.visit(link)
	guest.fill("[name=display_name]", name)
	for _, effect := range takeOut {
		guest.tap("[name=" + effect + "]")
	}
	guest.tap("[data-do=join]")
	guest.see(".lobby, .table", "")
	return guest
}

func finish(story string, players ...*visitor) {
	for _, player := range players {
		player.playUntil(".result", story)
	}
	for _, player := range players {
		player.awaitResult()
		player.see(".result", "won")
	}
}

func TestTwoBrowsersFinishPestenAndItsReplayChecksOut(t *testing.T) {
	room := newRoom(t)
	host := room.visit(lan(room.URL))
	host.tap("[data-do=new-pesten]", "[data-name=rules] > summary")
	host.fill("[name=hand_size]", "2")
	host.see("summary", "1 rule changed")
	host.fill("[name=jokers]", "0") // Their penalties make some matches very long.
	host.see("summary", "2 rules changed")
	host.tap("[data-do=create]")
	link := host.value(".link input")
	run[bool](host, `() => finger.until(() => finger.find(".qr")?.naturalWidth > 0)`)

	guest := room.join(link, markupName)
	host.see(".player .name", markupName)
	guest.tap("[data-do=smile]", ".emoji-keys button")
	host.see("[role=log]", markupName+": 👍")
	finish("", host, guest)
	if images := host.count("main img"); images != 0 {
		t.Errorf("a name became %d images", images)
	}

	host.tap("[data-do=replay]", ".proof.fair")
	host.see("dialog", "2 players added randomness")
	host.see("dialog", "saw that same commitment")
	host.tap("dialog [data-do=close]", "[data-do=next]")
	host.see(".position", "2/")
	if hands := host.count(".open-hand"); hands != 2 {
		t.Errorf("the replay shows %d open hands, want 2", hands)
	}
	host.fill("[name=viewpoint]", "1")
	host.see(".mine", markupName)
	host.seeNo(".open-hand")

	host.tap("[data-do=share]", "[data-do=make-link]")
	shared := host.value("dialog .link input")
	stranger := room.visit(shared)
	stranger.see(".proof.fair", "")
	if players := room.Count("SELECT count(*) FROM players"); players != 2 {
		t.Errorf("watching a replay made a guest: there are %d players", players)
	}
	stranger.tap("[data-do=play]")
	run[bool](stranger, `() => finger.until(() => !finger.find(".position").textContent.startsWith("1/"))`)
	stranger.fill("[type=range]", "0")
	stranger.tap("[data-do=fork]", "[data-do=take-seat]")
	stranger.see(".hint", "")
	fork := apitest.As[openapi.Match](stranger.client().Get(stranger.matchPath()), http.StatusOK)
	if !fork.Seats[1].Bot {
		t.Errorf("playing on did not seat a bot: %+v", fork.Seats)
	}

	host.tap("[data-do=unshare]")
	host.see("[data-do=make-link]", "")
	stranger.open(shared)
	stranger.see(".problem", "withdrawn")

	guest.tap("[data-do=rematch]")
	guest.see(".lobby", "")
	host.open(lan(room.URL))
	host.tap(".inbox a", "[data-do=rematch]")
	guest.see(".hand", "")
}

func TestThreeBrowsersFinishPerrengueAndItsReplayChecksOut(t *testing.T) {
	const story = `<script>alert("tale")</script> & <b>so</b> on`
	room := newRoom(t)
	host := room.visit(lan(room.URL))
	host.tap("[data-do=new-perrengue]", "[name=preset][value=together]", "[name=respectful]", "[data-do=create]")
	link := host.value(".link input")
	second, third := room.join(link, "Bia", "mime"), room.join(link, "Caio")

	host.fill("textarea", "It began like")
	host.reload()
	if draft := host.value("textarea"); draft != "It began like" {
		t.Errorf("after a reload the story is %q", draft)
	}
	host.fill("textarea", story)
	host.tap("[data-move=tell]")
	second.see(".story .words", story)
	if marked := second.count("main script, .words b"); marked != 0 {
		t.Errorf("a story became %d elements", marked)
	}
	finish("And then it rained.", host, second, third)

	events := apitest.As[openapi.EventList](host.client().Get(host.matchPath()+"/events"), http.StatusOK).Items
	started := events[slices.IndexFunc(events, func(e openapi.Event) bool { return e.Type == "started" })]
	if excluded, _ := started.Data["excluded"].([]any); !slices.Equal(excluded, []any{"mime"}) {
		t.Errorf("the cards taken out are %v, want mime", excluded)
	}

	third.tap("[data-do=replay]", ".proof.fair")
	third.see("dialog", "3 players added randomness")
	third.tap("dialog [data-do=close]")
	run[bool](third, `(story) => finger.until(() => finger.find(".words", story) ? true : `+
		`void finger.tryTap("[data-do=next]"))`, story)
}

func TestATenPassesCardsAndTheLastCardIsCalled(t *testing.T) {
	room := newRoom(t)
	player, other, path := room.seatAtScriptedDeal(lan(room.URL), "TS", "3D", "KH")

	t.Log("The socket can bring the next choice before the move has its answer. A tap then still counts.")
	release := player.holdAnswers("/commands")
	player.tap(".playable[data-card=TS]")
	player.see(".playable", "Give king of hearts")
	player.tap(".playable[data-card=KH]")
	release()
	other.Post(path+"/commands", `{"type": "give", "card": "4C"}`).Want(http.StatusOK)
	player.see("[data-card='4C']", "")
	player.seeNo("[data-card=KH]")
	other.Post(path+"/commands", `{"type": "play", "card": "3S"}`).Want(http.StatusOK)

	player.tap(".playable[data-card='3D']")
	player.see("[data-move=call_last_card]", "")
	player.press("[data-move=call_last_card]", " ")
	player.see(".mine .tag", "Last card!")
}

func TestOneTapStartsAMatchAgainstBots(t *testing.T) {
	room := newRoom(t)
	player := room.visit(lan(room.URL))
	player.tap("[data-do=play-pesten]")
	player.see(".hand .card", "")

	match := apitest.As[openapi.Match](player.client().Get(player.matchPath()), http.StatusOK)
	if match.Status != "active" || len(match.Seats) != 3 || !match.Seats[1].Bot || !match.Seats[2].Bot {
		t.Errorf("the match is %s with the seats %+v", match.Status, match.Seats)
	}

	player.tap("[data-do=music]")
	player.see("[data-do=music][aria-pressed=true]", "")
	testenv.Eventually(t, "the profile keeps the music on", func() bool {
		return *apitest.As[openapi.Profile](player.client().Get("/v1/me"), http.StatusOK).Settings.Music
	})

	player.open(lan(room.URL) + "/settings")
	player.fill("[name=language]", "nl")
	player.see("h1", "Instellingen")
	player.tap(".menu a[href='/']")
	player.see(".game", "pestkaarten")
	if row := player.see(".inbox a", ""); !strings.Contains(row, "Pesten") {
		t.Errorf("the inbox shows %q", row)
	}
}
