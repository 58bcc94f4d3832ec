package domain

import (
	"fmt"
	"slices"
)

// checkSound keeps a move that breaks the contract out of the log, where it would outlast the mend of its game.
func (m *Match) checkSound(move Move) error {
	fault := func(format string, args ...any) error {
		return fmt.Errorf("%s is at fault: %s", m.Game.ID(), fmt.Sprintf(format, args...))
	}
	if m.table == nil {
		return nil
	}
	for i, event := range move.Events {
		_, ofMatch := event.Payload.(matchEvent)
		if !ofMatch && (event.Seat < NoSeat || event.Seat >= len(m.Seats)) {
			return fault("its event %s has the seat %d", event.Payload.EventType(), event.Seat)
		}
		if _, ends := event.Payload.(*Finished); ends && i < len(move.Events)-1 {
			return fault("it records %s after the end", move.Events[i+1].Payload.EventType())
		}
	}
	if m.Status == StatusActive && !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.awaited }) {
		return fault("the match would go on and await nobody, so no clock would run")
	}
	noSeat := func(seat int) bool { return seat < 0 || seat >= len(m.Seats) }
	if m.Result != nil && slices.ContainsFunc(m.Result.Winners, noSeat) {
		return fault("its winners %v are not all seats", m.Result.Winners)
	}
	return nil
}
