package domain

// Reminded marks that a seat was told that its time is running out.
type Reminded struct{ Public }

func (*Reminded) EventType() string { return "reminded" }

func (*Reminded) applyTo(m *Match, event Event) { m.Seats[event.Seat].reminded = true }

// TimedOut says that a seat missed its turn. The events of the game's default follow.
type TimedOut struct {
	Public
	Misses int `json:"misses"` // in a row, this one included
}

func (*TimedOut) EventType() string { return "timed_out" }

func (e *TimedOut) applyTo(m *Match, event Event) { m.Seats[event.Seat].misses = e.Misses }

// WentAway hands a seat to a bot until its player returns.
type WentAway struct{ Public }

func (*WentAway) EventType() string { return "went_away" }

func (*WentAway) applyTo(m *Match, event Event) { m.Seats[event.Seat].Status = SeatAway }

// Returned says that a player who had missed turns is back.
type Returned struct{ Public }

func (*Returned) EventType() string { return "returned" }

func (*Returned) applyTo(m *Match, event Event) {
	seat := &m.Seats[event.Seat]
	seat.Status = SeatPlaying
	seat.absence = absence{}
}
