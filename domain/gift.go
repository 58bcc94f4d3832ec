package domain

import "time"

// maxGifts is how often one turn can be lengthened, so that two friends cannot keep a third waiting for ever.
const maxGifts = 3

type giveTime struct {
	Head
	Seat *int `json:"seat"`
}

func (c *giveTime) Validate() error {
	if c.Seat == nil {
		return Invalid("seat", "is required: the seat to give time to")
	}
	return nil
}

func (c *giveTime) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkPlaying(act.Seat); err != nil {
		return err
	}
	to := *c.Seat
	switch {
	case to < 0 || to >= len(m.Seats):
		return Invalid("seat", "must be from 0 to %d", len(m.Seats)-1)
	case to == act.Seat:
		return Tell(Text("You can give time only to someone else."),
			Invalid("seat", "is your own; time can only be given to another seat"))
	case !m.Seats[to].awaited || m.Seats[to].botPlays():
		return BrokenRule.Refuse("not_awaited", "the match is not waiting for a person in seat %d", to)
	case m.Seats[to].gifts >= maxGifts:
		return Tell(Text("That turn has had all the extra time that it can get."),
			BrokenRule.Refuse("limit_reached", "a turn can be given more time %d times", maxGifts))
	}
	s.Record(act.Seat, &TimeGiven{To: to, Seconds: m.Terms.TurnSeconds})
	return nil
}

// TimeGiven puts another seat's deadline off.
type TimeGiven struct {
	Public
	To      int `json:"to"`
	Seconds int `json:"seconds"`
}

func (*TimeGiven) EventType() string { return "time_given" }

func (e *TimeGiven) applyTo(m *Match, _ Event) {
	seat := &m.Seats[e.To]
	seat.putOff(time.Duration(e.Seconds) * time.Second)
	seat.gifts++
}

var saysTimeGiven = Text("%s gave %s more time.")

func (e *TimeGiven) Narrate(v Viewer, seat int) string {
	return v.Say(saysTimeGiven, v.Name(seat), v.Name(e.To))
}
