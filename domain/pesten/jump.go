package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

var jumpInSetting = setting{
	key:   "jump_in",
	value: func(r *rules) any { return r.JumpIn },
	label: says("Jump in"),
	help:  says("Whether the very same card as the top one may be laid out of turn. It favours whoever is online."),
	choices: []choice{
		when("true", says("You may lay the very same card as the top one out of turn, and play goes on from you.")),
		when("false", says("Nobody plays out of turn.")),
	},
}

var mustCallToJump = &bar{
	"must_call", says("Call “last card” before you play it."),
	"{card} would be your last card; jump in with call: true",
}

// mayJump reports whether a seat that is not awaited may lay a copy of the top card now.
func (t *table) mayJump(seat int) bool {
	if !t.rules.JumpIn || t.over {
		return false
	}
	p, top := &t.players[seat], t.top()
	underWay := t.Penalty > 0 || t.Skips > 0 || t.Duty != "" || t.giving || t.draws > 0
	return !underWay && p.sitsOut == 0 && slices.Contains(p.hand, top) && !t.rules.wild(top) &&
		t.rules.barToLay(top, p.hand, t.pile()) == nil
}

func (t *table) refuseJump() error {
	return domain.Tell(says("You cannot jump in with that card now. Wait for your turn."),
		domain.NotYourTurn("it is seat %d's turn; jump in only with a card that your legal list offers", t.Seat))
}

// jumpUncalled charges a missed call, and leaves the turn where it is. If that costs nothing it is refused instead,
// since it could be repeated without end.
func (t *table) jumpUncalled(s *domain.Scribe, seat int, c card) error {
	if min(t.rules.MissedCallPenalty, t.drawable()) == 0 {
		return t.refuse(mustCallToJump, c)
	}
	t.deal(s, seat, t.rules.MissedCallPenalty, forMissedCall, nil)
	return nil
}
