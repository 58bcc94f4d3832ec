package pesten

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

const usualChoices = 4

// Legal lists single cards before sets, so that the first entry is one that any client can post whole.
func (t *table) Legal(seat int) []domain.Command {
	var legal []domain.Command
	if t.callDue(seat) {
		legal = append(legal, newCall())
	}
	if !t.awaits(seat) {
		if t.mayJump(seat) {
			legal = t.appendSet(t.appendWays(legal, seat, t.top()), seat, t.top())
		}
		return legal
	}
	legal = slices.Grow(legal, usualChoices)
	var sets []domain.Command
	hand := t.players[seat].hand
	for i, c := range hand {
		switch {
		case slices.Contains(hand[:i], c):
		case t.barToGive(c, seat) == nil:
			legal = append(legal, newGive(c))
		case t.barToPlay(c) == nil:
			legal, sets = t.appendWays(legal, seat, c), t.appendSet(sets, seat, c)
		}
	}
	legal = append(legal, sets...)
	if t.barToChallenge() == nil {
		legal = append(legal, newChallenge())
	}
	if t.barToDraw() == nil {
		legal = append(legal, newDraw())
	}
	if t.barToPass() == nil {
		legal = append(legal, newPass())
	}
	return legal
}

// appendWays lists a card once for each suit, rank and seat that it can name. It varies one of them at a time, so
// that the list grows with their sum and not with their product.
func (t *table) appendWays(legal []domain.Command, seat int, c card) []domain.Command {
	e, left := &t.rules.effects[c], len(t.players[seat].hand)-1
	calls := t.callComesWith(c, left)
	swaps := e.MoveHands == handsSwap && left > 0
	if !swaps || e.NameSuit {
		for _, named := range t.rules.suitsToName(c) {
			legal = append(legal, newPlay(c, named, calls))
		}
	}
	if swaps {
		for _, other := range t.othersFrom(seat, t.direction) {
			way := newPlay(c, t.usualSuit(c), calls)
			way.Seat = &other
			legal = append(legal, way)
		}
	}
	if e.NameRank {
		for _, rank := range t.rules.plainRanks {
			way := newPlay(c, t.usualSuit(c), calls)
			way.Rank = rank
			legal = append(legal, way)
		}
	}
	return legal
}

// appendSet lists a card's longest set once. Any part of it may be laid too, in any order and naming anything.
func (t *table) appendSet(legal []domain.Command, seat int, c card) []domain.Command {
	hand := t.players[seat].hand
	also := t.rules.longestSet(c, hand)
	if len(also) == 0 {
		return legal
	}
	set := newPlay(c, noSuit, false)
	set.Also = also
	if t.hidesBluff(set, hand) {
		return legal
	}
	top, left := t.rules.topOf(set), len(hand)-1-len(also)
	set.Suit = t.usualSuit(top)
	set.Call = t.callComesWith(top, left) || left == 0 && t.mustCallToFinish(seat, set)
	return append(legal, set)
}

// usualSuit is what a card names for a player who has no wish.
func (t *table) usualSuit(c card) suit {
	if !t.rules.effects[c].NameSuit {
		return noSuit
	}
	return cmp.Or(c.suit(), t.suit, t.rules.deck.suits[0])
}
