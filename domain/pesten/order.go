package pesten

import (
	"slices"
)

const clockwise = 1

// after returns the next seat in a direction that is still in the round.
func (t *table) after(seat, direction int) int {
	for range t.players {
		seat = (seat + direction + len(t.players)) % len(t.players)
		if t.players[seat].playing() {
			break
		}
	}
	return seat
}

// walk follows the turn round the table, past the seats that are sitting turns out.
type walk struct {
	table           *table
	seat, direction int
	past            []int // a seat for each turn that it has served on the way
}

func (t *table) walkFrom(seat, direction int) walk {
	return walk{table: t, seat: seat, direction: direction}
}

// step goes on to the next seat that can take a turn.
func (w *walk) step() {
	for {
		w.seat = w.table.after(w.seat, w.direction)
		if w.table.players[w.seat].sitsOut <= copiesOf(w.past, w.seat) {
			return
		}
		w.past = append(w.past, w.seat)
	}
}

func (w *walk) prompt() *prompt { return &prompt{Seat: w.seat, Past: w.past} }

// turnAfter puts an ordinary turn to the next player.
func (t *table) turnAfter(seat int) *prompt {
	turns := t.walkFrom(seat, t.direction)
	turns.step()
	next := turns.prompt()
	next.Demand = t.Demand.after(seat)
	return next
}

// without returns the table as it will be once a seat has left the round, to work out who moves then.
func (t *table) without(seat int) *table {
	ahead := *t
	ahead.players = slices.Clone(t.players)
	ahead.players[seat].out = true
	return &ahead
}

// playing lists the seats that are still in the round.
func (t *table) playing() []int { return t.seatsWhere((*player).playing) }

// inMatch lists those too that have gone out, and wait for the round to end.
func (t *table) inMatch() []int { return t.seatsWhere(func(p *player) bool { return !p.out }) }

func (t *table) everyone() []int { return t.seatsWhere(func(*player) bool { return true }) }

func (t *table) seatsWhere(holds func(*player) bool) []int {
	seats := make([]int, 0, len(t.players))
	for seat := range t.players {
		if holds(&t.players[seat]) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// othersFrom lists the round's other seats, in the order that play in a direction would reach them.
func (t *table) othersFrom(from, direction int) []int {
	var seats []int
	for step := 1; step < len(t.players); step++ {
		seat := (from + len(t.players) + step*direction) % len(t.players)
		if t.players[seat].playing() {
			seats = append(seats, seat)
		}
	}
	return seats
}

func copiesOf[T comparable](list []T, wanted T) (copies int) {
	for _, item := range list {
		if item == wanted {
			copies++
		}
	}
	return copies
}
