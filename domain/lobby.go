package domain

import (
	"cmp"
	"slices"
	"time"
)

const (
	// LobbyLife is how long a lobby waits for its players.
	LobbyLife = 7 * 24 * time.Hour
	// HostTicket is the ticket of whoever creates a match: they join right after its first event.
	HostTicket = 2
	// maxLobbyEvents stops coming and going from growing a log without end.
	maxLobbyEvents = 200
)

// Create returns the act that opens a lobby, with the host in seat 0 and bots in the last seats.
func Create(terms Terms, seed Digest, bots int, botLevel string) Act {
	command := &create{Head: Head{Type: "create"}, Bots: bots, BotLevel: botLevel}
	command.created = &Created{Terms: terms, Commitment: Commit(seed), Seed: seed}
	return Act{By: ByServer, Seat: NoSeat, Command: command}
}

type create struct {
	Head
	Bots     int    `json:"bots,omitzero"`
	BotLevel string `json:"bot_level,omitempty"`
	created  *Created
}

func (c *create) decide(s *Scribe, m *Match, act Act) error {
	seats := c.created.SeatCount
	if c.Bots < 0 || c.Bots >= seats {
		return Tell(Text("There are too many bots: one of the seats is yours."),
			Invalid("bots", "must be from 0 to %d, since you take one of the %d seats", seats-1, seats))
	}
	level, err := m.botLevel("bot_level", c.BotLevel)
	if err != nil {
		return err
	}
	s.Record(NoSeat, c.created)
	s.Record(0, &Joined{EntropyHash: HashEntropy("")})
	for seat := seats - c.Bots; seat < seats; seat++ {
		s.Record(seat, &Joined{BotLevel: level, EntropyHash: HashEntropy("")})
	}
	return m.startIfFull(s, act)
}

// Join returns the act that seats a person in the lowest free seat. Their ticket is its first version.
func Join(entropy string) Act {
	return Act{By: ByServer, Seat: NoSeat, Command: &join{Head{Type: "join"}, HashEntropy(entropy)}}
}

type join struct {
	Head
	EntropyHash Digest `json:"entropy_hash"`
}

func (c *join) decide(s *Scribe, m *Match, act Act) error {
	return m.seat(s, act, &Joined{EntropyHash: c.EntropyHash})
}

// AddEntropy returns the act by which a seated player adds entropy, and false if it is too late for that.
func (m *Match) AddEntropy(seat int, entropy string) (Act, bool) {
	act := Act{By: ByServer, Seat: seat, Command: &addEntropy{Head{Type: "add_entropy"}, HashEntropy(entropy)}}
	return act, entropy != "" && m.takesEntropy(seat)
}

func (m *Match) takesEntropy(seat int) bool {
	return m.Status == StatusLobby && seat >= 0 && seat < len(m.Seats) && m.Seats[seat].entropy == HashEntropy("")
}

type addEntropy struct {
	Head
	EntropyHash Digest `json:"entropy_hash"`
}

func (c *addEntropy) decide(s *Scribe, m *Match, act Act) error {
	if !m.takesEntropy(act.Seat) {
		return notActive("a seat adds entropy once, in the lobby")
	}
	s.Record(act.Seat, &EntropyAdded{EntropyHash: c.EntropyHash})
	return nil
}

type addBot struct {
	Head
	Level string `json:"level,omitempty"`
}

func (c *addBot) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkHostInLobby(act); err != nil {
		return err
	}
	level, err := m.botLevel("level", c.Level)
	if err != nil {
		return err
	}
	return m.seat(s, act, &Joined{BotLevel: level, EntropyHash: HashEntropy("")})
}

type start struct {
	Head
	Seat *int `json:"seat,omitzero"` // who begins, in games that let the host say
}

