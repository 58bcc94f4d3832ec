package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// move is a command of this game.
type move interface {
	domain.Command
	decide(t *table, s *domain.Scribe, seat int) error
}

var commands = map[string]func() move{
	"play":           func() move { return newPlay(noCard, noSuit, false) },
	"draw":           newDraw,
	"pass":           newPass,
	"give":           func() move { return newGive(noCard) },
	"call_last_card": newCall,
}

type play struct {
	domain.Head
	Card card `json:"card"`
	Suit suit `json:"suit,omitzero"`
	Call bool `json:"call,omitzero"`
}

type give struct {
	domain.Head
	Card card `json:"card"`
}

type (
	draw struct{ domain.Head }
	pass struct{ domain.Head }
	call struct{ domain.Head }
)

func newPlay(c card, named suit, call bool) move {
	return &play{Head: domain.Head{Type: "play"}, Card: c, Suit: named, Call: call}
}

func newGive(c card) move { return &give{Head: domain.Head{Type: "give"}, Card: c} }
func newDraw() move       { return &draw{domain.Head{Type: "draw"}} }
func newPass() move       { return &pass{domain.Head{Type: "pass"}} }
func newCall() move       { return &call{domain.Head{Type: "call_last_card"}} }

func (c *play) Validate() error { return requireCard(c.Card) }
func (c *give) Validate() error { return requireCard(c.Card) }

func requireCard(c card) error {
	if c == noCard {
		return domain.Invalid("card", "is required; name a card of your hand, such as 7H")
	}
	return nil
}

func (t *table) Decide(s *domain.Scribe, seat int, command domain.Command) error {
	m, ok := command.(move)
	if !ok {
		return domain.Invalid("type", "is no command of %s", gameID)
	}
	if t.players[seat].out {
		return domain.Tell(hintOut,
			domain.NotYourTurn("you are out of this match"))
	}
	if _, anyTime := m.(*call); !anyTime && !t.awaits(seat) {
		if t.giving {
			return domain.Tell(says("You have picked your card. Wait for the others to pick theirs."),
				domain.NotYourTurn("your gift is picked; wait for the others to pick theirs"))
		}
		return domain.NotYourTurn("it is seat %d's turn; wait for yours", t.Seat)
	}
	return m.decide(t, s, seat)
}

func (t *table) Legal(seat int) []domain.Command {
	var legal []domain.Command
	if t.callDue(seat) {
		legal = append(legal, newCall())
	}
	if !t.awaits(seat) {
		return legal
	}
	hand := t.players[seat].hand
	mustCall := t.rules.Call == callWithSecondLast && len(hand) == 2
	for i, c := range hand {
		switch {
		case slices.Contains(hand[:i], c):
		case t.barToGive(c, seat) == nil:
			legal = append(legal, newGive(c))
		case t.barToPlay(c) == nil:
			for _, named := range t.rules.suitsToName(c) {
				legal = append(legal, newPlay(c, named, mustCall))
			}
		}
	}
	if t.barToDraw() == nil {
		legal = append(legal, newDraw())
	}
	if t.barToPass() == nil {
		legal = append(legal, newPass())
	}
	return legal
}
