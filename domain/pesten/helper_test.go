package pesten

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// house says what a test's table plays. Its zero value is the standard game.
type house struct {
	preset, rules string
	stock         string // the front of it
}

// example is a match with the words that the rules' tests are written in.
type example struct {
	*playtest.Play
}

// deal starts a standard game: the top card, then each seat's hand. The last seat deals.
func deal(t *testing.T, top string, hands ...string) example {
	t.Helper()
	return house{}.deal(t, top, hands...)
}

func with(rules string) house    { return house{rules: rules} }
func relative(id string) house   { return house{preset: id} }
func drawing(stock string) house { return house{stock: stock} }

func (h house) with(rules string) house    { h.rules = rules; return h }
func (h house) drawing(stock string) house { h.stock = stock; return h }

func (h house) deal(t *testing.T, top string, hands ...string) example {
	t.Helper()
	list := func(cards string) string {
		return strings.ReplaceAll(fmt.Sprintf("%q", strings.Fields(cards)), " ", ",")
	}
	request := h.request(len(hands))
	request.Deal = fmt.Appendf(nil, `{"hands":[%s],"top":%q,"stock":%s}`,
		strings.Join(each(hands, list), ","), top, list(h.stock))
	return start(t, request, 0)
}

func (h house) request(seats int) domain.Request {
	return domain.Request{Seats: seats, Preset: h.preset, Rules: jsontext.Value(h.rules)}
}

func start(t playtest.T, request domain.Request, seed uint64) example {
	t.Helper()
	return example{playtest.Start(t, Game{}, playtest.Options{Proposal: domain.Proposal{Request: request}, Seed: seed})}
}

// command turns "draw", "give 7H", "7H", "7H+7S" (together), "JH/S" (naming spades), "JH=6" (naming a rank), "7R>2"
// (swapping with seat 2) or "7H!" (with a call) into JSON.
func command(short string) string {
	if card, ok := strings.CutPrefix(short, "give "); ok {
		return fmt.Sprintf(`{"type":"give","card":%q}`, card)
	}
	if slices.Contains([]string{"draw", "pass", "call", "challenge", "resign"}, short) {
		return fmt.Sprintf(`{"type":%q}`, strings.Replace(short, "call", "call_last_card", 1))
	}
	short, calls := strings.CutSuffix(short, "!")
	members := fmt.Sprintf(`"type":"play","call":%t`, calls)
	for _, part := range [][2]string{{">", `,"seat":%s`}, {"=", `,"rank":%q`}, {"/", `,"suit":%q`}} {
		before, value, found := strings.Cut(short, part[0])
		if found {
			short, members = before, members+fmt.Sprintf(part[1], value)
		}
	}
	card, also, several := strings.Cut(short, "+")
	if several {
		members += `,"also":["` + strings.ReplaceAll(also, "+", `","`) + `"]`
	}
	return fmt.Sprintf(`{%s,"card":%q}`, members, card)
}

// shorthand is the reverse of command.
func shorthand(c domain.Command) string {
	switch c := c.(type) {
	case *give:
		return "give " + c.Card.String()
	case *play:
		short := strings.Join(codesOf(append([]card{c.Card}, c.Also...)), "+")
		if c.Suit != noSuit {
			short += "/" + c.Suit.String()
		}
		if c.Rank != "" {
			short += "=" + c.Rank
		}
		if c.Seat != nil {
			short += fmt.Sprint(">", *c.Seat)
		}
		if c.Call {
			short += "!"
		}
		return short
	}
	return strings.TrimSuffix(domain.HeadOf(c).Type, "_last_card")
}

func (e example) play(seat int, moves ...string) {
	e.Helper()
	for _, move := range moves {
		e.Must(seat, "%s", command(move))
	}
}

func (e example) refuse(seat int, move, code string) {
	e.Helper()
	e.Refused(code, seat, "%s", command(move))
}

func (e example) table() *table       { return e.Match.Table().(*table) }
func (e example) view(seat int) *view { return e.Match.State(e.Viewer(seat)).(*view) }

// cutStock leaves only some cards to draw, as a long game would.
func (e example) cutStock(cards int) { e.table().stock = e.table().stock[:cards] }

func (e example) turnOf(seat int) int {
	turn, _ := e.Match.Turn(seat)
	return turn
}

// told returns the last move as a seat hears it.
func (e example) told(seat int, lang domain.Lang) string {
	events := e.Log[len(e.Log)-1].View(e.ViewerIn(seat, lang))
	return strings.Join(strings.Fields(strings.Join(each(events, func(v domain.EventView) string {
		return v.Text
	}), " ")), " ")
}

func want[T any](t playtest.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (e example) wantTurn(seats ...int) {
	e.Helper()
	want(e, "awaited seats", e.Match.WaitingFor(), seats)
}

func (e example) wantHand(seat int, cards string) {
	e.Helper()
	want(e, "hand", strings.Join(codesOf(e.view(seat).Hand), " "), cards)
}

func (e example) wantHandSize(seat, size int) {
	e.Helper()
	want(e, "hand size", e.view(domain.NoSeat).HandSizes[seat], size)
}

func (e example) wantLegal(seat int, moves string) {
	e.Helper()
	want(e, "legal", strings.Join(each(e.Match.Legal(seat), shorthand), ", "), moves)
}

// wantPile takes the top card and the suit in force, or "-" for none.
func (e example) wantPile(top, inForce string, penalty int) {
	e.Helper()
	v := e.view(domain.NoSeat)
	want(e, "pile", []any{v.Top.String(), cmp.Or(v.Suit, '-').String(), v.Penalty}, []any{top, inForce, penalty})
}

func (e example) wantScores(scores ...int) {
	e.Helper()
	want(e, "scores", e.view(domain.NoSeat).Scores, scores)
}

func (e example) wantResult(reason string, winners ...int) {
	e.Helper()
	want(e, "result", e.Match.Result, &domain.Result{Winners: winners, Reason: reason})
}

func (e example) wantSeen(seat int, text string, seen bool) {
	e.Helper()
	if all := e.Seen(seat); strings.Contains(all, text) != seen {
		e.Fatalf("seat %d sees %s: want %t in %s", seat, text, seen, all)
	}
}

func (e example) wantHandSizes(sizes ...int) {
	e.Helper()
	want(e, "hand sizes", e.view(domain.NoSeat).HandSizes, sizes)
}

// wantEvents takes the types of the last move's events.
func (e example) wantEvents(types string) {
	e.Helper()
	got := each(e.Log[len(e.Log)-1].Events, func(event domain.Event) string { return event.Payload.EventType() })
	want(e, "events", strings.Join(got, " "), types)
}

func (e example) wantTold(seat int, text string) {
	e.Helper()
	want(e, "story", e.told(seat, domain.English), text)
}
