package pesten

import (
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/wire"
)

// snapshotFormat grows with every change to the fields below, to Apply, or to the numbering of the cards.
const snapshotFormat = 2

var _ domain.Snapshotter = (*table)(nil)

func (t *table) Snapshot() []byte { return wire.Write(make([]byte, 0, 256), t.fields) }

func (t *table) Restore(snapshot []byte) error { return wire.Read(snapshot, t.fields) }

func (t *table) fields(c *wire.Codec) {
	c.Format(snapshotFormat)
	c.Ints(&t.number, &t.dealer, &t.direction, &t.moves, &t.idle, &t.Seat, &t.Penalty, &t.draws)
	c.Bools(&t.over, &t.giving)
	wire.Text(c, &t.Duty)
	wire.Number(c, &t.suit)
	wire.Number(c, &t.drawn)
	wire.Number(c, &t.falseCalls)
	wire.List(c, &t.players, playerFields)
	wire.Small(c, &t.discards)
	wire.Small(c, &t.stock)
	wire.Optional(c, &t.lastRound, roundEndedFields)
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
	for _, list := range []*[]int{&e.Winners, &e.HandSizes, &e.Points, &e.Scores, &e.Reset, &e.Eliminated} {
		wire.List(c, list, wire.Number)
	}
}
