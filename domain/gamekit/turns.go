package gamekit

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// Turns awaits one seat at a time. A table that embeds it has its Turn method. Change it only in Apply; a table's
// Clone need not copy it.
type Turns struct {
	playing []int // in rising order
	current int
	number  int
}

// NewTurns returns turns that await nobody yet.
func NewTurns(seats int) Turns {
	t := Turns{current: domain.NoSeat}
	for seat := range seats {
		t.playing = append(t.playing, seat)
	}
	return t
}

// Turn is domain.Table's.
func (t *Turns) Turn(seat int) (turn int, awaited bool) {
	return t.number, seat == t.current && seat != domain.NoSeat
}

// Current returns the seat that is awaited, or domain.NoSeat.
func (t *Turns) Current() int { return t.current }

// Playing returns the seats that have not been dropped, in rising order.
func (t *Turns) Playing() []int { return slices.Clone(t.playing) }

// GiveTurn starts a new turn, with a fresh clock: for a seat, or for the next that is playing if it was dropped.
// Giving it to domain.NoSeat awaits nobody.
func (t *Turns) GiveTurn(seat int) {
	t.number++
	t.current = domain.NoSeat
	if seat != domain.NoSeat && len(t.playing) > 0 {
		place, _ := slices.BinarySearch(t.playing, seat)
		t.current = t.playing[place%len(t.playing)]
	}
}

// PassTurn starts the turn of the next seat that is playing.
func (t *Turns) PassTurn() { t.GiveTurn(t.current + 1) }

// Drop gives a seat no more turns, and passes on the one that it has.
func (t *Turns) Drop(seat int) {
	t.playing = slices.DeleteFunc(t.Playing(), func(other int) bool { return other == seat })
	if seat == t.current {
		t.PassTurn()
	}
}

// CheckTurn refuses a seat that is not awaited.
func (t *Turns) CheckTurn(seat int) error {
	if seat != t.current {
		return domain.NotYourTurn("the match waits for seat %d", t.current)
	}
	return nil
}

// Highest returns those of the playing seats who share the highest of some scores, which are by seat.
func (t *Turns) Highest(scores []int) (seats []int) {
	for _, seat := range t.playing {
		switch {
		case len(seats) == 0 || scores[seat] > scores[seats[0]]:
			seats = []int{seat}
		case scores[seat] == scores[seats[0]]:
			seats = append(seats, seat)
		}
	}
	return seats
}

// PlayFirst makes a seat's first legal move. It is all of Expire in a game whose turn is one move.
func PlayFirst(s *domain.Scribe, table domain.Table, seat int) {
	if err := table.Decide(s, seat, table.Legal(seat)[0]); err != nil {
		panic("the first legal move was refused: " + err.Error())
	}
}
