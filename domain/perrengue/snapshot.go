package perrengue

import (
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/wire"
)

// snapshotFormat grows with every change to the fields below, or to what an event does to a table.
const snapshotFormat = 3

var _ domain.Snapshotter = (*table)(nil)

func (t *table) Snapshot() []byte { return wire.Write(make([]byte, 0, 768), t.fields) }

func (t *table) Restore(snapshot []byte) error { return wire.Read(snapshot, t.fields) }

func (t *table) fields(c *wire.Codec) {
	c.Format(snapshotFormat)
	d := t.deck
	wire.Text(c, &t.phase)
	wire.Number(c, &t.playing)
	wire.Number(c, &t.awaited)
	wire.List(c, &t.players, d.playerFields)
	d.roundFields(c, &t.round)

	c.Ints(&t.host)
	c.Bools(&t.calm, &t.broughtBack)
	for teller := range t.points {
		c.Ints(&t.points[teller], &t.laughs[teller])
	}
	wire.Optional(c, &t.last, d.outcomeFields)
	wire.List(c, &t.excluded, wire.Text)
	d.pileFields(c, &t.storyPile)
	d.pileFields(c, &t.perrenguePile)
	d.pileFields(c, &t.itemPile)
}

// card keeps a card as its number in the deck, which is 0 for none.
func (d *deck) card(c *wire.Codec, id *string) {
	if !c.Reading() {
		c.Ints(new(d.numbers[*id]))
		return
	}
	var number int
	c.Ints(&number)
	switch {
	case number < 0 || number > len(d.ids):
		c.Fail()
	case number > 0:
		*id = d.ids[number-1]
	}
}

func (d *deck) pileFields(c *wire.Codec, p *pile) {
	c.Bools(&p.rebuilt)
	if p.rebuilt {
		wire.List(c, &p.stock, d.card)
		wire.List(c, &p.all, d.card)
		return
	}
	taken := len(p.all) - len(p.stock) // from the first shuffle, whose end is the stock
	c.Ints(&taken)
	wire.List(c, &p.all, d.card)
	if c.Reading() {
		p.stock = p.all
		p.take(max(taken, 0))
	}
}

func (d *deck) playerFields(c *wire.Codec, p *player) {
	c.Ints(&p.turn)
	wire.List(c, &p.hand, d.card)
	wire.List(c, &p.storyCards, d.card)
}

func (d *deck) outcomeFields(c *wire.Codec, o *outcome) {
	d.roundFields(c, &o.round)
	c.Ints(&o.winner, &o.points, &o.cardTo)
	wire.Text(c, &o.cause)
}

func (d *deck) roundFields(c *wire.Codec, r *round) {
	c.Ints(&r.number, &r.starter)
	c.Bools(&r.faceDown, &r.begun, &r.retelling)
	for _, seats := range []*seatSet{
		&r.pending, &r.owing, &r.floor, &r.told, &r.behind, &r.votedBest, &r.votedDullest, &r.abstained,
	} {
		wire.Number(c, seats)
	}
	wire.List(c, &r.items, d.card)
	wire.List(c, &r.carried, d.card)
	wire.List(c, &r.played, d.playedFields)
	d.card(c, &r.catCard)
	for seat := range r.stories {
		wire.Optional(c, &r.stories[seat], d.storyFields)
	}
	c.Fixed(r.suggestions[:])
	wire.List(c, &r.kinds, wire.Text)
	wire.List(c, &r.ballots, ballotFields)
}

func (d *deck) playedFields(c *wire.Codec, card *playedCard) {
	d.card(c, &card.id)
	wire.Text(c, &card.effect)
	c.Ints(&card.seat)
	wire.Optional(c, &card.target, wire.Number)
	wire.Optional(c, &card.words, func(c *wire.Codec, w *domain.Words) {
		c.Ints(&w.Ref, &w.Length, &w.Bytes)
		c.Bools(&w.EmojiOnly)
	})
}

func (d *deck) storyFields(c *wire.Codec, st *story) {
	d.card(c, &st.card)
	c.Bools(&st.shown, &st.stuck, &st.skipped, &st.timedOut)
	c.Ints(&st.length, &st.bytes, &st.seconds)
	wire.List(c, &st.parts, partFields)
	wire.List(c, &st.earlier, partFields)
	wire.List(c, &st.suggestions, func(c *wire.Codec, s *suggestion) { c.Ints(&s.seat, &s.ref) })
}

func partFields(c *wire.Codec, p *part) {
	c.Ints(&p.ref)
	c.Bools(&p.added)
}

func ballotFields(c *wire.Codec, b *ballot) {
	c.Ints(&b.Voter)
	wire.Text(c, &b.Kind)
	wire.Optional(c, &b.Seat, wire.Number)
	c.Bools(&b.Cat)
}
