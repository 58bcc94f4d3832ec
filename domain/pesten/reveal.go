package pesten

import (
	"github.com/carteado/carteado/domain"
)

// Whose hands a card shows to everyone.
const (
	revealNext   = "next"
	revealOthers = "others"
)

var revealMode = mode{
	key:   "reveal",
	in:    func(e *effect) *string { return &e.Reveal },
	label: says("Shows hands"),
	help:  says("Everyone sees those cards once. Cards gained later stay secret."),
	choices: []choice{
		{modeOff, says("Hands stay secret"), doesNothing},
		{revealNext, says("The next player's hand"), says("shows everyone the next player's hand")},
		{revealOthers, says("All other hands"), says("shows everyone all other hands")},
	},
}

func (t *table) reveal(s *domain.Scribe, from int, whose string) {
	if whose == "" {
		return
	}
	seats := t.othersFrom(from, t.direction)
	if whose == revealNext {
		seats = seats[:1]
	}
	s.Record(from, &revealed{Hands: each(seats, func(seat int) shownHand {
		return shownHand{seat, t.players[seat].hand}
	})})
}

type revealed struct {
	domain.Public
	Hands []shownHand `json:"hands"`
}

type shownHand struct {
	Seat  int    `json:"seat"`
	Cards []card `json:"cards"`
}

func (*revealed) EventType() string { return "revealed" }

var saysShows = says("%s shows %s.")

func (e *revealed) Narrate(v domain.Viewer, _ int) string {
	story := prose{lang: v.Lang}
	for _, hand := range e.Hands {
		story.add(saysShows, v.Name(hand.Seat), nameCards(v.Lang, hand.Cards))
	}
	return story.text
}
