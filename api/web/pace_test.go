package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
)

// sitDown has a visitor host a match, with a finger that lets the table take its time. Tips are off.
func (r *room) sitDown(request string, others ...*apitest.Client) (*visitor, *apitest.Table) {
	r.t.Helper()
	host := r.Guest("Ana")
	table := r.Table(request, append([]*apitest.Client{host}, others...)...)
	v := r.visit(lan(r.URL) + "/icons/icon.svg")
	run[chromedp.Void](v, `(signIn) => {
		finger.bePatient();
		localStorage.setItem("carteado.session", JSON.stringify(signIn));
		localStorage.setItem("carteado.learned", '["*"]');
	}`, host.SignIn)
	v.open(lan(r.URL) + "/match/" + table.ID.String())
	return v, table
}

func post(table *apitest.Table, seat int, commands ...string) {
	for _, command := range commands {
		table.Players[seat].Command(table.ID, command).Want(http.StatusOK)
	}
}

// watchTable notes each sentence that the table shows, with the card on top and whether a card could be played.
func (v *visitor) watchTable() {
	v.t.Helper()
	run[chromedp.Void](v, `() => finger.watchTable()`)
}

func (v *visitor) wantShown(want ...string) {
	v.t.Helper()
	shown := run[[]string](v, `() => finger.shown`)
	if got := shown[max(len(shown)-len(want), 0):]; !slices.Equal(got, want) {
		v.t.Errorf("the table showed\n%s\nwant it to end in\n%s", strings.Join(shown, "\n"), strings.Join(want, "\n"))
	}
}

func TestBotsMovesAreShownOneAfterAnother(t *testing.T) {
	v, _ := newRoom(t).sitDown(`{"game": "pesten", "seats": 3, "bots": 2, "rules": {"voluntary_draw": false},
		"deal": {"hands": [["4H", "3S", "KD"], ["6H", "6S", "QD"], ["8H", "KC", "QC"]], "top": "5H",
		"stock": ["3C", "4C"]}}`)
	v.see(".playable", "")
	_, err := chromedp.Call(v.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	v.must("allow motion", err)
	v.watchTable()
	v.tap(".playable")
	v.see("[role=log]", "Ana is skipped.")
	v.see(".hint.yours", "")
	shown := run[[]string](v, `() => finger.shown`)
	want := []string{
		"4 of hearts: Ana played the 4 of hearts.",
		"6 of hearts: Bot 2 played the 6 of hearts.",
		"8 of hearts: Bot 3 played the 8 of hearts. Ana is skipped.",
	}
	// The deal shows once more, without the prompt, if the move is still on its way at the next drawing.
	played := shown[1:]
	if len(played) > 0 && played[0] == strings.TrimSuffix(shown[0], " Your move.") {
		played = played[1:]
	}
	if len(played) < len(want) || !slices.Equal(played[:len(want)], want) {
		t.Errorf("the table showed %q, want %q after the deal", shown, want)
	}
	if flights := run[int](v, `() => finger.flights`); flights < len(want) {
		t.Errorf("%d cards flew, want each that was played", flights)
	}
}

func TestAReturnShowsWhatHappenedSinceTheLastMove(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2,
		"deal": {"hands": [["4H", "3S", "KD"], ["7H", "7S", "9S", "QD", "KC"]], "top": "5H"}}`, room.Guest("Otto"))
	v.tap(".playable")
	v.see(".hint", "Waiting for Otto")
	v.tap("a[href='/']")
	post(table, 1, `{"type": "play", "card": "7H"}`, `{"type": "play", "card": "7S"}`, `{"type": "play", "card": "9S"}`)
	v.reload()
	v.watchTable()
	v.tap(".inbox a")
	v.see(".hint.yours", "")
	v.wantShown(
		"4 of hearts: Ana played the 4 of hearts.",
		"7 of hearts: Otto played the 7 of hearts. Otto goes again.",
		"7 of spades: Otto played the 7 of spades. Otto goes again.",
		"9 of spades: Otto played the 9 of spades. Your move.")
	if flights := run[int](v, `() => finger.flights`); flights != 0 {
		t.Errorf("%d cards flew under reduced motion", flights)
	}
	v.tap("[data-do=since]")
	if text := v.see("dialog", "7 of hearts"); strings.Contains(text, "4 of hearts") {
		t.Errorf("the list goes back too far: %s", text)
	}

	t.Log("What was seen is not told again.")
	v.reload()
	v.see(".hint.yours", "")
	if told := v.see("[role=log]", ""); told != "" {
		t.Errorf("after a reload the table told %q", told)
	}
}

func TestARoundsEndWaitsForThePlayerAndTheMatchGivesItsReason(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "preset": "mau-mau", "seats": 2,
		"rules": {"scoring": {"to": "winner", "target": 50, "values": {"K": 4}}},
		"deal": {"hands": [["KH", "JS"], ["QH", "KC", "KD"]], "top": "9H"}}`, room.Guest("Otto"))
	v.tap("[data-move=call_last_card]", ".playable[data-card=KH]")
	v.see(".mine .tag", "Last card!")
	post(table, 1, `{"type": "play", "card": "QH"}`)
	v.watchTable()
	v.tap(".playable[data-card=JS]") // A winning jack asks for no suit.
	v.see(".moment", "You won round 1!")
	v.wantShown("jack of spades: Ana played the jack of spades.")
	v.see(".moment .me", "+8")
	v.reload()
	v.tap("[data-do=go-on]")
	v.see(".piles", "Round 2")

	post(table, 1, `{"type": "resign"}`)
	run[bool](v, `() => finger.until(() => finger.find(".result") ? true : void finger.tryTap(".middle"))`)
	v.see(".result", "Everyone else has left.")
}

