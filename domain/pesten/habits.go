package pesten

import (
	"math"
	"slices"
)

// How keen a player in a sketch is to lay a card, beside a plain one.
const (
	keenOnWild       = -85
	keenOnDrawCard   = -80
	keenOnRunner     = -20
	keenOnPassLeft   = 50
	keenOnRun        = 85  // a card that keeps the turn, with another to follow
	keenOnAttackRun  = 70  // the same of a draw card, which may be answered
	keenOnBrokenRun  = -70 // one that keeps the turn, with none
	keenOnRescue     = 130 // an attack on a last card
	keenOnFollowing  = 20  // keeping a card of the suit
	keenOnLength     = 4   // each of those
	keenOnCompany    = 80  // each card that goes with it
	keenOnSmallerSet = 85  // each card fewer, when hands move
	keenOnPoints     = 1   // each that it would be charged, when someone is about to go out
)

// longestRun bounds the search for a way out.
const longestRun = 6

// habits is how everyone plays in a sketch: much like the strong bot, at a glance. It looks at no other hand.
type habits struct {
	*chart
	duel     bool
	keenness [cardBits]int
	runners  cardSet // that keep the turn
	attacks  cardSet
	swappers cardSet
	sociable cardSet // that others may be laid with
}

func newHabits(ch *chart, p *planner) *habits {
	h := &habits{chart: ch, duel: p.duel, sociable: ch.where(ch.takesCompany)}
	h.runners = ch.where(func(c card) bool { return p.keepsTurn(&ch.effects[c]) })
	h.attacks = ch.where(func(c card) bool { return ch.effects[c].Draw > 0 && ch.effects[c].Hits != hitsSelf })
	h.swappers = ch.where(func(c card) bool { return ch.effects[c].MoveHands != "" })
	for c := range ch.each(ch.all) {
		h.keenness[c.bit()] = h.keennessOn(c)
	}
	return h
}

func (h *habits) keennessOn(c card) (keenness int) {
	if h.wilds.has(c) {
		keenness = keenOnWild
	}
	switch e := &h.effects[c]; {
	case e.Hits == hitsSelf:
		keenness -= costOfCard * e.Draw
	case e.Draw > 0 || e.Counter != "":
		keenness += keenOnDrawCard
	case h.runners.has(c):
		keenness += keenOnRunner
	case e.PassLeft:
		keenness += keenOnPassLeft
	}
	return keenness
}

// step makes the next move by habit.
func (s *sketch) step() {
	if s.giving {
		s.exchange(noCard)
		return
	}
	switch playable := s.playable(); {
	case playable != 0:
		s.layByHabit(s.favourite(playable))
	case s.mayDraw():
		s.draw()
	default:
		s.pass()
	}
}

func (s *sketch) favourite(playable cardSet) (best card) {
	if playable&(playable-1) == 0 {
		return s.first(playable)
	}
	hand := &s.hands[s.seat]
	if hand.size <= longestRun && (hand.cards&^s.runners).size() <= 1 {
		if c := s.wayOut(hand.cards, playable); c != noCard {
			return c
		}
	}
	most := math.MinInt
	for c := range s.each(playable) {
		if keenness := s.weigh(hand, c); keenness > most {
			best, most = c, keenness
		}
	}
	return best
}

// wayOut returns the first card of a run that lays a whole hand, or noCard.
func (s *sketch) wayOut(hand, playable cardSet) card {
	if hand&(hand-1) == 0 && playable&^s.barredLast != 0 {
		return s.first(hand)
	}
	for c := range s.each(playable & s.runners) {
		rest := hand &^ c.set()
		if rest != 0 && s.wayOut(rest, rest&s.fittingOn(c, s.suitAfter(c, rest))) != noCard {
			return c
		}
	}
	return noCard
}

func (s *sketch) weigh(hand *holding, c card) int {
	keenness, rest := s.keenness[c.bit()], hand.without(c)
	inForce := s.suitAfter(c, rest)
	if length := (rest &^ s.wilds & s.suited(inForce)).size(); length > 0 {
		keenness += keenOnFollowing + keenOnLength*length
	}
	next := s.hands[s.after(s.seat, s.direction)].size
	if s.attacks.has(c) {
		keenness += keenOnRescue / (next * next)
	}
	if next <= 2 {
		keenness += keenOnPoints * s.values[c.bit()]
	}
	if s.runners.has(c) {
		keenness += s.weighRun(c, rest&s.fittingOn(c, inForce))
	}
	if s.sociable.has(c) {
		keenness += keenOnCompany * (rest & s.companyOf(c)).size()
	}
	if s.swappers.has(c) {
		keenness += keenOnSmallerSet * (hand.size - 1 - s.hands[s.giver(c)].size)
	}
	return keenness
}

func (s *sketch) weighRun(c card, followers cardSet) int {
	switch {
	case followers == 0:
		return keenOnBrokenRun
	case followers&^s.wilds == 0:
		return 0
	case s.attacks.has(c):
		return keenOnAttackRun
	}
	return keenOnRun
}

// suitAfter has a card name the longest suit of the rest.
func (s *sketch) suitAfter(c card, rest cardSet) suit {
	if !s.effects[c].NameSuit {
		return c.suit()
	}
	longest, most := noSuit, -1
	for _, named := range s.deck.suits {
		if length := (rest &^ s.wilds & s.suited(named)).size(); length > most {
			longest, most = named, length
		}
	}
	return longest
}

// giver returns the seat whose hand a card would fetch: the smallest, if there is a choice.
func (s *sketch) giver(c card) int {
	giver := s.after(s.seat, -s.direction)
	if s.effects[c].MoveHands == handsRotate {
		return giver
	}
	for seat := range s.hands {
		if hand := &s.hands[seat]; seat != s.seat && hand.playing && hand.size < s.hands[giver].size {
			giver = seat
		}
	}
	return giver
}

func (s *sketch) layByHabit(c card) {
	hand := &s.hands[s.seat]
	rest, top := hand.without(c), c
	var also []card
	if s.sociable.has(c) {
		company := rest & s.companyOf(c)
		if company == rest && (rest|c.set())&s.barredLast != 0 {
			company &= company - 1
		}
		also, rest = slices.Collect(s.each(company)), rest&^company
		top = topOf(c, also, s.sheds(c))
	}
	named := naming{suit: s.suitAfter(top, rest)}
	if held := rest & s.nameable; held != 0 {
		named.rank = s.first(held)
	}
	if s.swappers.has(top) {
		named.seat = s.giver(top)
	}
	s.layAll(c, also, named)
}

// leastUseful is the card that a seat passes on: a plain one of a short suit, that the next player cannot lay.
func (s *sketch) leastUseful(seat int) (worst card) {
	hand, most := &s.hands[seat], math.MinInt
	fits, next := s.fittingOn(s.top, s.suit), s.hands[s.after(seat, clockwise)].size
	for c := range s.each(hand.cards) {
		keenness := min(s.keenness[c.bit()], 0) - keenOnLength*(hand.cards&s.suited(c.suit())).size()
		if s.impacts[c.bit()].PassLeft {
			keenness -= keenOnFollowing
		}
		if fits.has(c) {
			keenness -= keenOnLength + worthOfDudGift/(next*next)
		}
		if keenness > most {
			worst, most = c, keenness
		}
	}
	return worst
}
