package pesten

import (
	"cmp"

	"github.com/carteado/carteado/domain"
)

func (c *play) decide(t *table, s *domain.Scribe, seat int) error {
	if err := t.checkPlay(c, seat); err != nil {
		return err
	}
	last := len(t.players[seat].hand) == 1+len(c.Also)
	if last && t.mustCallToFinish(seat, c) {
		if !c.Call {
			return t.finishUncalled(s, seat, c.Card)
		}
		s.Record(seat, &called{})
	}

	i := t.rules.impactOf(t.rules.acting(c)...)
	i.rank = c.Rank
	i.answer(t.pile())
	e := &played{Card: c.Card, Also: c.Also, JumpedIn: seat != t.Seat}
	e.Shed = len(c.Also) > 0 && t.rules.sheds(c.Card)
	if i.NameSuit {
		e.Suit = cmp.Or(c.Suit, i.top.suit())
	}
	if last && !t.paysToFinish(i.top) {
		t.goOut(s, seat, e, &i)
		return nil
	}

	t.resolve(&e.outcome, seat, t.direction, &i)
	e.Challengeable = !last && e.Next.Penalty > 0 && t.rules.mayBluff(c.Card)
	s.Record(seat, e)
	if last {
		t.deal(s, seat, t.rules.FinishPenalty, forBarredFinish, nil)
	}
	t.pickLoneCards(s)
	if !last && i.MoveHands == "" {
		t.callAfterPlay(s, seat, c.Call)
	}
	t.moveHands(s, seat, i.MoveHands, c.Seat)
	t.reveal(s, seat, i.Reveal)
	t.strike(s, seat, t.direction, i.blows)
	t.exchangeIfPicked(s)
	t.endRoundIfStuck(s)
	return nil
}

func (t *table) checkPlay(c *play, seat int) error {
	if t.awaits(seat) { // or else it jumps in, and Decide has judged its card
		if bar := t.barToPlay(c.Card); bar != nil {
			return t.refuse(bar, c.Card)
		}
	}
	if bar, culprit := t.rules.barToAdd(c, t.players[seat].hand); bar != nil {
		return t.refuse(bar, culprit)
	}
	if t.hidesBluff(c, t.players[seat].hand) {
		return t.refuse(holdsSuit, c.Card)
	}
	top := t.rules.topOf(c)
	bar := cmp.Or(t.barToName(top, c.Suit), t.rules.barToNameRank(top, c.Rank), t.barToSwap(top, seat, c.Seat))
	if bar != nil {
		return t.refuse(bar, top)
	}
	return nil
}
