package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestNoTypedWordIsLost(t *testing.T) {
	const words = "It began like this"
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "perrengue", "seats": 3, "turn_seconds": 300,
		"rules": {"starter": 0, "modes": ["multiple_choice"]}}`, room.Guest("Bia"), room.Guest("Caio"))
	v.tap(".story-choices label:nth-child(2)")
	picked := v.see(".story-choices label:nth-child(2) :checked + .word-card", "")
	v.fill("textarea", words)
	v.reload()
	v.see(".story-choices :checked + .word-card", picked)

	t.Log("Skipping asks first.")
	v.tap("[data-move=skip]")
	v.see("dialog", "nobody can vote for you")
	v.tap("dialog [data-do=close]")

	t.Log("The deadline leaves the words, and the cards in hand.")
	room.Advance(301 * time.Second)
	v.see(".unsent", words)
	v.see(".story em", "ran out of time")
	v.see(".story-hand", picked)

	t.Log("Enter sends a suggestion.")
	cards := table.Players[1].Match(table.ID).Legal
	post(table, 1, `{"type": "show_card", "card": "`+*cards[0].Card+`"}`)
	v.fill("[name=suggestion]", "Blame the baker")
	v.press("[name=suggestion]", "\n")
	v.see(".suggestion", "Blame the baker")

	t.Log("The words can go into the next round's story.")
	post(table, 1, `{"type": "skip"}`)
	post(table, 2, `{"type": "skip"}`)
	v.see(".moment", "A tie: the next round is also for")
	v.tap("[data-do=go-on]")
	post(table, 1, `{"type": "skip"}`)
	post(table, 2, `{"type": "skip"}`)
	v.skipAhead("[data-do=reuse]")
	v.tap("[data-do=reuse]")
	run[bool](v, `(words) => finger.until(() => finger.find("textarea").value === words)`, words)
}

// No game of the tests has words and lacks a table, so this one draws the generic moves by itself.
func TestTheGenericTableKeepsTypedWords(t *testing.T) {
	const draw = `async (legal) => {
		const { mount } = await import("/js/lib/dom.js");
		const { moves } = await import("/js/games/generic/moves.js");
		const table = { match: { id: "m", seats: [], legal }, state: {}, act() {} };
		mount(document.querySelector("#page"), () => moves(table));
	}`
	room := newRoom(t)
	v := room.visit(lan(room.URL))
	for turn, want := range []string{"", "A hunch"} {
		v.reload()
		v.see(".game", "")
		run[chromedp.Void](v, draw, []map[string]any{{"type": "guess", "text": "", "turn": turn}})
		if words := v.value("[name=text]"); words != want {
			t.Errorf("at turn %d the field holds %q, want %q", turn, words, want)
		}
		v.fill("[name=text]", "A hunch")
	}
	run[chromedp.Void](v, draw, []any{})
	v.see(".unsent", "A hunch")
}

// skipAhead taps past what the table tells until an element shows.
func (v *visitor) skipAhead(selector string) {
	v.t.Helper()
	run[bool](v, `(s) => finger.until(() => finger.find(s) ? true : void finger.tryTap("[data-do=skip-ahead]"))`,
		selector)
}

func TestTheStoryBoxStaysWhileOthersTellAndAVoteGetsItsMoment(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "perrengue", "preset": "together", "seats": 3}`,
		room.Guest("Bia"), room.Guest("Caio"))
	v.skipAhead("[data-move=skip]")
	v.fill("textarea", "Mine")
	run[chromedp.Void](v, `() => (globalThis.box = finger.find("textarea")).focus()`)
	post(table, 1, `{"type": "tell", "text": "Bia's"}`)
	post(table, 2, `{"type": "tell", "text": "Caio's"}`)
	v.see(".words", "Caio's")
	if !run[bool](v, `() => document.activeElement === box`) {
		t.Error("the story box lost the keyboard")
	}
	v.tap("[data-move=tell]")
	v.skipAhead("[data-move=vote]")
	v.tap("[data-move=vote]")
	v.see("dialog", "You vote for the story of Bia.")
	v.tap("[data-do=confirm]")
	post(table, 1, `{"type": "vote", "seat": 0}`)
	post(table, 2, `{"type": "vote", "seat": 1}`)
	v.skipAhead(".moment")
	v.see(".moment", "Round 1 went to Bia")
	v.see(".moment .reason", "The votes: Ana (1) and Bia (2).")
	v.see(".moment .story", "Voted best by")

	t.Log("A report's note outlasts its sheet, and a block hides the words in the moment too.")
	v.tap(".moment [data-do=flag]")
	v.fill("[name=note]", "Not kind")
	v.tap("dialog [data-do=close]", ".moment [data-do=flag]")
	if note := v.value("[name=note]"); note != "Not kind" {
		t.Errorf("the note is %q", note)
	}
	v.tap("[name=block]", "[data-do=send-report]")
	v.see(".moment .words", "not shown")
}

func TestAFullTableFitsASmallPhone(t *testing.T) {
	for part, request := range map[string]string{
		".hand":           `{"game": "pesten", "preset": "colours", "seats": 10, "bots": 9}`,
		".hand:not(.fan)": `{"game": "pesten", "seats": 2, "bots": 1, "rules": {"hand_size": 20}}`,
		"textarea":        `{"game": "perrengue", "seats": 8, "bots": 7, "rules": {"starter": 0}}`,
	} {
		t.Run(part, func(t *testing.T) {
			v, _ := newRoom(t).sitDown(request)
			v.do("take a small phone", chromedp.EmulateViewport(320, 568))
			v.skipAhead(".hint.yours")
			overflow := run[[]float64](v, `(s) => [
			finger.find(s).getBoundingClientRect().bottom + scrollY - innerHeight,
				document.documentElement.scrollWidth - innerWidth]`, part)
			if overflow[0] > 0 || overflow[1] > 0 {
				t.Errorf("it runs %v pixels below the screen, and the page %v beside it", overflow[0], overflow[1])
			}
		})
	}
}
