package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

func (*draw) decide(t *table, s *domain.Scribe, seat int) error {
	if bar := t.barToDraw(); bar != nil {
		return t.refuse(bar, noCard)
	}
	switch {
	case t.Penalty > 0:
		t.deal(s, seat, t.Penalty, forPenalty, t.afterPenalty(seat))
	case t.rules.AfterDraw == thenEndTurn && t.Duty != dutyCover:
		t.deal(s, seat, 1, forTurn, t.turnAfter(seat))
	default:
		t.deal(s, seat, 1, forTurn, nil)
	}
	t.endRoundIfStuck(s)
	return nil
}

func (*pass) decide(t *table, s *domain.Scribe, seat int) error {
	if bar := t.barToPass(); bar != nil {
		return t.refuse(bar, noCard)
	}
	t.takeSkips(s, seat)
	next := t.turnAfter(seat)
	if t.Penalty > 0 {
		next = t.afterPenalty(seat)
	}
	skipping := t.Skips > 0 || len(next.Past) > 0
	s.Record(seat, &passed{Idle: t.draws == 0 && next.Seat != seat && !skipping, Next: next})
	t.endRoundIfStuck(s)
	return nil
}

// afterPenalty says who moves once a seat has paid. A draw card that skips too always costs the turn.
func (t *table) afterPenalty(seat int) *prompt {
	attack := &t.rules.effects[t.pile().attack()]
	if t.rules.AfterPenalty == payerLosesTurn || attack.Skip || attack.Reverse && t.reverseSkips() {
		return t.turnAfter(seat)
	}
	return &prompt{Seat: seat, Duty: dutyPlayOn, Follow: t.Follow, Demand: t.Demand}
}

// drawable counts the cards that can still be drawn, a reshuffle included.
func (t *table) drawable() int {
	if t.rules.EmptyStock == emptyReshuffle && !t.leading() {
		return len(t.stock) + len(t.discards) - 1
	}
	return len(t.stock)
}

// deal gives a seat cards from the stock, and forgives those that cannot be drawn. Shuffling the discards
// under a stock that will run out comes to the same as shuffling once it has, and keeps the draw one event.
func (t *table) deal(s *domain.Scribe, seat, count int, reason string, next *prompt) {
	count = min(count, t.drawable())
	if count > len(t.stock) {
		s.Shuffle(pileDiscards, codesOf(t.discards[:len(t.discards)-1]))
	}
	s.Record(seat, &drew{Reason: reason, Cards: slices.Clone(t.stock[:count]), Next: next})
}