func TestAFirstMatchTeachesTheGoalAndEachSpecialCardOnce(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2,
		"deal": {"hands": [["8H", "4H", "KD"], ["2H", "QD", "KC"]], "top": "5H"}}`, room.Guest("Otto"))
	run[chromedp.Void](v, `() => localStorage.removeItem("carteado.learned")`)
	v.reload()
	v.see(".lesson", "Be the first to get rid of your cards.")
	v.tap("[data-do=got-it]")
	v.see(".lesson", "skips the next player")
	v.tap(".playable[data-card='4H']")
	v.see(".hint", "Waiting for Otto")
	post(table, 1, `{"type": "play", "card": "2H"}`)
	v.see(".lesson", "The next player draws 2 cards.")
	v.tap("[data-do=got-it]")
	v.reload()
	v.see("[data-move=draw]", "Draw 2")
	if tips := v.count(".lesson"); tips != 0 {
		t.Error("a tip came twice")
	}
}

func TestTheClockIsTheServersAndWarnsBeforeItResignsAPlayer(t *testing.T) {
	room := newRoom(t)
	room.Advance(3 * time.Hour)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2, "turn_seconds": 300,
		"deal": {"hands": [["9D", "KD"], ["9C", "KC"]], "top": "5H", "stock": ["3S", "4S", "6S", "9S", "QS"]}}`,
		room.Guest("Otto"))
	if shown := v.see(".clock", ":"); strings.HasPrefix(shown, "0:") {
		t.Errorf("the clock shows %s of five minutes", shown)
	}
	run[chromedp.Void](v, `() => {
		const [{ now }, { get }] = [Date, Headers.prototype];
		Date.now = () => now() + 400_000;
		Headers.prototype.get = function (name) { return name === "Server-Time" ? null : get.call(this, name); };
	}`)
	v.see(".clock", "Extra time") // The deadline has passed and the turn is open, as after the server's restart.
	v.reload()
	for _, warning := range []string{"Miss 2 more in a row", "Miss 1 more"} {
		room.Advance(301 * time.Second)
		v.see(".absence", warning)
		post(table, 1, `{"type": "draw"}`, `{"type": "pass"}`)
	}
	room.Advance(301 * time.Second)
	v.see(".absence", "because you missed 3 turns in a row")
}

func TestAReplayKeepsItsViewWhenAnotherCannotBeRead(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "pesten", "seats": 2}`, room.Guest("Otto"))
	post(table, 1, `{"type": "resign"}`)
	v.skipAhead(".result")
	v.tap("[data-do=replay]")
	v.see(".open-hand", "")
	run[chromedp.Void](v, `() => {
		const { fetch } = globalThis;
		globalThis.fetch = (url, options) => (url.search.includes("seat=1") ? Promise.reject() : fetch(url, options));
	}`)
	v.fill("[name=viewpoint]", "1")
	v.isTold("cannot be reached")
	if view := v.value("[name=viewpoint]"); view != "all" {
		t.Errorf("the list shows the view %q over all hands", view)
	}
}

func TestATapOnARoundsEndSkipsNothingOfTheNextRound(t *testing.T) {
	room := newRoom(t)
	v, table := room.sitDown(`{"game": "perrengue", "seats": 3, "rules": {"starter": 0}}`,
		room.Guest("Bia"), room.Guest("Caio"))
	for seat := range 3 {
		post(table, seat, `{"type": "skip"}`)
	}
	v.skipAhead(".moment")
	post(table, 1, `{"type": "tell", "text": "Bia's"}`)
	run[chromedp.Void](v, `() => localStorage.removeItem("carteado.learned")`)
	v.tap(".moment h2", "[data-do=go-on]")
	v.see(".lesson", "") // A tip holds the table, unless that is skipping ahead.
	v.see(".playroom.behind", "")
}
