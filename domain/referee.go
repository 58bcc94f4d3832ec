package domain

import "time"

// A referee is whoever runs the server. Their acts are recorded like any other, so a replay shows and verifies them.

// The reasons of a result that counts for nothing.
const (
	endByReferee = "ended_by_referee"
	endVoided    = "voided_by_referee"
)

// mostTimeAdded is what a referee can add to a turn at once.
const mostTimeAdded = 30 * 24 * time.Hour

// Void reports whether a referee has ended the match or struck its result out. Then it counts for nobody.
func (r Result) Void() bool { return r.Reason == endByReferee || r.Reason == endVoided }

// AddTime returns the referee's act that puts off the deadline of an awaited person, or with NoSeat of each.
func AddTime(seat, seconds int) Act {
	return Act{By: ByServer, Seat: seat, Command: &addTime{Head{Type: "add_time"}, seconds}}
}

// ResignSeat returns the referee's act that takes a person out of a match, as if they had resigned.
func ResignSeat(seat int) Act {
	return Act{By: ByServer, Seat: seat, Command: &resignSeat{Head{Type: "resign_seat"}}}
}

// EndMatch returns the referee's act that cancels a lobby, or finishes a match with no winner. It asks no rule of the
// game, so it works where those fail.
func EndMatch() Act {
	return Act{By: ByServer, Seat: NoSeat, Command: &endMatch{Head{Type: "end_match"}}}
}

// VoidResult returns the referee's act that strikes out a finished match's result. No other act can follow the end.
func VoidResult() Act {
	return Act{By: ByServer, Seat: NoSeat, Command: &voidResult{Head{Type: "void_result"}}}
}

type addTime struct {
	Head
	Seconds int `json:"seconds"`
}

func (c *addTime) decide(s *Scribe, m *Match, act Act) error {
	if most := int(mostTimeAdded / time.Second); c.Seconds < 1 || c.Seconds > most {
		return Invalid("seconds", "must be from 1 to %d, which is 30 days", most)
	}
	if m.Status != StatusActive {
		return notActive("the match is still in its lobby, where no turn runs")
	}
	for i, seat := range m.Seats {
		if seat.awaited && !seat.botPlays() && (act.Seat == NoSeat || act.Seat == i) {
			s.Record(i, &TimeAdded{Seconds: c.Seconds})
		}
	}
	switch {
	case len(s.move.Events) > 0:
		return nil
	case act.Seat == NoSeat:
		return BrokenRule.Refuse("not_awaited", "the match is not waiting for a person")
	}
	return BrokenRule.Refuse("not_awaited", "the match is not waiting for a person in seat %d", act.Seat)
}

// TimeAdded says that a referee put a seat's deadline off. One that had passed counts from now.
type TimeAdded struct {
	Public
	Seconds int `json:"seconds"`
}

func (*TimeAdded) EventType() string { return "time_added" }

func (e *TimeAdded) applyTo(m *Match, event Event) {
	overdue := max(m.UpdatedAt.Sub(m.Deadline(event.Seat)), 0)
	m.Seats[event.Seat].putOff(overdue + time.Duration(e.Seconds)*time.Second)
}

type resignSeat struct{ Head }

func (*resignSeat) decide(s *Scribe, m *Match, act Act) error {
	if m.Status != StatusActive {
		return notActive("the match is still in its lobby; end it instead")
	}
	if !m.seatsPerson(act.Seat) {
		return Invalid("seat", "no person plays in seat %d; a bot cannot resign", act.Seat)
	}
	m.depart(s, act.Seat, &Resigned{ByReferee: true})
	return nil
}

// ResignedByReferee reports whether a referee took the seat's player out.
func (s Seat) ResignedByReferee() bool { return s.sentOff }

type endMatch struct{ Head }

func (*endMatch) decide(s *Scribe, m *Match, _ Act) error { //nolint:unparam // as every command's
	if m.Status == StatusLobby {
		s.Record(NoSeat, CancelledByReferee())
	} else {
		s.Finish(nil, endByReferee)
	}
	return nil
}

// CancelledByReferee returns the event with which a referee closes a lobby, or a match whose log is damaged.
func CancelledByReferee() *Cancelled { return &Cancelled{Reason: "referee"} }

// ByReferee reports whether a referee closed the match.
func (e *Cancelled) ByReferee() bool { return e.Reason == CancelledByReferee().Reason }

type voidResult struct{ Head }

func (*voidResult) decide(s *Scribe, m *Match, _ Act) error {
	if m.Status != StatusFinished || m.Result.Void() {
		return Conflict.Refuse("match_not_finished", "this match has no result to void; its status is %s", m.Status)
	}
	s.Record(NoSeat, &ResultVoided{})
	return nil
}

// ResultVoided strikes a result out. The events before it still say how the match went.
type ResultVoided struct{ Public }

func (*ResultVoided) EventType() string { return "result_voided" }

func (*ResultVoided) applyTo(m *Match, _ Event) {
	m.Result = &Result{Reason: endVoided}
	m.Terms.Rated = false
}

var (
	saysTimeAdded          = Text("A referee gave %s more time.")
	saysSentOff            = Text("A referee took %s out of the match.")
	saysCancelledByReferee = Text("A referee cancelled the match.")
	saysEndedByReferee     = Text("A referee ended the match. It counts for nobody.")
	saysVoided             = Text("A referee voided the result. The match counts for nobody.")
)

func (*TimeAdded) Narrate(v Viewer, seat int) string { return v.Say(saysTimeAdded, v.Name(seat)) }
func (*ResultVoided) Narrate(v Viewer, _ int) string { return v.Say(saysVoided) }
