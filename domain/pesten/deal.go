package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

func (t *table) Start(s *domain.Scribe, o domain.Opening) error {
	dealer := t.firstDealer(s, o.Starter)
	if t.script == nil {
		t.dealRound(s, dealer)
		return nil
	}
	unnamed, err := t.script.unnamed(t.rules)
	if err != nil {
		return err
	}
	s.Shuffle(pileStock, codesOf(unnamed))
	e := &dealt{Round: 1, Dealer: dealer, Stacked: t.script.cards(), Hands: t.script.Hands}
	t.turnUp(s, e, slices.Concat([]card{t.script.Top}, t.script.Stock, t.stock))
	return nil
}

// firstDealer sits just before whoever is to go first: the seat that the host named, or seat 0 of a script.
// A dealer who leads goes first themselves.
func (t *table) firstDealer(s *domain.Scribe, starter int) int {
	switch {
	case starter != domain.NoSeat && t.rules.Lead == leadFree && t.script == nil:
		return starter
	case starter != domain.NoSeat && t.revision >= chosenStarter:
		return t.after(starter, -clockwise)
	case t.script != nil:
		return t.after(0, -clockwise)
	}
	return s.Lot(t.playing())
}

func (t *table) dealRound(s *domain.Scribe, dealer int) {
	s.Shuffle(pileStock, codesOf(t.rules.cards()))
	e := &dealt{Round: t.number + 1, Dealer: dealer, Hands: make([][]card, len(t.players))}
	stock := t.stock
	for _, seat := range t.playing() {
		size := t.cardsDealtTo(seat, dealer)
		e.Hands[seat], stock = slices.Clip(stock[:size]), stock[size:]
	}
	if t.rules.Lead == leadFree {
		e.Next = &prompt{Seat: dealer}
		s.Record(domain.NoSeat, e)
		return
	}
	t.turnUp(s, e, stock)
}

// turnUp completes a deal with its starting card. If no card of the stock may start, the first does, with no effect.
func (t *table) turnUp(s *domain.Scribe, e *dealt, stock []card) {
	first := slices.IndexFunc(stock, func(c card) bool {
		effect := &t.rules.effects[c]
		return !effect.NeverStarts && (t.rules.StartCard != startRedraw || !effect.special())
	})
	acts := first >= 0 && t.rules.StartCard == startApply
	first = max(first, 0)
	e.Buried, e.Top.card = stock[:first], stock[first]
	e.Next = &prompt{Seat: t.after(e.Dealer, clockwise)}
	var i impact
	if acts {
		i = t.rules.impactOf(e.Top.card)
		t.resolve(&e.outcome, e.Dealer, clockwise, &i)
	}
	s.Record(domain.NoSeat, e)
	t.pickLoneCards(s)
	t.strike(s, e.Dealer, t.direction, i.blows)
	t.exchangeIfPicked(s)
}
