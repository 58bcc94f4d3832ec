package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// table is the state of a match. The stock and the hands are replaced, and the discards are only appended to, so
// clones share them.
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
	drawn      card     // the latest
	falseCalls uint16   // a bit for each seat that has made one
	suspect    *suspect // the play that may be challenged
}

// prompt says who moves, and what they face.
type prompt struct {
	Seat    int    `json:"seat"`
	Penalty int    `json:"penalty,omitzero"`
	Duty    string `json:"duty,omitempty"`
	Against card   `json:"against,omitzero"` // the penalty's latest draw card, if that is not on top
	Skips   int    `json:"skips,omitzero"`   // the turns that they miss unless they answer
	Follow  string `json:"follow,omitempty"`
	Demand  demand `json:"demand,omitzero"`
	Past    []int  `json:"past,omitempty"` // who served a missed turn on the way here; only in events
}

// Why a seat's turn goes on.
const (
	dutyAgain  = "again"
	dutyCover  = "cover"
	dutyPlayOn = "play_on"
	dutyLead   = "lead" // only in views, since the empty pile says it
)

type player struct {
	hand      []card // in the order that they came
	score     int
	turn      int
	giveable  int  // how many cards the hand had when the giving began
	idleCalls int  // this round
	sitsOut   int  // turns still to miss
	place     int  // from 1, once out of cards in a round that goes on
	lastCard  card // with place
	gift      card
	called    bool
	out       bool // left, or eliminated
}

func (p *player) playing() bool { return !p.out && p.place == 0 }

func (t *table) Clone() domain.Table {
	clone := *t
	clone.players, clone.discards = slices.Clone(t.players), slices.Clip(t.discards)
	return &clone
}

// Turn counts the choices that a seat is done with. It stands still when the turn comes round, so a call
// that was sent out of turn is not made stale by the move that it races.
func (t *table) Turn(seat int) (turn int, awaited bool) { return t.players[seat].turn, t.awaits(seat) }

func (t *table) Out(seat int) bool { return t.players[seat].out }

func (t *table) awaits(seat int) bool {
	switch p := &t.players[seat]; {
	case t.over || !p.playing():
		return false
	case t.giving:
		return p.gift == noCard
	}
	return seat == t.Seat
}

func (t *table) top() card {
	if t.leading() {
		return noCard
	}
	return t.discards[len(t.discards)-1]
}

func (t *table) handSizes() []int { return each(t.players, func(p player) int { return len(p.hand) }) }

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
