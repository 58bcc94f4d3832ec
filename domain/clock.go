package domain

import "time"

const (
	maxMisses = 3
	// Turns shorter than this are played with the app open, where a reminder is noise.
	shortestRemindedTurn = time.Minute
	longestStandInWait   = time.Minute
)

// clock is a seat's time. It is derived from the events' times, never stored.
type clock struct {
	turn     int
	since    time.Time
	awaited  bool
	reminded bool
	nudged   bool
	gifts    uint8
	// extra is what vacations, nights and gifts have added to this turn.
	extra              time.Duration
	nights             time.Duration // the part of that which is for quiet hours
	nightAfterVacation time.Duration // the part of those which holds only while the vacation stays as it is
	absence
}

// putOff moves the deadline, which then gets a reminder of its own.
func (c *clock) putOff(by time.Duration) {
	c.extra += by
	c.reminded = false
}

// absence is what outlasts a turn, until the player returns.
type absence struct {
	misses    int // in a row
	turnsAway int // that were put to the stand-in
}

func (s Seat) botPlays() bool { return s.BotLevel != "" || s.Status == SeatAway }

// setClocks starts the clock of every seat that a move put a new choice to.
func (m *Match) setClocks(at time.Time) {
	if m.table == nil {
		return
	}
	for i := range m.Seats {
		seat := &m.Seats[i]
		turn, awaited := m.table.Turn(i)
		awaited = awaited && m.Status == StatusActive
		if turn == seat.turn && awaited == seat.awaited {
			continue
		}
		seat.clock = clock{turn: turn, awaited: awaited, since: at, absence: seat.absence}
		if awaited {
			seat.extra = seat.vacationLeft(at)
		}
		if awaited && seat.Status == SeatAway {
			seat.turnsAway++
		}
	}
}

// Turn returns a seat's turn number, and whether the match is waiting for it.
func (m *Match) Turn(seat int) (turn int, awaited bool) {
	return m.Seats[seat].turn, m.Seats[seat].awaited
}

// Deadline returns when an awaited seat's time is up. It is rounded up, so the second shown is the true one.
func (m *Match) Deadline(seat int) time.Time {
	clock := &m.Seats[seat].clock
	return ShownTime(clock.since.Add(m.Terms.TurnLength() + clock.extra + time.Second - 1))
}

// Misses returns how many turns in a row a seat has missed, and how many more would cost its player the seat.
func (m *Match) Misses(seat int) (missed, left int) {
	missed = m.Seats[seat].misses
	return missed, max(maxMisses-missed, 0)
}

// ChoreKind is a thing that the server does unasked.
type ChoreKind int

// The chores of a match.
const (
	ChoreBot ChoreKind = iota + 1
	ChoreRemind
	ChoreExpire
	ChoreCloseLobby
	ChoreEndVacation
)

// Chore is something that the server must do for a match at a time.
type Chore struct {
	Kind ChoreKind
	Seat int
	At   time.Time
}

// NextChore returns the match's earliest chore of the given kinds, or of any kind if none is given.
func (m *Match) NextChore(kinds ...ChoreKind) (next Chore, ok bool) {
	consider := func(kind ChoreKind, seat int, at time.Time) {
		wanted := len(kinds) == 0
		for _, k := range kinds {
			wanted = wanted || k == kind
		}
		if wanted && (!ok || at.Before(next.At)) {
			next, ok = Chore{kind, seat, at}, true
		}
	}
	if m.Status == StatusLobby {
		consider(ChoreCloseLobby, NoSeat, m.CreatedAt.Add(LobbyLife))
	}
	length := m.Terms.TurnLength()
	for i, seat := range m.Seats {
		if until := m.VacationUntil(i); !until.IsZero() {
			consider(ChoreEndVacation, i, until)
		}
		if !seat.awaited {
			continue
		}
		switch {
		case seat.BotLevel != "":
			consider(ChoreBot, i, seat.since)
		case seat.Status == SeatAway: // leave its player a moment to take the seat back
			consider(ChoreBot, i, seat.since.Add(min(length/10, longestStandInWait)))
		case !seat.reminded && length >= shortestRemindedTurn:
			consider(ChoreRemind, i, m.Deadline(i).Add(-length/4))
		}
		consider(ChoreExpire, i, m.Deadline(i))
	}
	return next, ok
}

// Act returns the act that carries out a chore other than a bot's move.
func (m *Match) Act(chore Chore) Act {
	act := Act{By: ByServer, Seat: chore.Seat}
	switch chore.Kind {
	case ChoreRemind:
		act.Command = &remind{Head{Type: "remind", Turn: new(m.Seats[chore.Seat].turn)}}
	case ChoreEndVacation:
		return SetVacation(chore.Seat, time.Time{})
	case ChoreCloseLobby:
		act.Command = &closeLobby{Head{Type: "close_lobby"}}
	default:
		act.Command = &expire{Head{Type: "expire", Turn: new(m.Seats[chore.Seat].turn)}}
	}
	return act
}

// checkOpenTurn refuses a chore whose turn is over.
func (m *Match) checkOpenTurn(act Act) error {
	turn := act.Command.head().Turn
	seated := act.Seat >= 0 && act.Seat < len(m.Seats)
	if !seated || turn == nil || !m.Seats[act.Seat].awaited || m.Seats[act.Seat].turn != *turn {
		return Conflict.Refuse("stale_turn", "that turn is over")
	}
	return nil
}

func notDue() error { return Conflict.Refuse("not_due", "its time has not come") }

type expire struct{ Head }

func (*expire) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkOpenTurn(act); err != nil {
		return err
	}
	if act.At.Before(m.Deadline(act.Seat)) {
		return notDue()
	}
	s.Record(act.Seat, &TimedOut{Misses: m.Seats[act.Seat].misses + 1})
	if seat := m.Seats[act.Seat]; seat.misses >= maxMisses && !seat.botPlays() {
		if m.Terms.WhenAbsent == AbsentResigns {
			m.depart(s, act.Seat, &Resigned{Absent: true})
			return nil
		}
		s.Record(act.Seat, &WentAway{})
	}
	m.table.Expire(s, act.Seat)
	return nil
}

type remind struct{ Head }

func (*remind) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkOpenTurn(act); err != nil {
		return err
	}
	if m.Seats[act.Seat].reminded {
		return notDue()
	}
	s.Record(act.Seat, &Reminded{})
	return nil
}

type closeLobby struct{ Head }

func (*closeLobby) decide(s *Scribe, m *Match, act Act) error {
	if m.Status != StatusLobby || act.At.Before(m.CreatedAt.Add(LobbyLife)) {
		return notDue()
	}
	s.Record(NoSeat, &Cancelled{Reason: "expired"})
	return nil
}

// resume takes a seat back from its stand-in without a move, for when it is not that seat's turn.
type resume struct{ Head }

func (*resume) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkPlaying(act.Seat); err != nil {
		return err
	}
	if m.Seats[act.Seat].Status != SeatAway {
		return BrokenRule.Refuse("not_away", "no bot is standing in for you")
	}
	s.Record(act.Seat, &Returned{})
	return nil
}
