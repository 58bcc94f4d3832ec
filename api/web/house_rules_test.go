package web_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// sitAt opens a scripted match against a bot, in which the visitor moves first.
func (r *room) sitAt(preset string, rules map[string]any, top string, hands ...[]string) *visitor {
	r.t.Helper()
	player := r.visitAsGuest(lan(r.URL), "/")
	match := apitest.As[openapi.Match](player.client().Post("/v1/matches", map[string]any{
		"game": "pesten", "preset": preset, "rules": rules, "seats": len(hands), "bots": len(hands) - 1,
		"deal": map[string]any{"top": top, "hands": hands},
	}), http.StatusCreated)
	player.open(lan(r.URL) + "/match/" + match.ID.String())
	return player
}

// readMoment keeps the finger from going on until the moment that some taps lead to shows a card.
func (v *visitor) readMoment(tap, text, card string) {
	v.t.Helper()
	run[chromedp.Void](v, `() => { finger.readsMoments = true; }`)
	v.tap(tap)
	v.see(".moment", text)
	v.see(".moment .open-hand [aria-label='"+card+"']", "")
	v.tap("[data-do=go-on]")
	run[chromedp.Void](v, `() => { finger.readsMoments = false; }`)
}

func TestCardsAreLaidTogetherAndNameARank(t *testing.T) {
	player := newRoom(t).sitAt("makao", nil, "9H", []string{"JH", "JS", "JC", "6D", "7D"}, []string{"5C", "8C"})
	player.tap("[data-card=JH]", ".company")
	player.see(".suits", "Play 2")
	player.tap(".suits [data-move]")
	player.see(".hint", "What must follow?")
	player.tap(".suits [data-move]:nth-child(3)")
	player.see(".token.rank", "6")
	player.seeNo("[data-card=JS]")
	player.see("[data-card=JC]", "")
	player.tap("[data-do=more]")
	player.see("dialog", "Answering a skip")
}

func TestAHandIsSwappedWithTheChosenPlayer(t *testing.T) {
	player := newRoom(t).sitAt("colours-party", nil, "3R",
		[]string{"7R", "2G", "4G"}, []string{"1B", "2B"}, []string{"4Y", "5Y", "6Y"})
	player.tap("[data-card='7R']")
	player.see(".hint", "Whose hand")
	player.tap(".suits [data-move]:nth-child(2)")
	player.see("[data-card='5Y']", "")
}

func TestAShownHandWaitsToBeRead(t *testing.T) {
	rules := map[string]any{"effects": map[string]any{"T": map[string]any{"reveal": "next"}}}
	player := newRoom(t).sitAt("standard", rules, "4H", []string{"TH", "3C", "4C"}, []string{"9S", "9D"})
	player.readMoment(".playable[data-card=TH]", "", "9 of spades")
	player.see(".hand", "")
}

func TestSharedRulesOpenForAnotherHostWhoPicksASeatInATeam(t *testing.T) {
	room := newRoom(t)
	owner := room.visitAsGuest(lan(room.URL), "/")
	owner.client().Post("/v1/me/rule-sets", map[string]any{
		"name": "Partners", "game": "pesten", "preset": "prsi", "rules": map[string]any{"teams": 2},
	}).Want(http.StatusCreated)
	owner.open(lan(room.URL) + "/new?game=pesten")
	owner.tap(".saved [data-do=share]")
	link, err := url.Parse(owner.value("dialog .link input"))
	owner.must("read the link", err)

	host := room.visitAsGuest(lan(room.URL), link.RequestURI())
	host.isTold("The shared rules are filled in.")
	host.fill("[name=seats]", "4")
	host.see(".terms", "There are 2 teams")
	host.tap("[data-do=create]", "[data-do=sit-3]")
	host.see("h1", "Prší")
	host.see(".seat-list li.taken:nth-child(4)", "Team 2")

	host.open(lan(room.URL) + "/new?game=pesten&rules=%7B%22tea")
	host.isTold("incomplete")
}

func TestAChallengeAJumpAndPlacesArePlayedAndReplayedAndSoIsATeamsWin(t *testing.T) {
	room := newRoom(t)
	player := room.visitAsGuest(lan(room.URL), "/")
	ana, bo := room.Guest("Ana"), room.Guest("Bo")
	table := room.Table(`{"game": "pesten", "preset": "colours-challenge", "seats": 3,
		"rules": {"jump_in": true, "round_end": "last_holder", "call": "none", "scoring": {"to": "none"}},
		"deal": {"top": "1R", "hands": [["W4", "2R"], ["7B", "5B"], ["5B", "9B"]]}}`, ana, player.client(), bo)
	player.open(lan(room.URL) + "/match/" + table.ID.String())
	ana.Command(table.ID, `{"type": "play", "card": "W4", "suit": "B"}`).Want(http.StatusOK)
	player.readMoment("[data-move=challenge]", "it was a bluff", "red 2")
	player.tap(".playable[data-card='7B']")
	player.see(".hint", "Bo")
	bo.Command(table.ID, `{"type": "play", "card": "5B"}`).Want(http.StatusOK)
	player.see(".hint", "jump in")
	player.tap(".playable[data-card='5B']")
	player.see(".mine", "place 1")
	bo.Command(table.ID, `{"type": "play", "card": "9B"}`).Want(http.StatusOK)
	player.see(".result", "Bo and Ana")
	player.replayToTheEnd("Bo and Ana")
	for _, told := range []string{"it was a bluff", "jumped in"} {
		player.see("[role=log]", told)
	}

	table = room.Table(`{"game": "pesten", "preset": "partners", "seats": 4,
		"deal": {"top": "5H", "hands": [["3H"], ["4C"], ["6C"], ["9C"]]}}`, ana, bo, player.client())
	player.open(lan(room.URL) + "/match/" + table.ID.String())
	player.see(".players .player:has(.partner)", "Ana")
	ana.Command(table.ID, `{"type": "play", "card": "3H", "call": true}`).Want(http.StatusOK)
	player.see(".result", "Your team won!")
	player.replayToTheEnd("won as a team")
	player.see(".players", "Team 2")
}

func (v *visitor) replayToTheEnd(result string) {
	v.t.Helper()
	v.tap("[data-do=replay]")
	v.fill("input[type=range]", "1000")
	v.see(".replay .result", result)
}
