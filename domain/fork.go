package domain

import "cmp"

// Fork returns the act that turns a copy of a match's beginning into a match of its own: one person in the
// given seat, bots in the others, and a fresh seed for the shuffles still to come.
func Fork(seat int, seed Digest) Act {
	return Act{By: ByServer, Seat: seat, Command: &fork{Head: Head{Type: "fork"}, seed: seed, revision: newestRevision}}
}

type fork struct {
	Head
	seed     Digest
	revision int
}

func (c *fork) decide(s *Scribe, m *Match, act Act) error {
	if m.Status != StatusActive {
		return Tell(Text("The match had not started yet. Pick a later move."),
			Invalid("version", "the match had not started yet; pick a later move"))
	}
	if act.Seat < 0 || act.Seat >= len(m.Seats) {
		return Invalid("seat", "must be from 0 to %d", len(m.Seats)-1)
	}
	if m.Seats[act.Seat].Status == SeatResigned || m.eliminated(act.Seat) {
		return Tell(Text("That player was out by then. Pick another seat or an earlier move."),
			Invalid("seat", "seat %d was out by then; pick another seat or an earlier move", act.Seat))
	}
	level := m.Game.BotLevels(English)[0].Value
	s.Record(act.Seat, &Forked{BotLevel: level, Commitment: Commit(c.seed), Seed: c.seed, MatchRevision: c.revision})
	if m.Host != act.Seat {
		s.Record(act.Seat, &HostChanged{})
	}
	return nil
}

// Forked parts a match from the one that its earlier events were copied from.
type Forked struct {
	BotLevel   string `json:"bot_level"`
	Commitment Digest `json:"commitment"`
	Seed       Digest `json:"seed,omitzero"`
	// MatchRevision holds from here on. The game's stays, since its table is already in play.
	MatchRevision int `json:"match_revision,omitzero"`
}

func (*Forked) EventType() string { return "forked" }

// Upgrade numbers the match's own rules, which the first release did not.
func (e *Forked) Upgrade() { e.MatchRevision = cmp.Or(e.MatchRevision, firstRevision) }

func (e *Forked) Redact(Viewer, int) any {
	return Forked{BotLevel: e.BotLevel, Commitment: e.Commitment, MatchRevision: e.MatchRevision}
}

func (e *Forked) applyTo(m *Match, event Event) {
	m.Forked = true
	m.CreatedAt = m.UpdatedAt
	m.seed = e.Seed
	m.WatchedSince, m.watchLinks = 0, 0
	m.Terms.Rated = false
	m.Terms.MatchRevision = e.MatchRevision
	m.checkRevision()
	for i := range m.Seats {
		seat := &m.Seats[i]
		seat.BotLevel, seat.reactions, seat.vacationEnd = e.BotLevel, 0, 0
		seat.clock = clock{turn: seat.turn, awaited: seat.awaited, since: m.UpdatedAt}
		if seat.Status == SeatAway {
			seat.Status = SeatPlaying
		}
	}
	m.Seats[event.Seat].BotLevel = ""
}
