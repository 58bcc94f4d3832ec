package domain

// maxSeatingEvents leaves the rest of a lobby's events for joining, however often its players change seats.
const maxSeatingEvents = maxLobbyEvents / 2

// Teamer is a table whose seats may play in teams. Their players can then pick seats in the lobby.
type Teamer interface {
	// Team returns a number that partners share. It holds from Open on.
	Team(seat int) int
}

// Placer is a table that can tell apart those who did not win, for their ratings.
type Placer interface {
	// Place returns a seat's place in a finished match, from 1 and equal for a tie, or 0 if the rules give none.
	Place(seat int) int
}

// Team returns a number that a seat shares with its partners, and with nobody else.
func (m *Match) Team(seat int) int { return teamAt(m.table, seat) }

func teamAt(table Table, seat int) int {
	if teams, ok := table.(Teamer); ok {
		return teams.Team(seat)
	}
	return seat
}

// Place returns a seat's place in a finished match, from 1, or 0 if the result names only its winners.
func (m *Match) Place(seat int) int {
	if table, ok := m.table.(Placer); ok && m.Result != nil {
		return table.Place(seat)
	}
	return 0
}

// willHaveTeams is for a lobby, which has no table yet.
func (m *Match) willHaveTeams() bool {
	table, teams := m.open(), map[int]bool{}
	for seat := range m.Seats {
		teams[teamAt(table, seat)] = true
	}
	return len(teams) < len(m.Seats)
}

// takeSeat moves a player to a free seat, or has them change places with a bot.
type takeSeat struct {
	Head
	Seat *int `json:"seat"`
}

func (c *takeSeat) Validate() error {
	if c.Seat == nil {
		return Invalid("seat", "is required: the seat to move to")
	}
	return nil
}

func (c *takeSeat) decide(s *Scribe, m *Match, act Act) error {
	switch to := *c.Seat; {
	case m.Status != StatusLobby:
		return alreadyStarted("seats are picked in the lobby")
	case !m.willHaveTeams():
		return Tell(Text("Seats are picked only when playing in teams."),
			BrokenRule.Refuse("no_teams", "these rules have no teams, so seats are not picked"))
	case to < 0 || to >= len(m.Seats):
		return Invalid("seat", "must be from 0 to %d", len(m.Seats)-1)
	case m.Seats[to].Human():
		return Tell(Text("Someone sits there already. Pick a free seat, or a bot's."),
			Conflict.Refuse("seat_taken", "a person sits in seat %d; pick a free seat or a bot's", to))
	case m.Version >= maxSeatingEvents:
		return Tell(Text("Seats have changed too often at this table. Stay where you are."),
			BrokenRule.Refuse("limit_reached", "seats can be picked in a lobby's first %d events", maxSeatingEvents))
	}
	s.Record(act.Seat, &SeatChanged{To: *c.Seat})
	return nil
}

// SeatChanged moves the event's seat's player to another seat. A bot that sat there takes theirs.
type SeatChanged struct {
	Public
	To int `json:"to"`
}

func (*SeatChanged) EventType() string { return "seat_changed" }

func (e *SeatChanged) applyTo(m *Match, event Event) {
	m.Seats[event.Seat], m.Seats[e.To] = m.Seats[e.To], m.Seats[event.Seat]
	if m.Host == event.Seat {
		m.Host = e.To
	}
}

var saysSeatChanged = Text("The player in seat %d moved to seat %d.")

func (e *SeatChanged) Narrate(v Viewer, seat int) string {
	return v.Say(saysSeatChanged, seat+1, e.To+1)
}
