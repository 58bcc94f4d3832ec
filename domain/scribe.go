package domain

import (
	"slices"
	"strconv"
)

// Scribe writes down the events of one command. It works on a copy of the match, which a refusal throws
// away, so a rule may refuse at any point.
type Scribe struct {
	match *Match
	move  Move
}

// Record applies an event and adds it to the move. The payload must not be changed afterwards.
func (s *Scribe) Record(seat int, payload Payload) {
	if len(s.move.Events) == MaxEvents { // or a rule that loops would take all of a node's memory
		panic("one move of " + s.match.Game.ID() + " records events without end")
	}
	event := Event{Version: s.match.Version + 1, Seat: seat, Payload: payload}
	s.match.apply(event, s.move.At)
	s.move.Events = append(s.move.Events, event)
}

// Shuffle records the match's next provable shuffle as a Shuffled event, and returns the new order.
func (s *Scribe) Shuffle(pile string, cards []string) []string {
	number := s.match.shuffles + 1
	order := Shuffle(s.match.seed, s.match.entropy(), number, cards)
	s.Record(NoSeat, &Shuffled{Number: number, Pile: pile, Cards: order})
	return slices.Clone(order)
}

// Lot draws one of the seats, provably: it is the first of a shuffle of their numbers, in the pile "lot".
func (s *Scribe) Lot(seats []int) int {
	lots := make([]string, len(seats))
	for i, seat := range seats {
		lots[i] = strconv.Itoa(seat)
	}
	return seats[slices.Index(lots, s.Shuffle("lot", lots)[0])]
}

// Finish ends the match and reveals its seed. Nothing may be recorded after it.
func (s *Scribe) Finish(winners []int, reason string) {
	result := Result{Winners: slices.Sorted(slices.Values(winners)), Reason: reason}
	s.Record(NoSeat, &Finished{Result: result, Seed: s.match.seed})
}

// Finished reports whether the match has ended.
func (s *Scribe) Finished() bool { return s.match.Status == StatusFinished }
