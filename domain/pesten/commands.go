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
	"challenge":      newChallenge,
}

type play struct {
	domain.Head
	Card card   `json:"card"`
	Also []card `json:"also,omitempty"` // laid with it, in this order
	Suit suit   `json:"suit,omitzero"`
	Rank string `json:"rank,omitempty"`
	Seat *int   `json:"seat,omitzero"` // to swap hands with
	Call bool   `json:"call,omitzero"`
}

type give struct {
	domain.Head
	Card card `json:"card"`
}

type (
	draw      struct{ domain.Head }
	pass      struct{ domain.Head }
	call      struct{ domain.Head }
	challenge struct{ domain.Head }
)

func newPlay(c card, named suit, call bool) *play {
	return &play{Head: domain.Head{Type: "play"}, Card: c, Suit: named, Call: call}
}

func newGive(c card) move { return &give{Head: domain.Head{Type: "give"}, Card: c} }
func newDraw() move       { return &draw{domain.Head{Type: "draw"}} }
func newPass() move       { return &pass{domain.Head{Type: "pass"}} }
func newCall() move       { return &call{domain.Head{Type: "call_last_card"}} }

func newChallenge() move { return &challenge{domain.Head{Type: "challenge"}} }

func (c *play) Validate() error {
	c.Rank = tidy(c.Rank)
	if slices.Contains(c.Also, noCard) {
		return domain.Invalid("also", "holds a null; list only cards")
	}
	return requireCard(c.Card)
}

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
		if err := t.checkOutOfTurn(seat, m); err != nil {
			return err
		}
	}
	return m.decide(t, s, seat)
}

func (t *table) checkOutOfTurn(seat int, m move) error {
	laid, plays := m.(*play)
	switch {
	case !t.players[seat].playing():
		return domain.Tell(hintWentOut, domain.NotYourTurn("you have gone out; wait for the round to end"))
	case t.giving:
		return domain.Tell(says("You have picked your card. Wait for the others to pick theirs."),
			domain.NotYourTurn("your gift is picked; wait for the others to pick theirs"))
	case !plays || !t.rules.JumpIn:
		return domain.NotYourTurn("it is seat %d's turn; wait for yours", t.Seat)
	case laid.Card != t.top() || !t.mayJump(seat):
		return t.refuseJump()
	}
	return nil
}
