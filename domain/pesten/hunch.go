package pesten

import (
	"math/rand/v2"
	"slices"
)

// hunch is how likely a hidden card is to be each card, beside how many of those are about.
type hunch [cardBits]float32

var noIdea = hunch(slices.Repeat([]float32{1}, cardBits))

func (h *hunch) scale(cards cardSet, odds float32) {
	for bit := range h {
		if cards>>bit&1 == 1 {
			h[bit] *= odds
		}
	}
}

// guess is what is known of another seat's hand.
type guess struct {
	known  []card
	hidden []hunch // the oldest first
}

func (g *guess) gain(count int) {
	g.hidden = append(g.hidden, slices.Repeat([]hunch{noIdea}, count)...)
}

// show takes cards that the hand was seen to hold, and leaves room for any that it has gained since.
func (g *guess) show(cards []card) {
	size := len(g.known) + len(g.hidden)
	*g = guess{known: slices.Clone(cards)}
	g.gain(max(size-len(cards), 0))
}

// weigh scales the hunches by how well each card would explain what the seat did. They then add up to 1 again.
func (g *guess) weigh(odds, about *hunch) {
	for i := range g.hidden {
		h := &g.hidden[i]
		var total float32
		for bit := range h {
			h[bit] *= odds[bit]
			total += h[bit] * about[bit]
		}
		if total < tiny {
			*h = noIdea
			continue
		}
		for bit := range h {
			h[bit] /= total
		}
	}
}

// tiny keeps the hunches clear of numbers that are too small to divide by.
const tiny = 1e-12

// lose takes a card out that was seen to leave. Its likeliest hunch goes, and lives on in each other one as far as it
// was that one which left.
func (g *guess) lose(c card, about *hunch) {
	if slices.Contains(g.known, c) {
		g.known = without(g.known, c)
		return
	}
	if len(g.hidden) == 0 {
		return
	}
	g.weigh(&noIdea, about)
	likeliest, total := 0, float32(tiny)
	for i := range g.hidden {
		total += g.hidden[i][c.bit()]
		if g.hidden[i][c.bit()] > g.hidden[likeliest][c.bit()] {
			likeliest = i
		}
	}
	gone := g.hidden[likeliest]
	g.hidden = slices.Delete(g.hidden, likeliest, likeliest+1)
	for i := range g.hidden {
		h := &g.hidden[i]
		share := h[c.bit()] / total
		for bit := range h {
			h[bit] += share * (gone[bit] - h[bit])
		}
	}
}

// oddsOfKeeping is how much likelier than any other a known card is to be held, after one has left unseen.
const oddsOfKeeping = 50

// loseUnseen takes out a card that may have been any, so that none is certain any more.
func (g *guess) loseUnseen() {
	for _, c := range g.known {
		probably := noIdea
		probably[c.bit()] = oddsOfKeeping
		g.hidden = append(g.hidden, probably)
	}
	g.known, g.hidden = nil, g.hidden[min(1, len(g.hidden)):]
}

// pick draws the place of a card from a pool, which must not be empty.
func (h *hunch) pick(pool []card, random *rand.Rand) int {
	var total float32
	for _, c := range pool {
		total += h[c.bit()]
	}
	left := total * random.Float32()
	for i, c := range pool {
		left -= h[c.bit()]
		if left < 0 {
			return i
		}
	}
	return random.IntN(len(pool))
}
