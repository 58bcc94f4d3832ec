package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// table is the state of a match. The stock and the hands are replaced, never changed in place, so clones share them.
type table struct {
	revision int
	rules    *rulebook
	script   *script

	players   []player
	stock     []card // drawn from the front
	lastRound *roundEnded
	over      bool
	round
}

// round is what a new deal wipes out.
type round struct {
	number    int
	dealer    int
	discards  []card // the top card last
	suit      suit   // in force
	direction int
	giving    bool // everyone is picking a card to pass on, and the turn waits for that
	moves     int
	idle      int // passes in a row for want of a card to draw
	turn
}

// turn is what is wiped out when the turn moves.
type turn struct {
	prompt
	draws      int
	drawn      card   // the latest
	falseCalls uint16 // a bit for each seat that has made one
}

// prompt says who moves, and what they face.
type prompt struct {
	Seat    int    `json:"seat"`
	Penalty int    `json:"penalty,omitzero"`
	Duty    string `json:"duty,omitempty"`
}

// Why a seat's turn goes on.
const (
	dutyAgain  = "again"
	dutyCover  = "cover"
	dutyPlayOn = "play_on"
)

type player struct {
	hand      []card // in the order that they came
	score     int
	turn      int
	giveable  int // how many cards the hand had when the giving began
	idleCalls int // this round
	gift      card
	called    bool
	out       bool // left, or eliminated
}

func (t *table) Clone() domain.Table {
	clone := *t
	clone.players, clone.discards = slices.Clone(t.players), slices.Clone(t.discards)
	return &clone
}

// Turn counts the choices that a seat is done with. It stands still when the turn comes round, so a call
// that was sent out of turn is not made stale by the move that it races.
func (t *table) Turn(seat int) (turn int, awaited bool) { return t.players[seat].turn, t.awaits(seat) }

func (t *table) Out(seat int) bool { return t.players[seat].out }

func (t *table) awaits(seat int) bool {
	switch p := &t.players[seat]; {
	case t.over || p.out:
		return false
	case t.giving:
		return p.gift == noCard
	}
	return seat == t.Seat
}

func (t *table) top() card { return t.discards[len(t.discards)-1] }

// after returns the next seat in a direction that is still in the game.
func (t *table) after(seat, direction int) int {
	for range t.players {
		seat = (seat + direction + len(t.players)) % len(t.players)
		if !t.players[seat].out {
			break
		}
	}
	return seat
}

// turnAfter puts an ordinary turn to the next player.
func (t *table) turnAfter(seat int) *prompt { return &prompt{Seat: t.after(seat, t.direction)} }

// playing lists the seats that are still in the game.
func (t *table) playing() []int {
	seats := make([]int, 0, len(t.players))
	for seat := range t.players {
		if !t.players[seat].out {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *table) handSizes() []int { return each(t.players, func(p player) int { return len(p.hand) }) }

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
