package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// doubleTap taps an element, and the same spot again once another has shown. The second counts as 200 ms later.
func (v *visitor) doubleTap(selector, after string) {
	v.t.Helper()
	run[chromedp.Void](v, `(s, after) => finger.doubleTap(s, after)`, selector, after)
}

func TestASecondTapLandsOnNothingOnAnyScreen(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2, "rules": {"draw_limit": 0},
		"deal": {"hands": [["9D", "KD"], ["9C"]], "top": "5H", "stock": ["3S", "4S"]}}`, room.Guest("Otto"))
	v.doubleTap("[data-move=draw]", ".table[aria-busy=false] [data-card='3S']")
	busy, draws := v.count("[aria-busy=true]"), countEvents(v.client(), table.Path, "drew")
	if busy != 0 || draws != 1 {
		t.Errorf("a double tap drew %d times, with %d moves on their way", draws, busy)
	}

	lobby := v.client().Create(`{"game": "pesten", "seats": 4}`)
	v.open(lan(room.URL) + "/match/" + lobby.ID.String())
	v.doubleTap("[data-do=add-bot]", "[data-do=start]")
	run[bool](v, `() => finger.until(() => localStorage.getItem("carteado.outbox") === "[]")`)
	if match := v.client().Match(lobby.ID); match.Status != "lobby" || len(match.Seats) != 2 {
		t.Errorf("a double tap left the match %s with %d seats", match.Status, len(match.Seats))
	}

	t.Log("A stepper is meant to be tapped fast.")
	v.open(lan(room.URL) + "/new?game=pesten")
	v.doubleTap("[data-name=seats] [data-do=plus]", "main")
	run[bool](v, `() => finger.until(() => finger.find("[name=seats]").value === "4")`)
}

func TestButtonsKeepTheirPlacesAndATapWaitsBehindAnother(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2,
		"deal": {"hands": [["7H", "7S"], ["9C"]], "top": "5H", "stock": ["3D"]}}`, room.Guest("Otto"))
	const places = `() => JSON.stringify([...document.querySelectorAll(".actions .button")]
		.map((button) => button.getBoundingClientRect()))`
	v.see("[data-move=draw]", "")
	before := run[string](v, places)
	v.tap(".playable")
	v.see("[data-move=call_last_card]", "")
	if after := run[string](v, places); after != before {
		t.Errorf("the buttons went from %s to %s", before, after)
	}

	release := v.holdAnswers("/commands")
	v.tap("[data-move=call_last_card]", ".playable")
	release()
	v.see(".result", "Ana played the last card, the 7 of spades.")
	if plays := countEvents(v.client(), table.Path, "played"); plays != 2 {
		t.Errorf("%d cards were played, want 2", plays)
	}
}
