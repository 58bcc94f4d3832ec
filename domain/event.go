package domain

import "time"

// Payload is the data of an event: a pointer to a struct that is stored as JSON.
//
// Viewers learn nothing of it but its type, unless it embeds Public or is a Redactor.
type Payload interface {
	EventType() string
}

// Public marks a payload that everyone sees whole.
type Public struct{}

func (Public) public() {}

// Redactor is a payload that shows each viewer their own part.
type Redactor interface {
	// Redact returns the data for JSON, given the event's seat. It may drop members of the stored form
	// and add others, but a member has one type in both.
	Redact(v Viewer, seat int) any
}

// Narrator is a payload that can be told in a sentence.
type Narrator interface {
	// Narrate tells no more than the viewer may see.
	Narrate(v Viewer, seat int) string
}

// Untold marks a payload that only keeps the books, and so needs no sentence.
type Untold struct{}

// Narrate says nothing.
func (Untold) Narrate(Viewer, int) string { return "" }

// Event is one fact of a match.
type Event struct {
	Version int
	Seat    int // or NoSeat
	Payload Payload
}

// Move is the events of one accepted command. Viewers never see a state in the middle of one.
type Move struct {
	At     time.Time
	Events []Event
}

// Version returns the version of the move's last event.
func (m Move) Version() int { return m.Events[len(m.Events)-1].Version }

// EventView is an event as one viewer may see it.
type EventView struct {
	Version int       `json:"version"`
	Type    string    `json:"type"`
	At      time.Time `json:"at"`
	Seat    *int      `json:"seat,omitzero"`
	Data    any       `json:"data"`
	Text    string    `json:"text,omitempty"`
}

// View shows the move's events to a viewer.
func (m Move) View(v Viewer) []EventView {
	views := make([]EventView, len(m.Events))
	for i, e := range m.Events {
		views[i] = e.untold(v, m.At)
		if narrator, ok := e.Payload.(Narrator); ok {
			views[i].Text = narrator.Narrate(v, e.Seat)
		}
	}
	return views
}

// untold shows an event without its sentence.
func (e Event) untold(v Viewer, at time.Time) EventView {
	return EventView{
		Version: e.Version, Type: e.Payload.EventType(), At: ShownTime(at), Seat: SeatOrNil(e.Seat), Data: e.redact(v),
	}
}

func (e Event) redact(v Viewer) any {
	switch payload := e.Payload.(type) {
	case Redactor:
		return payload.Redact(v, e.Seat)
	case interface{ public() }:
		return payload
	}
	return struct{}{}
}

// ShownTime gives a time in UTC and whole seconds, which is all that Swift reads by default.
func ShownTime(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }

// SeatOrNil gives a seat for a JSON member that is absent without one.
func SeatOrNil(seat int) *int {
	if seat < 0 {
		return nil
	}
	return &seat
}
