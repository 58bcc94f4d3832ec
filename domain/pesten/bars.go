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
	return t.rules.barToLay(c, hand, t.pile())
}

// pile is what a card has to go on.
type pile struct {
	top  card
	suit suit
	*prompt
}

func (t *table) pile() pile { return pile{t.top(), t.suit, &t.prompt} }

func (on pile) matches(c card) bool {
	return on.suit == noSuit || c.suit() == on.suit || c.rank() == on.top.rank()
}

// barToLay needs no table, so that a bot can look ahead with it.
func (b *rulebook) barToLay(c card, hand []card, on pile) *bar {
	switch bar := b.barToFit(c, on); {
	case bar != nil:
		return bar
	case len(hand) == 1:
		return b.barToFinish(c)
	case b.bluffs(c, hand, on.suit) && !b.mayBluff(c):
		return holdsSuit
	}
	return nil
}

// barToFit asks what is most pressing first: a penalty, a skip, a named rank, and then the top card.
func (b *rulebook) barToFit(c card, on pile) *bar {
	weight, top := b.effects[c].Draw, &b.effects[on.top]
	switch {
	case on.Penalty > 0:
		return b.barToAnswer(c, on)
	case on.Skips > 0:
		return b.barToAnswerSkip(c, on.top)
	case on.Demand.Rank != "":
		return b.barToMeet(c, on.Demand)
	case on.suit == noSuit && (on.top == noCard || top.Follow == followAny):
	case weight > 0 && weight < top.Draw && on.top.rank() == jokerCode && b.Stacking != stackAny:
		return tooLight
	case b.wild(c):
		// A card that should have named a suit and started the pile instead takes anything.
		unnamed := on.suit == noSuit && top.NameSuit
		if !b.WildOnWild && b.wild(on.top) && !unnamed {
			return wildOnWild
		}
	case on.Follow != "":
		return barToFollow(c, on)
	case !on.matches(c):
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
	case t.Skips > 0:
		return skipPending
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
	case t.mustLayDrawn():
		return mustPlay
	case t.Skips > 0, t.atDrawLimit(), t.draws > 0 && t.drawable() == 0 && t.Duty != dutyCover:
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
	bound := !t.rules.VoluntaryDraw || t.Duty == dutyAgain || t.Duty == dutyCover || t.leading()
	return bound && t.Penalty == 0 && t.firstFit() != noCard
}

func (t *table) firstFit() card {
	for _, c := range t.players[t.Seat].hand {
		if t.fitsSafely(c) {
			return c
		}
	}
	return noCard
}

// fitsSafely leaves out the cards that nobody is ever made to lay.
func (t *table) fitsSafely(c card) bool {
	return t.barToPlay(c) == nil && !t.rules.risky(c, t.players[t.Seat].hand, t.suit)
}

// risky is true of a card that is accepted and may cost its player: a bluff, or a forbidden last card.
func (b *rulebook) risky(c card, hand []card, inForce suit) bool {
	return b.bluffs(c, hand, inForce) || len(hand) == 1 && b.neverFinishes(c)
}
