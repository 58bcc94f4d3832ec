package pesten

import "github.com/carteado/carteado/domain"

var events = domain.Catalogue(
	domain.Blank[dealt], domain.Blank[played], domain.Blank[drew], domain.Blank[passed], domain.Blank[called],
	domain.Blank[picked], domain.Blank[exchanged], domain.Blank[withdrew], domain.Blank[roundEnded],
	domain.Blank[satOut], domain.Blank[challenged], domain.Blank[handsMoved], domain.Blank[revealed],
)

// The piles of a Shuffled event.
const (
	pileStock    = "stock"    // every card, for a deal
	pileDiscards = "discards" // all but the top one, to go under the stock
)

// outcome is what a card did when it reached the pile.
type outcome struct {
	Suit        suit    `json:"suit,omitzero"` // if it named one
	Reversed    bool    `json:"reversed,omitzero"`
	Skipped     *int    `json:"skipped,omitzero"`
	AlsoSkipped []int   `json:"also_skipped,omitempty"`
	Open        bool    `json:"open,omitzero"` // anything may follow
	Giving      bool    `json:"giving,omitzero"`
	Next        *prompt `json:"next,omitzero"` // absent after a card that ends the round
}

// dealt starts a round. Its cards come off the stock: the hands by seat, the buried cards, the top.
type dealt struct {
	Round   int       `json:"round"`
	Dealer  int       `json:"dealer"`
	Stacked []card    `json:"stacked,omitempty"` // a script, laid on the stock beforehand
	Hands   [][]card  `json:"hands,omitempty"`
	Buried  []card    `json:"buried,omitempty"` // turned up, and put under the stock
	Top     firstCard `json:"top"`
	outcome
}

func (*dealt) EventType() string { return "dealt" }

type shownDeal struct {
	dealt
	Hand      []card `json:"hand,omitempty"`
	HandSizes []int  `json:"hand_sizes"`
}

func (e *dealt) Redact(v domain.Viewer, _ int) any {
	shown := shownDeal{dealt: *e, HandSizes: each(e.Hands, func(hand []card) int { return len(hand) })}
	if v.Seat != domain.AllSeats {
		shown.Stacked, shown.Hands = nil, nil
	}
	if v.Seat >= 0 {
		shown.Hand = e.Hands[v.Seat]
	}
	return shown
}

type played struct {
	domain.Public
	Card          card   `json:"card"`
	Also          []card `json:"also,omitempty"`
	Shed          bool   `json:"shed,omitzero"` // the others went beneath the card
	JumpedIn      bool   `json:"jumped_in,omitzero"`
	Challengeable bool   `json:"challengeable,omitzero"`
	Place         int    `json:"place,omitzero"` // that its player went out in, where the rules play for places
	outcome
}

func (*played) EventType() string { return "played" }

// Why cards were drawn.
const (
	forTurn       = "turn"
	forPenalty    = "penalty"
	forMissedCall = "missed_call"
	forFalseCall  = "false_call"

	forBluff           = "bluff"
	forFailedChallenge = "failed_challenge"
	forBarredFinish    = "barred_finish"
)

type drew struct {
	Reason string  `json:"reason"`
	Cards  []card  `json:"cards,omitempty"`
	Next   *prompt `json:"next,omitzero"` // absent if the turn stays as it was
}

func (*drew) EventType() string { return "drew" }

type shownDraw struct {
	drew
	Count int `json:"count"`
}

func (e *drew) Redact(v domain.Viewer, seat int) any {
	return shownDraw{drew{e.Reason, ownCards(v, seat, e.Cards), e.Next}, len(e.Cards)}
}

type passed struct {
	domain.Public
	Idle bool    `json:"idle,omitzero"` // it counts towards a blocked round
	Next *prompt `json:"next"`
}

func (*passed) EventType() string { return "passed" }

type called struct {
	domain.Public
	Needless bool `json:"needless,omitzero"`
}

func (*called) EventType() string { return "called" }

// picked seals a gift. The card stays in the hand until all have picked.
type picked struct {
	Card   card `json:"card,omitzero"`
	Forced bool `json:"forced,omitzero"` // it was the only card
}

func (*picked) EventType() string { return "picked" }

func (e *picked) Redact(v domain.Viewer, seat int) any {
	if v.Sees(seat) {
		return e
	}
	return picked{Forced: e.Forced}
}

type exchanged struct {
	Gifts []gift `json:"gifts"`
}

type gift struct {
	From int  `json:"from"`
	To   int  `json:"to"`
	Card card `json:"card,omitzero"`
}

func (*exchanged) EventType() string { return "exchanged" }

func (e *exchanged) Redact(v domain.Viewer, _ int) any {
	return exchanged{each(e.Gifts, func(g gift) gift {
		if !v.Sees(g.From) && !v.Sees(g.To) {
			g.Card = noCard
		}
		return g
	})}
}

// withdrew puts a leaver's cards under the stock.
type withdrew struct {
	Cards []card  `json:"cards,omitempty"`
	Next  *prompt `json:"next,omitzero"` // if the turn was theirs
}

func (*withdrew) EventType() string { return "withdrew" }

type shownWithdrawal struct {
	withdrew
	Count int `json:"count"`
}

func (e *withdrew) Redact(v domain.Viewer, seat int) any {
	return shownWithdrawal{withdrew{ownCards(v, seat, e.Cards), e.Next}, len(e.Cards)}
}

// roundEnded sums a round up. Its lists are by seat, but for the winners, the places, the reset and the eliminated.
type roundEnded struct {
	domain.Public
	Round      int    `json:"round"`
	Reason     string `json:"reason"`
	Winners    []int  `json:"winners"`
	Places     []int  `json:"places,omitempty"` // the best first
	HandSizes  []int  `json:"hand_sizes"`
	Points     []int  `json:"points,omitempty"`
	Scores     []int  `json:"scores,omitempty"`
	Reset      []int  `json:"reset,omitempty"`
	Eliminated []int  `json:"eliminated,omitempty"`
}

func (*roundEnded) EventType() string { return "round_ended" }

func ownCards(v domain.Viewer, seat int, cards []card) []card {
	if v.Sees(seat) {
		return cards
	}
	return nil
}
