package pesten

import "github.com/carteado/carteado/domain"

// maxNeedlessCalls is for each seat and round. Such a call changes nothing, but it does grow the log.
const maxNeedlessCalls = 20

func (t *table) callDue(seat int) bool {
	p := &t.players[seat]
	return t.rules.Call == callBeforeLast && len(p.hand) == 1 && !p.called && !p.out && !t.over
}

func (*call) decide(t *table, s *domain.Scribe, seat int) error {
	p := &t.players[seat]
	switch {
	case t.rules.Call == callNone:
		return domain.Tell(says("These rules have no last-card call. Just play."),
			domain.BrokenRule.Refuse("no_call", "these rules have no last-card call; just play"))
	case len(p.hand) > 1 && t.falseCalls&(1<<seat) != 0:
		return domain.Tell(says("You have called too early already. Call when you hold one card."),
			domain.BrokenRule.Refuse("false_call_repeated",
				"you have made a false call this turn; call when you hold one card"))
	case len(p.hand) > 1:
		t.deal(s, seat, t.rules.FalseCallPenalty, forFalseCall, nil)
	case t.callDue(seat):
		s.Record(seat, &called{})
	case p.idleCalls >= maxNeedlessCalls:
		return domain.Tell(says("Your call stands. Just play."),
			domain.BrokenRule.Refuse("limit_reached", "your call stands; a seat can repeat it %d times in a round",
				maxNeedlessCalls))
	default:
		s.Record(seat, &called{Needless: true})
	}
	return nil
}

// callAfterPlay judges the call, or the silence, that came with a card other than the last.
func (t *table) callAfterPlay(s *domain.Scribe, seat int, calls bool) {
	oneLeft := len(t.players[seat].hand) == 1
	switch {
	case t.rules.Call == callNone:
	case calls && oneLeft:
		s.Record(seat, &called{})
	case calls:
		t.deal(s, seat, t.rules.FalseCallPenalty, forFalseCall, nil)
	case oneLeft && t.rules.Call == callWithSecondLast:
		t.deal(s, seat, t.rules.MissedCallPenalty, forMissedCall, nil)
	}
}

// callComesWith reports whether a play that leaves so many cards needs the call. A hand that moves on needs none.
func (t *table) callComesWith(top card, left int) bool {
	return left == 1 && t.rules.Call == callWithSecondLast && t.rules.effects[top].MoveHands == ""
}

// mustCallToFinish is always true of several last cards, which gave no earlier moment for it.
func (t *table) mustCallToFinish(seat int, c *play) bool {
	return t.callDue(seat) || len(c.Also) > 0 && t.rules.Call != callNone
}

// finishUncalled lays nothing, and costs whatever the cards would have answered as well.
func (t *table) finishUncalled(s *domain.Scribe, seat int, c card) error {
	if seat != t.Seat {
		return t.jumpUncalled(s, seat, c)
	}
	t.takeSkips(s, seat)
	t.deal(s, seat, t.rules.MissedCallPenalty+t.Penalty, forMissedCall, t.turnAfter(seat))
	t.endRoundIfStuck(s)
	return nil
}
