package domain

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/kit/wire"
)

// snapshotFormat numbers the layout below. It grows with every change to that, or to what an event does to a match.
const snapshotFormat = 5

// Snapshotter is a table that can be saved as bytes, so that reading its match takes no replay. A snapshot is only a
// cache of the events, and a game may go without.
type Snapshotter interface {
	// Snapshot returns all that Apply has changed since Open. Equal tables give equal bytes.
	Snapshot() []byte
	// Restore takes a snapshot's state on, in a Clone of a table that is fresh from Open. Other matches have clones of
	// the same table, so it must replace what Clone shares, and never fill that in place as json.Unmarshal does.
	//
	// It fails on a snapshot that a table with other fields or another Apply has made, so begin each with a number
	// that grows when those change.
	Restore(snapshot []byte) error
}

// Snapshot returns all of a match but its terms. It is nil in the lobby, and for a game without snapshots.
func (m *Match) Snapshot() []byte {
	table, ok := m.table.(Snapshotter)
	if !ok {
		return nil
	}
	saved := table.Snapshot()
	return wire.Write(make([]byte, 0, 128+64*len(m.Seats)+len(saved)), func(c *wire.Codec) { m.fields(c, &saved) })
}

// fields ends with what seldom changes, since a database need not log an equal end again.
func (m *Match) fields(c *wire.Codec, table *[]byte) {
	c.Format(snapshotFormat)
	c.Ints(&m.Version, &m.Host, &m.shuffles)
	c.Time(&m.UpdatedAt)
	wire.List(c, &m.Seats, seatFields)
	c.Bytes(table)

	wire.Text(c, &m.Status)
	wire.Optional(c, &m.Result, resultFields)
	wire.List(c, &m.Excluded, wire.Text)
	c.Bools(&m.Forked, &m.Terms.Rated)
	c.Ints(&m.StartVersion, &m.Terms.MatchRevision, &m.WatchedSince, &m.watchLinks)
	c.Time(&m.CreatedAt)
	c.Fixed(m.seed[:])
	for i := range m.Seats {
		seat := &m.Seats[i]
		c.Ints(&seat.Ticket)
		wire.Text(c, &seat.Status)
		wire.Text(c, &seat.BotLevel)
		c.Fixed(seat.entropy[:])
	}
}

func seatFields(c *wire.Codec, s *Seat) {
	c.Ints(&s.turn, &s.misses, &s.turnsAway, &s.reactions)
	c.Bools(&s.awaited, &s.reminded, &s.nudged, &s.hasMoved, &s.sentOff)
	c.Time(&s.since)
	wire.Number(c, &s.gifts)
	wire.Number(c, &s.extra)
	wire.Number(c, &s.nights)
	wire.Number(c, &s.nightAfterVacation)
	wire.Number(c, &s.vacationEnd)
}

func resultFields(c *wire.Codec, r *Result) {
	wire.List(c, &r.Winners, wire.Number)
	wire.Text(c, &r.Reason)
}

// Restorer turns snapshots back into matches. One serves all matches with the same terms, which so share their parsed
// rules and their cards. It holds nothing of any one match.
type Restorer struct{ empty Match }

// Restorer returns the restorer of a match that has snapshots.
func (m *Match) Restorer() (*Restorer, error) {
	if _, ok := m.table.(Snapshotter); !ok {
		return nil, errors.New("this match has no snapshots")
	}
	table, err := m.Game.Open(m.Terms.Setup, len(m.Seats))
	if err != nil {
		return nil, err
	}
	return &Restorer{Match{Game: m.Game, Terms: m.Terms.fixed(), table: table}}, nil
}

// RestorerID is equal for the started matches that can share a restorer.
func (m *Match) RestorerID() (Digest, error) {
	terms, err := json.Marshal(new(m.Terms.fixed()), json.Deterministic(true))
	return sha256.Sum256(terms), err
}

// fixed leaves out what can still change after the start.
func (t Terms) fixed() Terms {
	t.Rated, t.MatchRevision = false, 0
	return t
}

// Restore returns the match that a snapshot was made of. If it fails, the events must be replayed.
func (r *Restorer) Restore(snapshot []byte) (*Match, error) {
	m := r.empty.Clone()
	var table []byte
	err := wire.Read(snapshot, func(c *wire.Codec) { m.fields(c, &table) })
	if err == nil {
		err = m.table.(Snapshotter).Restore(table)
	}
	if err != nil {
		return nil, fmt.Errorf("restore a snapshot: %w", err)
	}
	m.checkRevision()
	return m, m.broken
}
