package pesten

import (
	"github.com/carteado/carteado/domain"
)

var finishPenaltySetting = setting{
	key:   "finish_penalty",
	value: func(r *rules) any { return r.FinishPenalty },
	min:   0,
	max:   maxDraw,
	label: says("Forbidden last card"),
	help:  says("How many cards it costs to lay a card last that may not be. With 0 it cannot be laid."),
	sentence: domain.Plural("Laying a forbidden card last costs one card.",
		"Laying a forbidden card last costs %d cards."),
	choices: []choice{when("0", says("A forbidden card cannot be laid last."))},
}

var barredLast = &bar{
	"cannot_finish_on_special", says("You may not go out on that card."),
	"{card} may not be your last card; draw instead",
}

func (b *rulebook) neverFinishes(c card) bool {
	return b.effects[c].NeverFinishes || !b.FinishOnSpecial && b.effects[c].special()
}

func (b *rulebook) barToFinish(c card) *bar {
	switch {
	case b.FinishPenalty > 0 || !b.neverFinishes(c):
		return nil
	case b.FinishOnSpecial:
		return barredLast
	}
	return specialLast
}

// paysToFinish reports whether a last card costs cards instead of winning. It will cover the top card, which can then
// be drawn too.
func (t *table) paysToFinish(c card) bool {
	canDraw := len(t.stock) > 0 || t.rules.EmptyStock == emptyReshuffle && !t.leading()
	return canDraw && t.rules.neverFinishes(c)
}

// goOut lays a seat's last cards. If they end the round, nothing is left of their effects but a final penalty.
func (t *table) goOut(s *domain.Scribe, seat int, e *played, i *impact) {
	i.self = 0
	if t.rules.RoundEnd == untilLastHolder {
		e.Place = t.nextPlace()
		if len(t.playing()) > 2 {
			t.goOutAndPlayOn(s, seat, e, i)
			return
		}
	}
	s.Record(seat, e)
	if t.rules.FinalPenalty {
		direction := t.direction
		if i.countered {
			direction = i.turn(direction)
		}
		i.next = i.Draw
		t.strike(s, seat, direction, i.blows)
	}
	t.endRound(s, endEmptyHand)
}
