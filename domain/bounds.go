package domain

const (
	// MaxEvents is where a match ends, whatever its game says. The longest that people play have a few thousand.
	MaxEvents = 20_000
	// maxTurnsAway is how many turns bots play for every absent person before their match is given up.
	maxTurnsAway = 30
)

// Why the match itself ends a game.
const (
	endAbandoned  = "abandoned"
	endEventLimit = "event_limit"
)

// Ranker is a table that can say who is ahead, for a match that reaches MaxEvents. Without it nobody wins there.
type Ranker interface {
	Leaders() []int
}

// enforceBounds ends a match that would otherwise go on for nobody, or for ever.
func (m *Match) enforceBounds(s *Scribe) {
	if m.Status != StatusActive || m.Terms.MatchRevision < boundedRevision {
		return
	}
	switch {
	case m.abandoned():
		s.Finish(nil, endAbandoned)
	case m.Version >= MaxEvents:
		s.Finish(m.leaders(), endEventLimit)
	}
}

func (m *Match) abandoned() bool {
	for i, seat := range m.Seats {
		longGone := seat.Status == SeatAway && (seat.turnsAway > maxTurnsAway || m.eliminated(i))
		if seat.Human() && !longGone {
			return false
		}
	}
	return true
}

func (m *Match) eliminated(seat int) bool {
	table, ok := m.table.(Eliminator)
	return ok && table.Out(seat)
}

func (m *Match) leaders() []int {
	if table, ok := m.table.(Ranker); ok {
		return table.Leaders()
	}
	return nil
}

// awaitsFirstMove reports whether a match would lose its rating for want of a move from this seat.
func (m *Match) awaitsFirstMove(seat Seat) bool {
	return m.Terms.Rated && m.Terms.MatchRevision >= boundedRevision && !seat.hasMoved
}

// FirstMoveMade says that a person has taken part in a rated match.
type FirstMoveMade struct{ Public }

func (*FirstMoveMade) EventType() string { return "first_move_made" }

func (*FirstMoveMade) applyTo(m *Match, event Event) { m.Seats[event.Seat].hasMoved = true }
