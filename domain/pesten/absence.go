package pesten

import (
	"github.com/carteado/carteado/domain"
)

func (t *table) Leave(s *domain.Scribe, seat int) {
	if t.players[seat].out {
		return
	}
	e := &withdrew{Cards: t.players[seat].hand}
	if seat == t.Seat {
		e.Next = t.without(seat).turnAfter(seat)
	}
	s.Record(seat, e)
	switch left := t.inMatch(); {
	case t.teamsAmong(left) == 1:
		s.Finish(left, endLastPlayer)
	case len(t.playing()) == 1: // the others have gone out
		t.endRound(s, endEmptyHand)
	default:
		t.exchangeIfPicked(s)
	}
}

func (t *table) Expire(s *domain.Scribe, seat int) {
	round := t.number
	for t.defaultMove(seat).decide(t, s, seat) == nil {
		if midTurn := t.draws > 0 || t.Duty != ""; !midTurn || t.Seat != seat || t.giving || t.number != round {
			return
		}
	}
}

// defaultMove draws and passes where it can, since that tells the table nothing about the hand. Where only
// a card can end the turn, it draws until one fits.
func (t *table) defaultMove(seat int) move {
	hand := t.players[seat].hand
	if t.giving {
		return newGive(hand[0])
	}
	if t.barToPass() == nil {
		return newPass()
	}
	if t.mustLayDrawn() {
		return t.defaultPlay(t.drawn)
	}
	drawEndsTurn := t.Penalty > 0 || !t.drawsWithoutLimit() || t.rules.AfterDraw == thenEndTurn
	c := t.firstFit()
	if c == noCard || drawEndsTurn && t.barToDraw() == nil {
		return newDraw()
	}
	return t.defaultPlay(c)
}

func (t *table) defaultPlay(c card) move {
	return newPlay(c, t.usualSuit(c), len(t.players[t.Seat].hand) <= 2)
}
