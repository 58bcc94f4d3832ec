package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func (v *visitor) upload(name, content string) {
	v.t.Helper()
	path := filepath.Join(v.t.TempDir(), name)
	v.must("write the file", os.WriteFile(path, []byte(content), 0o600))
	v.see(".decks li", "")
	v.do("upload "+name, chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
}

func TestAMatchIsMadeFromSavedRulesOrAnUploadedDeck(t *testing.T) {
	room := newRoom(t)
	host := room.visitAsGuest(lan(room.URL), "/new?game=pesten")

	host.tap("[name=preset][value=mau-mau]", "[data-name=rules] > summary", "[data-name=effects] > summary",
		"[data-name='7'] > summary", "[data-name='7'] [name=reverse]")
	host.submit("rule_set", markupName)
	host.see(".saved", markupName)
	host.submit("rule_set", markupName)
	host.see("dialog", "saved other rules under this name")
	host.tap("dialog [data-do=close]")
	host.tap("[data-do=reset-rules]", "[data-do=confirm]")
	host.seeNo(".terms li")
	host.reload()
	host.tap("[data-do=use-rules]", "[data-do=create]")
	host.see("h1", "Mau")
	host.see(".specials", "Draw 2, Reverse")

	host.open(lan(room.URL) + "/new?game=perrengue")
	host.upload("wrong.csv", "kind,text\nitem,a goat\nspaceship,a rocket\n")
	host.see(".remarks", "Row 3")
	host.upload("Holiday.csv", "kind,text,colour\nitem,<i>a tent</i>,red\n")
	host.see(".remarks", "colour")
	host.see(".decks", "Holiday")
	host.upload("Holiday.csv", "kind,text\nitem,a tent\nitem,a map\n")
	host.tap("[data-do=confirm]")
	host.see(".decks li:nth-child(2):last-child", "2 cards")

	host.tap("[name=constant]", "[name=calm]")
	host.see(".faults", "Constant and Calm")
	host.tap("[name=calm]", "[data-do=create]")
	host.see(".lobby", "")
	if match := apitest.As[openapi.Match](host.client().Get(host.matchPath()), http.StatusOK); len(*match.Decks) != 2 {
		t.Errorf("the match has the decks %v, want the built-in one and the upload", *match.Decks)
	}
}

func TestTheFormShowsWhatWillBePlayedAndKeepsIt(t *testing.T) {
	room := newRoom(t)
	host := room.visit(lan(room.URL) + "/new?game=pesten")
	shows := func(name, value string) {
		t.Helper()
		run[bool](host, `(s, value) => finger.until(() => document.querySelector(s).value === value)`,
			"[name="+name+"]", value)
	}
	host.tap("[name=preset][value=crazy-eights]")
	host.fill("[name=seats]", "4")
	shows("hand_size", "5")
	shows("target", "200")

	host.tap("[data-name=rules] > summary", "[data-name=effects] > summary", "[data-name='8'] > summary")
	host.tap("[data-name='8'] [name=wild]")
	host.see("[data-name='8']:has([name=wild]:checked)", "Another rule keeps this")

	host.submit("another-effects", "ZZ")
	host.see("[data-name=effects] .faults", "“ZZ” is not in this deck")
	host.tap("[data-do=undo-ZZ]", "[data-do=undo-8]")
	host.seeNo(".faults")

	host.fill("[name=deck]", "colours")
	host.seeNo("[data-name=J], [data-name=JK]")
	host.fill("[name=hand_size]", "9")
	host.tap("[name=preset][value=standard]")
	host.reload()
	host.see(".terms", "Everyone starts with 9 cards.")
	host.see(".faint", "Without your changes")
}

func TestCardsAreTakenOutOnTheFormAndAddedBotsHaveTheChosenLevel(t *testing.T) {
	room := newRoom(t)
	host := room.visitAsGuest(lan(room.URL), "/new?game=perrengue")
	host.tap(".decks [name=builtin]")
	host.see(".remarks", "needs a deck")
	host.fill("[name=bots]", "2")
	host.tap("[name=respectful]", "[name=sing]", "[data-do=create]")
	host.see(".playroom", "")
	events := apitest.As[openapi.EventList](host.client().Get(host.matchPath()+"/events"), http.StatusOK)
	if told, _ := json.Marshal(events); !strings.Contains(string(told), "plays without: Singing") {
		t.Errorf("nothing was taken out in %s", told)
	}

	host.open(lan(room.URL) + "/new?game=pesten")
	host.fill("[name=bot_level]", "easy")
	host.tap("[data-do=create]", "[data-do=add-bot]")
	host.see(".playroom", "")
	match := apitest.As[openapi.Match](host.client().Get(host.matchPath()), http.StatusOK)
	if level := *match.Seats[1].BotLevel; level != "easy" {
		t.Errorf("the bot is %s", level)
	}
}
