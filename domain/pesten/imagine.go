package pesten

import (
	"math/rand/v2"
	"slices"
)

// dealer makes up the deals that go with a view and a memory.
type dealer struct {
	certain *sketch
	hidden  [][]hunch // by seat
	unseen  []card
	stock   int // how many of those are in the stock
}

func newDealer(m *memory, seen *view, random *rand.Rand) *dealer {
	s := newSketch(m.habits, seen, m.seat, random)
	s.discards = without(m.discards, seen.Top)
	d := &dealer{certain: s, hidden: make([][]hunch, len(s.hands)), stock: seen.Stock}
	d.unseen = withoutAll(m.cards(), slices.Concat(seen.Hand, s.discards, []card{seen.Top}))
	for seat, size := range seen.HandSizes {
		if seat != m.seat {
			d.fill(seat, size, m.hands[seat])
		}
	}
	return d
}

// fill gives a seat its known cards, and a hunch for each other one. The view has the last word on how many.
func (d *dealer) fill(seat, size int, g guess) {
	hand := &d.certain.hands[seat]
	for _, c := range g.known {
		if hand.size < size && slices.Contains(d.unseen, c) {
			hand.add(c)
			d.unseen = without(d.unseen, c)
		}
	}
	g.gain(max(size-hand.size-len(g.hidden), 0))
	d.hidden[seat] = g.hidden[:size-hand.size]
}

// deal lays one out, and returns what that took, in moves of a sketch.
func (d *dealer) deal(s *sketch) (effort int) {
	const cardsPerMove = 32
	s.become(d.certain)
	pool := s.room[:0]
	pool = append(pool, d.unseen...)
	for seat, hunches := range d.hidden {
		for i := range hunches {
			place, last := hunches[i].pick(pool, s.random), len(pool)-1
			s.hands[seat].add(pool[place])
			pool[place], pool = pool[last], pool[:last]
			effort += len(pool)
		}
	}
	shuffle(s.random, pool)
	s.room, s.stock = pool, pool[:d.stock]
	s.discards = append(s.discards, pool[d.stock:]...) // those that were laid before the memory begins
	return (effort + 4*len(pool)) / cardsPerMove
}
