package pesten

import (
	"slices"
)

// What may be laid together with a card.
const (
	severalNone     = "none"
	severalSameRank = "same_rank"
)

var severalSetting = setting{
	key:   "several",
	value: func(r *rules) any { return r.Several },
	label: says("Several cards at once"),
	help:  says("Whether cards of one rank may be laid together."),
	choices: []choice{
		{severalNone, says("Never"), says("You lay one card at a time.")},
		{severalSameRank, says("Same rank"),
			says("You may lay several cards of one rank together. Their draws, skips and reverses add up.")},
	},
}

var (
	onlyOneCard = &bar{
		"one_card_only", says("Lay one card at a time."),
		"nothing may be laid together with {card}; leave also out",
	}
	notOfTheSet = &bar{
		"not_a_set", says("Those cards cannot be laid together."),
		"{card} does not go with the first card; add only cards of its rank, or of its suit if it sheds that",
	}
)

func (b *rulebook) sheds(c card) bool { return b.effects[c].ShedSuit && c.suit() != noSuit }

func (b *rulebook) takesCompany(c card) bool { return b.Several == severalSameRank || b.sheds(c) }

func (b *rulebook) goesWith(first, other card) bool {
	if b.sheds(first) {
		return first.sharesSuit(other)
	}
	return first.rank() == other.rank()
}

// acting lists the cards of a play that have an effect. The last of them ends on top.
func (b *rulebook) acting(c *play) []card {
	if b.sheds(c.Card) {
		return []card{c.Card}
	}
	return append([]card{c.Card}, c.Also...)
}

func (b *rulebook) topOf(c *play) card { return topOf(c.Card, c.Also, b.sheds(c.Card)) }

func topOf(first card, also []card, shed bool) card {
	if shed || len(also) == 0 {
		return first
	}
	return also[len(also)-1]
}

// barToAdd judges the cards that a play lays with its first, and returns the one at fault.
func (b *rulebook) barToAdd(c *play, hand []card) (*bar, card) {
	if len(c.Also) == 0 {
		return nil, noCard
	}
	if !b.takesCompany(c.Card) {
		return onlyOneCard, c.Card
	}
	hand = without(hand, c.Card)
	for _, other := range c.Also {
		if !slices.Contains(hand, other) {
			return notHeld, other
		}
		if !b.goesWith(c.Card, other) {
			return notOfTheSet, other
		}
		hand = without(hand, other)
	}
	if len(hand) == 0 {
		return b.barToFinish(b.topOf(c)), b.topOf(c)
	}
	return nil, noCard
}

// longestSet returns the most that may be laid with a card. It keeps one back rather than finish on a barred card.
func (b *rulebook) longestSet(first card, hand []card) []card {
	if !b.takesCompany(first) {
		return nil
	}
	also := slices.DeleteFunc(without(hand, first), func(other card) bool { return !b.goesWith(first, other) })
	if len(also) == 0 || len(also) < len(hand)-1 || !b.neverFinishes(topOf(first, also, b.sheds(first))) {
		return also
	}
	finisher := slices.IndexFunc(also, func(c card) bool { return !b.neverFinishes(c) })
	if finisher < 0 || b.sheds(first) {
		return also[:len(also)-1]
	}
	return append(without(also, also[finisher]), also[finisher])
}
