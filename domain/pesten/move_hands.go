package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// How a card moves hands.
const (
	handsSwap   = "swap"
	handsRotate = "rotate"
)

var moveHandsMode = mode{
	key:   "move_hands",
	in:    func(e *effect) *string { return &e.MoveHands },
	label: says("Moves hands"),
	help:  says("Whole hands change owner before anyone draws."),
	choices: []choice{
		{modeOff, says("Hands stay"), doesNothing},
		{handsSwap, says("Swap with one player"), says("swaps its player's hand with one of their choice")},
		{handsRotate, says("Every hand moves on"), says("moves every hand on to the next player")},
	},
}

var (
	swapsNothing = &bar{
		"seat_not_allowed", says("That card swaps no hands."),
		"{card} swaps no hands; leave seat out",
	}
	nobodyToSwapWith = &bar{
		"unknown_seat", says("Swap with another player who still holds cards."),
		"{card} swaps only with another seat that holds cards; name one that the legal list offers",
	}
)

func (t *table) barToSwap(c card, seat int, with *int) *bar {
	switch {
	case with == nil:
		return nil
	case t.rules.effects[c].MoveHands != handsSwap:
		return swapsNothing
	case *with == seat || !slices.Contains(t.playing(), *with):
		return nobodyToSwapWith
	}
	return nil
}

func (t *table) moveHands(s *domain.Scribe, seat int, how string, with *int) {
	move := func(from, to int) movedHand {
		hand := t.players[from].hand
		return movedHand{From: from, To: to, Cards: hand, Called: len(hand) == 1 && t.rules.Call != callNone}
	}
	switch how {
	case handsSwap:
		other := t.after(seat, t.direction)
		if with != nil {
			other = *with
		}
		s.Record(seat, &handsMoved{How: how, Hands: []movedHand{move(seat, other), move(other, seat)}})
	case handsRotate:
		s.Record(seat, &handsMoved{How: how, Hands: each(t.playing(), func(from int) movedHand {
			return move(from, t.after(from, t.direction))
		})})
	}
}

type handsMoved struct {
	How   string      `json:"how"`
	Hands []movedHand `json:"hands"`
}

type movedHand struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Cards  []card `json:"cards,omitempty"`
	Count  int    `json:"count,omitzero"`  // only as it is shown
	Called bool   `json:"called,omitzero"` // receiving one card counts as calling
}

func (*handsMoved) EventType() string { return "hands_moved" }

func (t *table) applyHandsMoved(e *handsMoved) {
	for _, moved := range e.Hands {
		p := &t.players[moved.To]
		p.hand, p.called = moved.Cards, moved.Called
		p.turn++
	}
}

func (e *handsMoved) Redact(v domain.Viewer, _ int) any {
	return handsMoved{e.How, each(e.Hands, func(moved movedHand) movedHand {
		moved.Count = len(moved.Cards)
		if !v.Sees(moved.From) && !v.Sees(moved.To) {
			moved.Cards = nil
		}
		return moved
	})}
}

var (
	saysSwapped = says("%s swapped hands with %s.")
	saysRotated = says("Every hand moves on to the next player.")
)

func (e *handsMoved) Narrate(v domain.Viewer, seat int) string {
	if e.How == handsRotate {
		return v.Say(saysRotated)
	}
	return v.Say(saysSwapped, v.Name(seat), v.Name(e.Hands[0].To))
}
