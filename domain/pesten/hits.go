package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// Who takes a card's draw. An effect keeps hitsNext as "".
const (
	hitsNext     = "next"
	hitsPrevious = "previous"
	hitsOthers   = "others"
	hitsSelf     = "self"
)

// The sentences of hitsMode take the number of cards.
var hitsMode = mode{
	key:   "hits",
	in:    func(e *effect) *string { return &e.Hits },
	label: says("Who draws"),
	help:  says("Anyone but the next player draws at once, and cannot answer."),
	choices: []choice{
		{hitsNext, says("The next player"), says("makes the next player draw %s")},
		{hitsPrevious, says("The previous player"), says("makes the previous player draw %s")},
		{hitsOthers, says("Everyone else"), says("makes everyone else draw %s")},
		{hitsSelf, says("Its player"), says("makes its player draw %s")},
	},
}

// blows is the cards that a play has others draw at once, with no chance to answer.
type blows struct{ next, previous, others, self int }

// strike deals the blows in playing order. They go past whoever is sitting turns out.
func (t *table) strike(s *domain.Scribe, from, direction int, b blows) {
	if b == (blows{}) {
		return
	}
	exposed := slices.DeleteFunc(t.othersFrom(from, direction), func(seat int) bool {
		return t.players[seat].sitsOut > 0
	})
	for i, seat := range exposed {
		count := b.others
		if i == 0 {
			count += b.next
		}
		if i == len(exposed)-1 {
			count += b.previous
		}
		t.thrust(s, seat, count)
	}
	t.thrust(s, from, b.self)
}

func (t *table) thrust(s *domain.Scribe, seat, count int) {
	if count > 0 && t.drawable() > 0 {
		t.deal(s, seat, count, forPenalty, nil)
	}
}
