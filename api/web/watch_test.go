package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// fitsTheTelevision fails if the screen scrolls, or has its sentences in small print.
func (i inspector) fitsTheTelevision(selector string) {
	i.t.Helper()
	i.do("become a television", chromedp.EmulateViewport(1280, 720))
	i.inspect(selector)
	fits := run[bool](i.visitor, `() => document.documentElement.scrollHeight <= innerHeight &&
		parseFloat(getComputedStyle(document.querySelector(".watch")).fontSize) > 20`)
	if !fits {
		i.t.Errorf("with %s, the table screen does not fit a television", selector)
	}
	i.do("become a phone", chromedp.EmulateViewport(320, 568))
	i.inspect(selector)
}

func TestATelevisionFollowsAMatchUntilASeatWithdrawsTheLink(t *testing.T) {
	tv := newInspector(t)
	room := tv.room
	host := room.visitAsGuest(lan(room.URL), "/new?game=perrengue")
	host.tap("[data-do=create]", "[data-do=watching]", "[data-do=make-link]")
	link := strings.TrimPrefix(host.value("dialog .link input"), tv.origin)
	host.tap("dialog [data-do=close]")
	tv.goTo(link, ".joining .qr")
	tv.fitsTheTelevision(".joining .qr")

	table := &apitest.Table{Path: host.matchPath(), Players: []*apitest.Client{host.client()}}
	match := apitest.As[openapi.Match](table.Players[0].Get(table.Path), http.StatusOK)
	table.ID = match.ID
	for len(table.Players) < match.SeatCount {
		table.Players = append(table.Players, room.Guest(markupName))
		table.Players[len(table.Players)-1].Accept(match)
	}
	tv.see(".at-stake .item-card", "")
	for state := ""; !strings.Contains(state, `"phase":"voting"`); table.Step() {
		state = string(table.Players[0].Get(table.Path).Body)
	}
	tv.see(".tales .story", apitest.Story)
	tv.see(".players", markupName)
	tv.fitsTheTelevision(".tales .story")

	release := host.holdAnswers("/watch")
	host.tap("[data-do=screen]")
	host.see("dialog .spinner", "")
	if host.count("[data-do=unwatch]") > 0 {
		t.Error("a withdrawal could overtake the request that makes the link")
	}
	release()
	host.tap("[data-do=unwatch]")
	tv.see(".problem", "Link")
	host.seeNo("[data-do=screen]")

	cards := room.Table(`{"game": "pesten", "seats": 10, "preset": "colours"}`)
	answer := cards.Players[0].Post(cards.Path+"/watch", nil)
	tv.goTo("/watch/"+apitest.As[openapi.WatchLink](answer, http.StatusCreated).Token, ".piles")
	tv.fitsTheTelevision(".banner h2")
	for _, player := range cards.Players[1:] {
		player.Command(cards.ID, `{"type": "resign"}`)
	}
	tv.see(".banner.over", "Guest0")
}
