package pesten

import "math/rand/v2"

// sketch is a round with every card known, for the expert to play out. A table records and checks each move, and is
// some fifty times too slow for that. A sketch leaves out calls, bluffs and jumping in, and ends when anyone goes out.
// The rules decide nothing by it, and a test holds it to them.
type sketch struct {
	*habits
	random *rand.Rand
	viewer int // draws from the other end of the stock, so that its choice changes nobody else's luck

	hands    []holding
	stock    []card
	discards []card // under the top card
	room     []card // that the stock lies in
	stance
}

// stance is the part of a sketch that can be assigned.
type stance struct {
	facing
	seat, direction int
	penalty, skips  int
	askedUntil      int
	draws, idle     int
	drawn           card
	covering        bool
	giving          bool
	ended           bool
}

// holding is a hand in no order.
type holding struct {
	cards   cardSet
	size    int
	copies  [cardBits]uint8
	sitsOut int
	playing bool
}

func (h *holding) add(c card) {
	h.cards |= c.set()
	h.copies[c.bit()]++
	h.size++
}

func (h *holding) remove(c card) {
	h.cards = h.without(c)
	h.copies[c.bit()]--
	h.size--
}

func (h *holding) without(c card) cardSet {
	if h.copies[c.bit()] > 1 {
		return h.cards
	}
	return h.cards &^ c.set()
}

func (h *holding) swap(other *holding) {
	h.cards, other.cards = other.cards, h.cards
	h.size, other.size = other.size, h.size
	h.copies, other.copies = other.copies, h.copies
}

// newSketch has all that a view shows of a round, and so no cards but the viewer's.
func newSketch(h *habits, seen *view, viewer int, random *rand.Rand) *sketch {
	s := &sketch{habits: h, random: random, viewer: viewer, hands: make([]holding, len(seen.HandSizes))}
	s.facing = h.facingOf(seen.pile())
	s.seat, s.direction, s.penalty, s.skips = *seen.Current, seen.Direction, seen.Penalty, seen.Skips
	s.askedUntil, s.drawn = seen.Demand.Until, seen.Drawn
	s.covering, s.giving = seen.Duty == dutyCover, seen.Phase == phaseGive
	if seen.Phase == phaseDrawn {
		s.draws = 1
	}
	for seat, size := range seen.HandSizes {
		s.hands[seat].playing = size > 0 && !seen.Out[seat]
	}
	for seat, turns := range seen.SitsOut {
		s.hands[seat].sitsOut = turns
	}
	for _, c := range seen.Hand {
		s.hands[viewer].add(c)
	}
	return s
}

func (v *view) pile() pile {
	asked := &prompt{Penalty: v.Penalty, Against: v.Against, Skips: v.Skips, Follow: v.Follow, Demand: v.Demand}
	return pile{v.Top, v.Suit, asked}
}

// become makes a sketch a copy of another, in the memory that it has.
func (s *sketch) become(other *sketch) {
	s.habits, s.random, s.viewer, s.stance = other.habits, other.random, other.viewer, other.stance
	s.hands = append(s.hands[:0], other.hands...)
	s.discards = append(s.discards[:0], other.discards...)
	s.room = append(s.room[:0], other.stock...)
	s.stock = s.room
}

func (s *sketch) after(seat, direction int) int {
	for {
		seat += direction
		if seat < 0 {
			seat = len(s.hands) - 1
		} else if seat == len(s.hands) {
			seat = 0
		}
		if s.hands[seat].playing {
			return seat
		}
	}
}

// moveOn gives the turn to the next seat that is not sitting it out.
func (s *sketch) moveOn() {
	for {
		s.seat = s.after(s.seat, s.direction)
		if s.hands[s.seat].sitsOut == 0 {
			return
		}
		s.hands[s.seat].sitsOut--
	}
}

// clearTurn wipes out what the seat to move has faced and done.
func (s *sketch) clearTurn() {
	s.attack, s.skipped, s.limited, s.covering = noCard, false, false, false
	s.penalty, s.skips, s.draws = 0, 0, 0
	if s.askedUntil == s.seat {
		s.asked = noCard
	}
}

func (s *sketch) endTurn() {
	s.clearTurn()
	s.moveOn()
}

func (s *sketch) canDraw() bool {
	return len(s.stock) > 0 || len(s.discards) > 0 && s.EmptyStock == emptyReshuffle
}

// deal returns the last card that it gave.
func (s *sketch) deal(seat, count int) (c card) {
	for ; count > 0 && s.canDraw(); count-- {
		if len(s.stock) == 0 {
			s.room, s.discards = s.discards, s.room[:0]
			s.stock = s.room
			shuffle(s.random, s.stock)
		}
		if last := len(s.stock) - 1; seat == s.viewer {
			c, s.stock = s.stock[last], s.stock[:last]
		} else {
			c, s.stock = s.stock[0], s.stock[1:]
		}
		s.hands[seat].add(c)
	}
	return c
}

func shuffle(random *rand.Rand, cards []card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := random.IntN(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
