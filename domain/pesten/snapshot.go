package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/wire"
)

// snapshotFormat grows with every change to the fields below, to Apply, or to the numbering of the cards.
const snapshotFormat = 3

var _ domain.Snapshotter = (*table)(nil)

func (t *table) Snapshot() []byte { return wire.Write(make([]byte, 0, 256), t.fields) }

func (t *table) Restore(snapshot []byte) error { return wire.Read(snapshot, t.fields) }

func (t *table) fields(c *wire.Codec) {
	c.Format(snapshotFormat)
	c.Ints(&t.number, &t.dealer, &t.direction, &t.moves, &t.idle, &t.Seat, &t.Penalty, &t.draws)
	unusual := t.unusual()
	c.Bools(&t.over, &t.giving, &unusual)
	wire.Text(c, &t.Duty)
	wire.Number(c, &t.suit)
	wire.Number(c, &t.drawn)
	wire.Number(c, &t.falseCalls)
	wire.List(c, &t.players, playerFields)
	wire.Small(c, &t.discards)
	wire.Small(c, &t.stock)
	wire.Optional(c, &t.lastRound, roundEndedFields)
	if unusual {
		t.unusualFields(c)
	}
}

// unusual reports whether any of unusualFields is set. The standard rules set none, and so store none.
func (t *table) unusual() bool {
	return t.Against != noCard || t.Skips > 0 || t.Follow != "" || t.Demand != demand{} || t.suspect != nil ||
		slices.ContainsFunc(t.players, func(p player) bool { return p.sitsOut > 0 || p.place > 0 })
}

func (t *table) unusualFields(c *wire.Codec) {
	c.Ints(&t.Skips, &t.Demand.Until)
	wire.Number(c, &t.Against)
	wire.Text(c, &t.Follow)
	wire.Text(c, &t.Demand.Rank)
	wire.Optional(c, &t.suspect, suspectFields)
	for seat := range t.players {
		p := &t.players[seat]
		c.Ints(&p.sitsOut, &p.place)
		wire.Number(c, &p.lastCard)
	}
}

func suspectFields(c *wire.Codec, s *suspect) {
	c.Ints(&s.seat)
	wire.Number(c, &s.card)
	wire.Number(c, &s.suit)
	wire.List(c, &s.hand, wire.Number)
}

func playerFields(c *wire.Codec, p *player) {
	c.Ints(&p.score, &p.turn, &p.giveable, &p.idleCalls)
	c.Bools(&p.called, &p.out)
	wire.Number(c, &p.gift)
	wire.Small(c, &p.hand)
}

func roundEndedFields(c *wire.Codec, e *roundEnded) {
	c.Ints(&e.Round)
	wire.Text(c, &e.Reason)
	lists := []*[]int{&e.Winners, &e.Places, &e.HandSizes, &e.Points, &e.Scores, &e.Reset, &e.Eliminated}
	for _, list := range lists {
		wire.List(c, list, wire.Number)
	}
}
