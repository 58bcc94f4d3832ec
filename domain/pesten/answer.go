package pesten

import (
	"cmp"
)

// What a counter does to the penalty that it answers.
const (
	counterCancel  = "cancel"
	counterForward = "forward"
)

var counterMode = mode{
	key:   "counter",
	in:    func(e *effect) *string { return &e.Counter },
	label: says("Answers a penalty"),
	help:  says("What the card does to a penalty, if it fits the top card."),
	choices: []choice{
		{modeOff, says("Does not answer"), doesNothing},
		{counterCancel, says("Cancels it"), says("cancels a penalty")},
		{counterForward, says("Hands it on"), says("hands a penalty on")},
	},
}

// attack returns the draw card that an answer to a penalty is judged against.
func (on pile) attack() card { return cmp.Or(on.Against, on.top) }

func (b *rulebook) barToAnswer(c card, on pile) *bar {
	counters := b.effects[c].Counter != "" && (b.wild(c) || on.matches(c))
	if counters || b.stacks(c, on.attack()) {
		return nil
	}
	return noAnswer
}

// stacks reports whether one draw card answers another.
func (b *rulebook) stacks(c, attack card) bool {
	e := &b.effects[c]
	if !e.drawsNext() {
		return false
	}
	switch b.Stacking {
	case stackSame:
		return c.rank() == attack.rank()
	case stackUpward:
		return e.Draw >= b.effects[attack].Draw
	case stackMatching:
		return c.rank() == attack.rank() || c.sharesSuit(attack)
	}
	return b.Stacking == stackAny
}

// answer takes on the penalty that a play was made against.
func (i *impact) answer(on pile) {
	if on.Penalty == 0 {
		return
	}
	if i.Counter != counterCancel {
		i.Draw += on.Penalty
		i.attack = cmp.Or(i.attack, on.attack())
	}
	i.countered = i.Counter != ""
}
