package pesten

import (
	"iter"
	"math/bits"
	"slices"
)

// cardSet has a bit for each card of a deck. The two families share bits, as no deck mixes them.
type cardSet uint64

const (
	suitedCards = 52 // in each family
	cardBits    = 64
	suitSlots   = 32 // a suit's letter modulo this is its own
)

// bit numbers a card within its deck.
func (c card) bit() int { return int(cardBit[c]) % cardBits }

func (c card) set() cardSet { return 1 << c.bit() }

var cardBit = func() (numbers [256]uint8) {
	for c := 1; c < distinctCards; c++ {
		numbers[c] = uint8(c)
		if c > suitedCards {
			numbers[c] -= suitedCards
		}
	}
	return numbers
}()

func (s cardSet) has(c card) bool { return s&c.set() != 0 }
func (s cardSet) size() int       { return bits.OnesCount64(uint64(s)) }

// facing is all that decides which cards fit: a pile, in a form that can key a map.
type facing struct {
	top     card
	suit    suit
	attack  card // under a penalty
	asked   card // one of the rank that was named
	skipped bool
	limited bool // to lower or higher cards
}

// chart is a rulebook worked out for whole sets of cards, which is what makes a sketch quick.
type chart struct {
	*rulebook
	byBit   [cardBits]card
	copies  [cardBits]int
	impacts [cardBits]impact
	ofRank  [cardBits]cardSet
	ofSuit  [suitSlots]cardSet

	values, goingOut, multipliers [cardBits]int

	all, wilds, lastResorts, barredLast, nameable cardSet

	open   [cardBits][suitSlots]cardSet // by top card and suit, when nothing else is asked
	others map[facing]cardSet
}

func newChart(book *rulebook) *chart {
	ch := &chart{rulebook: book, others: map[facing]cardSet{}}
	for _, c := range book.cards() {
		ch.all |= c.set()
		ch.byBit[c.bit()] = c
		ch.copies[c.bit()]++
		ch.ofSuit[c.suit()%suitSlots] |= c.set()
	}
	for c := range ch.each(ch.all) {
		ch.impacts[c.bit()] = book.impactOf(c)
		ch.values[c.bit()] = entryFor(book.Scoring.Values, c.String())
		ch.goingOut[c.bit()] = entryFor(book.Scoring.GoingOut, c.String())
		ch.multipliers[c.bit()] = max(entryFor(book.Scoring.Multipliers, c.String()), 1)
		ch.ofRank[c.bit()] = ch.where(func(other card) bool { return other.rank() == c.rank() })
	}
	ch.ofSuit[noSuit] = 0
	ch.wilds, ch.barredLast = ch.where(book.wild), ch.where(book.neverFinishes)
	ch.lastResorts = ch.where(func(c card) bool { return book.effects[c].LastResort })
	ch.nameable = ch.where(func(c card) bool { return slices.Contains(book.plainRanks, c.rank()) })
	return ch
}

// first needs a set that is not empty.
func (ch *chart) first(set cardSet) card { return ch.byBit[bits.TrailingZeros64(uint64(set))%cardBits] }

func (ch *chart) each(set cardSet) iter.Seq[card] {
	return func(yield func(card) bool) {
		for rest := set; rest != 0 && yield(ch.first(rest)); {
			rest &= rest - 1
		}
	}
}

func (ch *chart) where(holds func(card) bool) (set cardSet) {
	for c := range ch.each(ch.all) {
		if holds(c) {
			set |= c.set()
		}
	}
	return set
}

func (ch *chart) suited(s suit) cardSet { return ch.ofSuit[s%suitSlots] }

func (ch *chart) companyOf(c card) cardSet {
	if ch.sheds(c) {
		return ch.suited(c.suit())
	}
	return ch.ofRank[c.bit()]
}

// anyOfRank returns noCard for no rank.
func (ch *chart) anyOfRank(rank string) card {
	if set := ch.where(func(c card) bool { return c.rank() == rank }); set != 0 {
		return ch.first(set)
	}
	return noCard
}

func (ch *chart) facingOf(on pile) facing {
	f := facing{top: on.top, suit: on.suit, skipped: on.Skips > 0, limited: on.Follow != ""}
	if on.Penalty > 0 {
		f.attack = on.attack()
	}
	if on.Demand.Rank != "" {
		f.asked = ch.anyOfRank(on.Demand.Rank)
	}
	return f
}

// fitting asks the rules once for each pile.
func (ch *chart) fitting(f facing) cardSet {
	if f.attack == noCard && f.asked == noCard && !f.skipped && !f.limited {
		return ch.fittingOn(f.top, f.suit)
	}
	set, known := ch.others[f]
	if !known {
		set = ch.judge(f)
		ch.others[f] = set
	}
	return set
}

func (ch *chart) fittingOn(top card, inForce suit) cardSet {
	set := &ch.open[top.bit()][inForce%suitSlots]
	if *set == 0 {
		*set = ch.judge(facing{top: top, suit: inForce})
	}
	return *set
}

func (ch *chart) judge(f facing) cardSet {
	on := pile{f.top, f.suit, &prompt{Against: f.attack, Demand: demand{Rank: f.asked.rank()}}}
	if f.attack != noCard {
		on.Penalty = 1
	}
	if f.skipped {
		on.Skips = 1
	}
	if f.limited {
		on.Follow = ch.effects[f.top].limit()
	}
	return ch.where(func(c card) bool { return ch.barToFit(c, on) == nil })
}
