package pesten

import (
	"slices"
)

// barToPlay judges a card for the seat whose turn it is.
func (t *table) barToPlay(c card) *bar {
	hand := t.players[t.Seat].hand
	switch {
	case t.giving:
		return mustGive
	case !slices.Contains(hand, c):
		return notHeld
	case t.draws > 0 && c != t.drawn && t.rules.AfterDraw == thenDrawnCard && t.Duty != dutyCover:
		return notDrawnCard
	}
	return t.rules.barToLay(c, hand, pile{t.top(), t.suit, t.Penalty})
}

// pile is what a card has to go on.
type pile struct {
	top     card
	suit    suit
	penalty int
}

// barToLay needs no table, so that a bot can look ahead with it.
func (b *rulebook) barToLay(c card, hand []card, on pile) *bar {
	if bar := b.barToFit(c, on); bar != nil {
		return bar
	}
	e := &b.effects[c]
	if len(hand) == 1 && !b.FinishOnSpecial && e.special() {
		return specialLast
	}
	if e.LastResort && on.suit != noSuit &&
		slices.ContainsFunc(hand, func(held card) bool { return held != c && held.suit() == on.suit }) {
		return holdsSuit
	}
	return nil
}

func (b *rulebook) barToFit(c card, on pile) *bar {
	weight, topWeight := b.effects[c].Draw, b.effects[on.top].Draw
	switch {
	case on.penalty > 0:
		stacks := b.Stacking == stackAny ||
			b.Stacking == stackUpward && weight >= topWeight ||
			b.Stacking == stackSame && c.rank() == on.top.rank()
		if weight == 0 || !stacks {
			return noAnswer
		}
	case weight > 0 && weight < topWeight && on.top.rank() == jokerCode && b.Stacking != stackAny:
		return tooLight
	case b.wild(c):
		// A card that should have named a suit and started the pile instead takes anything.
		unnamed := on.suit == noSuit && b.effects[on.top].NameSuit
		if !b.WildOnWild && b.wild(on.top) && !unnamed {
			return wildOnWild
		}
	case on.suit != noSuit && c.suit() != on.suit && c.rank() != on.top.rank():
		return doesNotMatch
	}
	return nil
}

func (t *table) barToName(c card, named suit) *bar {
	switch names := t.rules.effects[c].NameSuit; {
	case named == noSuit && names && c.suit() == noSuit:
		return suitRequired
	case named == noSuit || named == c.suit():
		return nil
	case !names:
		return namesNoSuit
	case !slices.Contains(t.rules.deck.suits, named):
		return suitNotInDeck
	}
	return nil
}

func (t *table) barToDraw() *bar {
	switch {
	case t.giving:
		return mustGive
	case t.atDrawLimit():
		return drewEnough
	case t.forcedToPlay():
		return mustPlay
	case t.drawable() == 0:
		return nothingLeft
	}
	return nil
}

func (t *table) barToPass() *bar {
	switch {
	case t.giving:
		return mustGive
	case t.atDrawLimit(), t.draws > 0 && t.drawable() == 0 && t.Duty != dutyCover:
		return nil
	case t.forcedToPlay():
		return mustPlay
	case t.drawable() > 0:
		return mustDraw
	}
	return nil
}

func (t *table) barToGive(c card, seat int) *bar {
	switch p := &t.players[seat]; {
	case !t.giving:
		return noGiving
	case !slices.Contains(p.hand, c):
		return notHeld
	case !slices.Contains(p.hand[:p.giveable], c):
		return cameTooLate
	}
	return nil
}

func (t *table) drawsWithoutLimit() bool {
	return t.rules.DrawLimit == noDrawLimit || t.Duty == dutyCover
}

func (t *table) atDrawLimit() bool { return !t.drawsWithoutLimit() && t.draws >= t.rules.DrawLimit }

// forcedToPlay is never true under a penalty, which a player may always pay.
func (t *table) forcedToPlay() bool {
	bound := !t.rules.VoluntaryDraw || t.Duty == dutyAgain || t.Duty == dutyCover
	return bound && t.Penalty == 0 && t.firstFit() != noCard
}

func (t *table) firstFit() card {
	for _, c := range t.players[t.Seat].hand {
		if t.barToPlay(c) == nil {
			return c
		}
	}
	return noCard
}
