package pesten

import (
	"slices"
)

// How a round's pile is started.
const (
	leadTurned      = "turned"
	leadDealersCard = "dealers_card"
	leadFree        = "free"
)

// Who deals the next round.
const (
	dealerRotates = "rotate"
	dealerWinner  = "winner"
	dealerLoser   = "loser"
)

var leadSetting = setting{
	key:   "lead",
	value: func(r *rules) any { return r.Lead },
	label: says("First card"),
	help:  says("How the pile is started."),
	choices: []choice{
		{leadTurned, says("Turned up"), says("The first card is turned up from the stock.")},
		{leadDealersCard, says("The dealer's last"),
			says("The dealer's last card is turned up, so the dealer holds one card fewer.")},
		{leadFree, says("The dealer's choice"), says("The dealer opens with any card.")},
	},
}

var nextDealerSetting = setting{
	key:   "next_dealer",
	value: func(r *rules) any { return r.NextDealer },
	label: says("Next dealer"),
	help:  says("Who deals the next round, in a match with a score."),
	choices: []choice{
		{dealerRotates, says("In turn"), says("The deal moves one seat on each round.")},
		{dealerWinner, says("The winner"), says("A round's winner deals the next.")},
		{dealerLoser, says("The loser"), says("Whoever is left with the most cards deals the next round.")},
	},
}

// leading is true until the pile has its first card.
func (t *table) leading() bool { return len(t.discards) == 0 }

func (t *table) cardsDealtTo(seat, dealer int) int {
	if seat == dealer && t.rules.Lead == leadDealersCard {
		return t.rules.HandSize - 1
	}
	return t.rules.HandSize
}

// nextDealer takes the first of those who qualify, upwards from the old dealer. If they are all out, anyone does.
func (t *table) nextDealer(ended *roundEnded) int {
	var qualified []int
	switch t.rules.NextDealer {
	case dealerWinner:
		qualified = lowest(ended.Winners, func(seat int) int { return ended.HandSizes[seat] })
	case dealerLoser:
		qualified = lowest(t.everyone(), func(seat int) int { return -ended.HandSizes[seat] })
	}
	seat := t.dealer
	for range t.players {
		seat = t.after(seat, clockwise)
		if slices.Contains(qualified, seat) {
			return seat
		}
	}
	return t.after(t.dealer, clockwise)
}

// firstCard is a deal's starting card, which is "" where the dealer leads.
type firstCard struct{ card }

func (c *firstCard) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	return c.card.UnmarshalText(text)
}
