package domain

import "time"

const (
	// ShortestSlowTurn is the pace from which a match runs through its players' nights and holidays.
	ShortestSlowTurn = 12 * time.Hour
	// longestNight is the most that a deadline moves at once for someone's quiet hours.
	longestNight = 24 * time.Hour
	// mostNights is what quiet hours can add to one turn. Without it, someone who is up for a minute a day would gain a
	// day for each minute of vacation.
	mostNights = 3 * longestNight
)

func (t Terms) isSlow() bool {
	return t.MatchRevision >= timeOffRevision && t.TurnLength() >= ShortestSlowTurn
}

// HasVacations reports whether a player's vacation holds their clock.
func (t Terms) HasVacations() bool { return t.isSlow() && !t.NoVacations }

// HasQuietHours reports whether deadlines keep out of their players' quiet hours.
func (t Terms) HasQuietHours() bool { return t.isSlow() && !t.NoQuietHours }

// VacationUntil returns the end of a person's vacation, or zero once the match has recorded that they have none.
func (m *Match) VacationUntil(seat int) time.Time {
	held := m.Seats[seat]
	if held.vacationEnd != 0 && held.Human() && m.Status == StatusActive {
		return time.Unix(held.vacationEnd, 0).UTC()
	}
	return time.Time{}
}

// TurnBegan returns when an awaited seat's turn began.
func (m *Match) TurnBegan(seat int) time.Time { return m.Seats[seat].since }

// NightRoom returns how far an awaited seat's deadline can be put off now, for its player's quiet hours.
func (m *Match) NightRoom(seat int) time.Duration {
	if !m.Terms.HasQuietHours() {
		return 0
	}
	return min(longestNight, mostNights-m.Seats[seat].nights)
}

// vacationLeft is how much longer the seat's clock is held.
func (s Seat) vacationLeft(at time.Time) time.Duration {
	if s.vacationEnd == 0 {
		return 0
	}
	return max(time.Unix(s.vacationEnd, 0).Sub(at), 0)
}

// SetVacation returns the act that holds a seat's clock until a time, or lets it run if that is zero. How much
// vacation a player may have is for their account to say.
func SetVacation(seat int, until time.Time) Act {
	return Act{By: ByServer, Seat: seat, Command: &setVacation{Head{Type: "set_vacation"}, ShownTime(until)}}
}

type setVacation struct {
	Head
	Until time.Time `json:"until,omitzero"`
}

func (c *setVacation) decide(s *Scribe, m *Match, act Act) error {
	if !m.Terms.HasVacations() || !m.seatsPerson(act.Seat) {
		return notActive("that seat can have no vacation")
	}
	s.Record(act.Seat, &VacationChanged{Until: c.Until})
	return nil
}

func (m *Match) seatsPerson(seat int) bool {
	return m.Status == StatusActive && seat >= 0 && seat < len(m.Seats) && m.Seats[seat].Human()
}

// VacationChanged stops a seat's clock until a time. Without one, the clock runs on from where it stood.
type VacationChanged struct {
	Public
	Until time.Time `json:"until,omitzero"`
}

func (*VacationChanged) EventType() string { return "vacation_changed" }

func (e *VacationChanged) applyTo(m *Match, event Event) {
	seat := &m.Seats[event.Seat]
	heldBefore := seat.vacationLeft(m.UpdatedAt)
	seat.vacationEnd = 0
	if !e.Until.IsZero() {
		seat.vacationEnd = e.Until.Unix()
	}
	held := seat.vacationLeft(m.UpdatedAt)
	if seat.awaited && held != heldBefore {
		// A night that only the old vacation led into is taken back, or booking and cancelling would gain time.
		seat.putOff(held - heldBefore - seat.nightAfterVacation)
		seat.nights -= seat.nightAfterVacation
		if held > 0 { // its time may have been up already
			seat.putOff(max(e.Until.Sub(m.Deadline(event.Seat)), 0))
		}
	}
	seat.nightAfterVacation = 0
}

func (e *VacationChanged) Narrate(v Viewer, seat int) string {
	if e.Until.IsZero() {
		return v.Say(saysVacationOver, v.Name(seat))
	}
	return v.Say(saysOnVacation, v.Name(seat))
}

var (
	saysOnVacation   = Text("%s is on vacation, and their clock waits.")
	saysVacationOver = Text("%s is back from vacation.")
)

// SpareNight returns the act that puts an awaited seat's deadline off, out of its player's quiet hours. Only the
// length is recorded, so the log holds neither those hours nor a time zone.
func (m *Match) SpareNight(seat int, by time.Duration) Act {
	head := Head{Type: "spare_night", Turn: new(m.Seats[seat].turn)}
	return Act{By: ByServer, Seat: seat, Command: &spareNight{head, int(by / time.Second)}}
}

type spareNight struct {
	Head
	Seconds int `json:"seconds"`
}

func (c *spareNight) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkOpenTurn(act); err != nil {
		return err
	}
	if c.Seconds < 1 || c.Seconds > int(m.NightRoom(act.Seat)/time.Second) {
		return notDue()
	}
	s.Record(act.Seat, &DeadlineMoved{Seconds: c.Seconds})
	return nil
}

// DeadlineMoved puts a seat's deadline off, past its player's quiet hours.
type DeadlineMoved struct {
	Public
	Untold
	Seconds int `json:"seconds"`
}

func (*DeadlineMoved) EventType() string { return "deadline_moved" }

func (e *DeadlineMoved) applyTo(m *Match, event Event) {
	seat, by := &m.Seats[event.Seat], time.Duration(e.Seconds)*time.Second
	seat.putOff(by)
	seat.nights += by
	if seat.vacationLeft(m.UpdatedAt) > 0 {
		seat.nightAfterVacation += by
	}
}
