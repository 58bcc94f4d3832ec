package web_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const mostTabs = 40

// keys waits for an element, tabs to it and types. It never moves the focus in any other way.
func (v *visitor) keys(selector, typed string) {
	v.t.Helper()
	v.see(selector, "")
	for tabs := 0; !run[bool](v, `(s) => document.activeElement.matches(s)`, selector); tabs++ {
		if tabs == mostTabs {
			v.t.Fatalf("the Tab key does not reach %s", selector)
		}
		v.do("press Tab", chromedp.KeyEvent(kb.Tab))
	}
	v.do("type on "+selector, chromedp.KeyEvent(typed))
}

func (v *visitor) wantFocusIn(selector string) {
	v.t.Helper()
	run[bool](v, `(s) => finger.until(() => document.activeElement.closest(s) !== null)`, selector)
}

func TestPestenIsPlayedByKeyboardAlone(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2, "deal": {
		"hands": [["JD", "4C"], ["6H", "9C", "9S", "KS"]], "top": "5H", "stock": ["3C"]}}`, room.Guest("Otto"))
	reply := func(card, told string) {
		v.see(".hint", "Waiting for Otto")
		post(table, 1, `{"type": "play", "card": "`+card+`"}`)
		v.see("[role=log]", told)
	}
	v.keys("[data-move=draw]", kb.Enter)
	v.keys("[data-move=pass]", " ")
	reply("6H", "Otto played the 6 of hearts.")
	v.keys(".playable[data-card=JD]", kb.Enter)
	v.keys(".suits button:has(.suit-C)", kb.Enter)
	v.wantFocusIn(".mine")
	reply("9C", "Otto played the 9 of clubs.")
	v.keys(".playable[data-card='3C']", kb.Enter)
	v.keys("[data-move=call_last_card]", kb.Enter)
	v.see(".mine .tag", "Last card!")
	post(table, 1, `{"type": "draw"}`, `{"type": "pass"}`)
	v.keys(".playable", kb.Enter)
	v.see("[role=log]", "Ana wins!")
	v.wantFocusIn(".result")
}

func TestPerrengueIsPlayedByKeyboardAlone(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "perrengue", "preset": "together", "seats": 3}`,
		room.Guest("Bia"), room.Guest("Caio"))
	others := func(command string) {
		post(table, 1, command)
		post(table, 2, command)
	}
	run[chromedp.Void](v, `() => void setInterval(() => finger.find("[data-do=skip-ahead]")?.click(), 15)`)
	for round := range 3 {
		if round > 0 {
			v.keys("[data-move=gift]", kb.Enter)
			v.see("[role=log]", "Round "+strconv.Itoa(round+1)+":")
			post(table, 1, `{"type": "ready"}`)
		}
		v.keys("textarea", "So")
		v.keys("[data-move=tell]", kb.Enter)
		v.seeNo("textarea")
		others(`{"type": "tell", "text": "Well"}`)
		if round > 0 {
			post(table, 1, `{"type": "ready"}`)
		}
		others(`{"type": "vote", "seat": 0}`)
		v.keys("[data-move=vote]", kb.Enter)
		v.keys("[data-do=confirm]", kb.Enter)
		v.wantFocusIn(".moment")
		v.keys("[data-do=go-on]", kb.Enter)
	}
	v.see("[role=log]", "Ana wins!")
	v.wantFocusIn(".result")
	v.see(".result", "It takes 3 points to win")
}
