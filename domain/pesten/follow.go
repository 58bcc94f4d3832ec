package pesten

import (
	"strings"
)

// What a card asks of the next one, in place of its rank or suit.
const (
	followAny    = "any"
	followLower  = "lower"
	followHigher = "higher"
)

var followMode = mode{
	key:   "follow",
	in:    func(e *effect) *string { return &e.Follow },
	label: says("What follows it"),
	help:  says("Lower and higher ignore suits, with aces high, and hold for one turn."),
	choices: []choice{
		{modeOff, says("Its rank or suit"), doesNothing},
		{followAny, says("Any card"), says("may be followed by any card")},
		{followLower, says("The same rank or lower"), says("must be followed by the same rank or a lower one")},
		{followHigher, says("The same rank or higher"), says("must be followed by the same rank or a higher one")},
	},
}

var (
	tooHigh = &bar{
		"card_does_not_match", says("Play the same rank or a lower one, in any suit."),
		"{card} is higher than {top}; play that rank, a lower one or a wild card, or draw",
	}
	tooLow = &bar{
		"card_does_not_match", says("Play the same rank or a higher one, in any suit."),
		"{card} is lower than {top}; play that rank, a higher one or a wild card, or draw",
	}
)

func barToFollow(c card, on pile) *bar {
	switch {
	case on.Follow == followLower && c.height() > on.top.height():
		return tooHigh
	case on.Follow == followHigher && c.height() < on.top.height():
		return tooLow
	}
	return nil
}

// height orders the cards that have a suit by their rank.
func (c card) height() int {
	if strings.Contains(colourSuits, c.suit().String()) {
		return strings.Index(colourRanks, c.rank())
	}
	return strings.Index(frenchRanks, c.rank())
}

// limit is what a card asks of the next turn alone.
func (e *effect) limit() string {
	if e.Follow == followAny {
		return ""
	}
	return e.Follow
}
