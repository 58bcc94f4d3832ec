package perrengue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// position is where a test begins. Seat 0 starts, and a Perrengue card's id is its effect.
type position struct {
	seats   int    // 3 by default
	rules   string // members of the rules object
	hands   []string
	points  tally
	pile    string // the Perrengue cards that nobody holds; six twists by default, or "-" for none
	items   int
	stories int
}

// rigged is the game with a position's hands and points in place before the start.
type rigged struct {
	Game
	hands  [][]string
	points tally
}

func (g rigged) Open(setup domain.Setup, seats int) (domain.Table, error) {
	opened, err := g.Game.Open(setup, seats)
	if err != nil {
		return nil, err
	}
	t := opened.(*table)
	t.points = g.points
	for seat, hand := range g.hands {
		t.players[seat].hand = hand
		t.deck.perrengues = without(t.deck.perrengues, hand...)
	}
	if len(g.hands) > 0 {
		t.perrenguePile.all = slices.Concat(t.deck.perrengues, slices.Concat(g.hands...))
	}
	return t, nil
}

func plainCards(items, stories int) []domain.Card {
	var cards []domain.Card
	for i := range items {
		cards = append(cards, domain.Card{ID: fmt.Sprintf("item-%04d", i), Kind: itemKind})
	}
	for i := range stories {
		cards = append(cards, domain.Card{ID: fmt.Sprintf("story-%04d", i), Kind: storyKind})
	}
	return cards
}

// withPerrengues adds a card for each effect. The second copy of twist is "twist+".
func withPerrengues(cards []domain.Card, effects string) (all []domain.Card, ids []string) {
	for e := range strings.FieldsSeq(effects) {
		id := e
		for slices.ContainsFunc(cards, func(c domain.Card) bool { return c.ID == id }) {
			id += "+"
		}
		cards, ids = append(cards, domain.Card{ID: id, Kind: perrengueKind, Effect: e}), append(ids, id)
	}
	return cards, ids
}

type party struct{ *playtest.Play }

func seat(t testing.TB, at position) party {
	t.Helper()
	game, cards := rigged{points: at.points}, plainCards(cmp.Or(at.items, 20), cmp.Or(at.stories, 40))
	for _, hand := range at.hands {
		var ids []string
		cards, ids = withPerrengues(cards, hand)
		game.hands = append(game.hands, ids)
	}
	cards, _ = withPerrengues(cards, strings.Trim(cmp.Or(at.pile, strings.Repeat("twist ", 6)), "-"))
	rules := "{" + strings.Trim(`"starter":0,`+at.rules, ",") + "}"
	return party{playtest.Start(t, game, request(cmp.Or(at.seats, 3), rules, cards))}
}

func request(seats int, rules string, cards []domain.Card) playtest.Options {
	return playtest.Options{
		Proposal: domain.Proposal{Request: domain.Request{Seats: seats, Rules: []byte(rules), Cards: cards}},
	}
}

func (p party) table() *table         { return p.Match.Table().(*table) }
func (p party) seenBy(seat int) *view { return p.Match.State(p.Viewer(seat)).(*view) }
func (p party) state() *view          { return p.seenBy(domain.NoSeat) }

func (p party) turn(seat int) int {
	turn, _ := p.Match.Turn(seat)
	return turn
}

func (p party) each(seats []int, command string) {
	p.Helper()
	for _, seat := range seats {
		p.Must(seat, "%s", command)
	}
}

func (p party) tell(seats ...int)   { p.Helper(); p.each(seats, `{"type":"tell","text":"🙈"}`) }
func (p party) skip(seats ...int)   { p.Helper(); p.each(seats, `{"type":"skip"}`) }
func (p party) ready(seats ...int)  { p.Helper(); p.each(seats, `{"type":"ready"}`) }
func (p party) resign(seats ...int) { p.Helper(); p.each(seats, `{"type":"resign"}`) }

func (p party) play(seat int, card string) {
	p.Helper()
	p.Must(seat, `{"type":"play_card","card":%q}`, card)
}

func (p party) cannotPlay(code string, seat int, card string) {
	p.Helper()
	p.Refused(code, seat, `{"type":"play_card","card":%q}`, card)
}

func (p party) fakeNews(seat, target int) {
	p.Helper()
	p.Must(seat, `{"type":"play_card","card":"fake_news","target":%d}`, target)
}

func (p party) gift(seat, to int) { p.Helper(); p.Must(seat, `{"type":"gift","seat":%d}`, to) }

// vote casts each seat's ballot for the best story, in the order of the seats.
func (p party) vote(picks ...int) { p.Helper(); p.cast(best, picks) }

func (p party) voteDullest(picks ...int) { p.Helper(); p.cast(dullest, picks) }

func (p party) cast(kind voteKind, picks []int) {
	p.Helper()
	for seat, teller := range picks {
		p.Post(seat, &vote{Head: head("vote"), pick: pickOf(teller), Kind: kind})
	}
}

// toVote tells every story and passes every window.
func (p party) toVote() {
	p.Helper()
	for p.table().phase != voting {
		if seat := p.Match.WaitingFor()[0]; p.table().phase == telling {
			p.Post(seat, p.Match.Legal(seat)[0])
		} else {
			p.ready(seat)
		}
	}
}

// winRound plays a round that every other seat gives to one.
func (p party) winRound(winner int) {
	p.Helper()
	p.toVote()
	picks := slices.Repeat([]int{winner}, len(p.Match.Seats))
	picks[winner] = (winner + 1) % len(picks)
	p.vote(picks...)
}

// tieRound plays a round in which everyone votes for the next seat.
func (p party) tieRound() {
	p.Helper()
	p.toVote()
	picks := make([]int, len(p.Match.Seats))
	for seat := range picks {
		picks[seat] = (seat + 1) % len(picks)
	}
	p.vote(picks...)
}

func (p party) want(what string, got, want any) {
	p.Helper()
	if p.JSON(got) != p.JSON(want) {
		p.Fatalf("%s: got %s, want %s", what, p.JSON(got), p.JSON(want))
	}
}

func (p party) wantPhase(want phase, awaited ...int) {
	p.Helper()
	p.want("phase and awaited seats", []any{p.state().Phase, p.Match.WaitingFor()}, []any{want, awaited})
}

func (p party) wantPoints(cat int, points ...int) {
	p.Helper()
	p.want("the Cat's and the seats' points", []any{p.state().CatPoints, p.state().Points}, []any{cat, points})
}

func (p party) wantHandSizes(sizes ...int) {
	p.Helper()
	p.want("hand sizes", p.state().HandSizes, sizes)
}

func (p party) wantResult(reason string, winners ...int) {
	p.Helper()
	p.want("result", p.Match.Result, domain.Result{Winners: winners, Reason: reason})
}

func (p party) wantLegal(seat int, types string) {
	p.Helper()
	var got []string
	for _, entry := range p.Match.Legal(seat) {
		got = append(got, domain.HeadOf(entry).Type)
	}
	p.want("legal", strings.Join(got, " "), types)
}

func (p party) wantHidden(id string, from ...int) {
	p.Helper()
	for _, seat := range from {
		if seen := p.Seen(seat); strings.Contains(seen, id) {
			p.Fatalf("seat %d sees %s: %s", seat, id, seen)
		}
	}
}
