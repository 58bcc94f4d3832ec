package domain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Status is the stage that a match is in.
type Status string

// The stages of a match.
const (
	StatusLobby     Status = "lobby"
	StatusActive    Status = "active"
	StatusFinished  Status = "finished"
	StatusCancelled Status = "cancelled"
)

// Over reports whether a match in this stage takes no more events, but for a referee's void.
func (s Status) Over() bool { return s == StatusFinished || s == StatusCancelled }

// SeatStatus says who makes a seat's moves.
type SeatStatus string

// The states of a taken seat.
const (
	SeatPlaying  SeatStatus = "playing"
	SeatAway     SeatStatus = "away" // a bot stands in until its player moves again
	SeatResigned SeatStatus = "resigned"
)

// Seat is one place at the table.
type Seat struct {
	// Ticket is the version at which its holder joined, or 0 while it is free. Accounts are tied to
	// tickets outside the log, because seat numbers are handed on and closed up in the lobby.
	Ticket   int
	BotLevel string // empty for a person
	Status   SeatStatus

	entropy     Digest
	reactions   int
	hasMoved    bool
	sentOff     bool
	vacationEnd int64 // in Unix seconds, or 0
	clock
}

// Taken reports whether anyone holds the seat.
func (s Seat) Taken() bool { return s.Ticket != 0 }

// Human reports whether a person holds the seat and has not resigned.
func (s Seat) Human() bool { return s.Taken() && s.BotLevel == "" && s.Status != SeatResigned }

// Result is how a match ended.
type Result struct {
	Winners []int  `json:"winners"`
	Reason  string `json:"reason"`
}

// Match is the state that a log of events adds up to. Decide leaves it as it is, so one that is no longer
// being replayed can be read from many goroutines.
type Match struct {
	Game         Game
	Terms        Terms
	Version      int
	Status       Status
	Host         int
	Seats        []Seat
	Result       *Result
	Excluded     []string
	Forked       bool
	StartVersion int // the version that ended the lobby, or 0
	WatchedSince int // the version that opened it to watchers, or 0 while it is closed to them
	CreatedAt    time.Time
	UpdatedAt    time.Time

	seed       Digest
	shuffles   int
	watchLinks int
	table      Table
	broken     error // why a stored setup could not be opened
}

// NewMatch returns a match before its first event.
func NewMatch(game Game) *Match { return &Match{Game: game} }

// Clone returns a copy that moves can be applied to.
func (m *Match) Clone() *Match {
	clone := *m
	clone.Seats = slices.Clone(m.Seats)
	if m.table != nil {
		clone.table = m.table.Clone()
	}
	return &clone
}

// Apply replays a stored move in place. It trusts the move, but for its place in the log.
func (m *Match) Apply(move Move) error {
	for _, event := range move.Events {
		if event.Version != m.Version+1 {
			return fmt.Errorf("event %d follows event %d", event.Version, m.Version)
		}
		m.apply(event, move.At)
		if m.broken != nil {
			return m.broken
		}
	}
	m.setClocks(move.At)
	return nil
}

func (m *Match) apply(event Event, at time.Time) {
	m.Version, m.UpdatedAt = event.Version, at
	table := m.table
	if m.Status == StatusFinished {
		table = nil // no game expects an event after the end
	}
	if own, ok := event.Payload.(matchEvent); ok {
		own.applyTo(m, event)
	}
	if table != nil {
		table.Apply(event)
	}
}

// open returns an empty table, or nil if the match is broken.
func (m *Match) open() Table {
	table, err := m.Game.Open(m.Terms.Setup, len(m.Seats))
	switch {
	case err == nil:
		return table
	case errors.Is(err, ErrNewerRelease):
		m.broken = fmt.Errorf("open the pinned rules: %w", err)
	default:
		// Not wrapped: a refusal in here would blame the caller for the log.
		m.broken = errors.New("open the pinned rules: " + err.Error())
	}
	return nil
}

func (m *Match) checkRevision() {
	if err := checkRevision(cmp.Or(m.Terms.MatchRevision, firstRevision), newestRevision); err != nil {
		m.broken = fmt.Errorf("open the match: %w", err)
	}
}

// SeatOf returns the seat that a ticket holds, or NoSeat.
func (m *Match) SeatOf(ticket int) int {
	return slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Taken() && s.Ticket == ticket })
}

func (m *Match) entropy() []Digest {
	hashes := make([]Digest, len(m.Seats))
	for i, seat := range m.Seats {
		hashes[i] = seat.entropy
	}
	return hashes
}