func (c *start) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkHostInLobby(act); err != nil {
		return err
	}
	if taken := m.taken(); taken < m.Terms.MinSeats {
		return Tell(Plural(
			"These rules need %d player. Invite someone or add a bot.",
			"These rules need %d players. Invite someone or add a bot.").With(m.Terms.MinSeats),
			BrokenRule.Refuse("too_few_players",
				"these rules need %d players and %d are seated; invite someone or add a bot",
				m.Terms.MinSeats, taken))
	}
	starter := 0
	if c.Seat != nil {
		if *c.Seat < 0 || *c.Seat >= len(m.Seats) || !m.Seats[*c.Seat].Taken() {
			return Tell(Text("Nobody sits in that seat. Pick someone else to start."),
				Invalid("seat", "nobody sits in seat %d", *c.Seat))
		}
		starter = m.Seats[*c.Seat].Ticket
	}
	return m.begin(s, act, starter)
}

type leave struct{ Head }

func (*leave) decide(s *Scribe, m *Match, act Act) error {
	if m.Status != StatusLobby {
		return alreadyStarted("resign instead")
	}
	s.Record(act.Seat, &Left{})
	if !m.passHost(s, act.Seat) {
		s.Record(NoSeat, &Cancelled{Reason: "empty"})
	}
	return nil
}

type cancel struct{ Head }

func (*cancel) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkHostInLobby(act); err != nil {
		return err
	}
	s.Record(act.Seat, &Cancelled{Reason: "host"})
	return nil
}

func (m *Match) seat(s *Scribe, act Act, joined *Joined) error {
	free := slices.IndexFunc(m.Seats, func(s Seat) bool { return !s.Taken() })
	if m.Status != StatusLobby || free == NoSeat {
		return Conflict.Refuse("match_full", "every seat is taken, or the lobby is over; join or create another match")
	}
	if m.Version >= maxLobbyEvents {
		return Tell(Text("Too many have come and gone at this table. Create a new match."),
			BrokenRule.Refuse("limit_reached", "this lobby has reached its %d events; create a new match",
				maxLobbyEvents))
	}
	s.Record(free, joined)
	return m.startIfFull(s, act)
}

func (m *Match) startIfFull(s *Scribe, act Act) error {
	if m.taken() < len(m.Seats) {
		return nil
	}
	return m.begin(s, act, 0)
}

func (m *Match) begin(s *Scribe, act Act, starterTicket int) error {
	seats := m.taken()
	excluded := slices.Compact(slices.Sorted(slices.Values(act.Excluded)))
	s.Record(NoSeat, &Started{SeatCount: seats, Rules: m.Terms.EarlyRules[seats], Excluded: excluded})
	if m.broken != nil {
		return m.broken
	}
	return m.table.Start(s, Opening{Host: m.Host, Starter: m.SeatOf(starterTicket), Excluded: excluded})
}

// passHost hands the host's role on if the seat that went had it. It reports whether any person remains.
func (m *Match) passHost(s *Scribe, gone int) bool {
	if gone != m.Host {
		return true
	}
	for step := 1; step < len(m.Seats); step++ {
		if next := (gone + step) % len(m.Seats); m.Seats[next].Human() {
			s.Record(next, &HostChanged{})
			return true
		}
	}
	return false
}

func (m *Match) taken() int {
	count := 0
	for _, seat := range m.Seats {
		if seat.Taken() {
			count++
		}
	}
	return count
}

// botLevel checks a level, where "" means the game's default.
func (m *Match) botLevel(field, level string) (string, error) {
	levels := optionValues(m.Game.BotLevels(English))
	level = cmp.Or(level, levels[0])
	if !slices.Contains(levels, level) {
		return "", NotOneOf(field, level, levels)
	}
	return level, nil
}

func (m *Match) checkHostInLobby(act Act) error {
	if m.Status != StatusLobby {
		return alreadyStarted(act.Command.head().Type + " is for the lobby")
	}
	if act.Seat != m.Host {
		return Tell(Text("Only the host can do that."),
			Forbidden.Refuse("forbidden", "only the host, in seat %d, may %s", m.Host, act.Command.head().Type))
	}
	return nil
}

func alreadyStarted(mend string) error {
	return Conflict.Refuse("match_started", "the match has started; %s", mend)
}
