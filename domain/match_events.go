package domain

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// matchEvent is an event that the match itself applies, in every game.
type matchEvent interface {
	applyTo(*Match, Event)
}

// NewPayload returns a pointer to decode an event's data into, or nil if the type is unknown.
func NewPayload(game Game, eventType string) Payload {
	if fresh, ok := matchEvents[eventType]; ok {
		return fresh()
	}
	return game.NewEvent(eventType)
}

var matchEvents = Catalogue(
	Blank[Created], Blank[Joined], Blank[EntropyAdded], Blank[Left], Blank[HostChanged], Blank[Started],
	Blank[Cancelled], Blank[Shuffled], Blank[Resigned], Blank[Reacted], Blank[Finished], Blank[Forked],
	Blank[Nudged], Blank[Reminded], Blank[TimedOut], Blank[WentAway], Blank[Returned], Blank[FirstMoveMade],
	Blank[SeatChanged], Blank[WatchOpened], Blank[WatchClosed],
	Blank[VacationChanged], Blank[DeadlineMoved], Blank[TimeGiven],
	Blank[TimeAdded], Blank[ResultVoided],
)

// Blank returns a new, empty payload of a type.
func Blank[T any, P interface {
	*T
	Payload
}]() Payload {
	return P(new(T))
}

// Catalogue indexes payloads by their event type, for Game.NewEvent.
func Catalogue(blanks ...func() Payload) map[string]func() Payload {
	byType := make(map[string]func() Payload, len(blanks))
	for _, blank := range blanks {
		byType[blank().EventType()] = blank
	}
	return byType
}

// Created is a match's first event.
type Created struct {
	Terms
	Commitment Digest `json:"commitment"`
	Seed       Digest `json:"seed,omitzero"`
}

func (*Created) EventType() string { return "created" }

func (e *Created) Redact(Viewer, int) any {
	shown := Created{Terms: e.Terms, Commitment: e.Commitment}
	shown.Deal, shown.Cards, shown.EarlyRules = nil, nil, nil
	return shown
}

// Upgrade numbers the match's own rules, which the first release did not.
func (e *Created) Upgrade() { e.MatchRevision = cmp.Or(e.MatchRevision, firstRevision) }

func (e *Created) applyTo(m *Match, _ Event) {
	m.Terms = e.Terms
	m.Status = StatusLobby
	m.CreatedAt = m.UpdatedAt
	m.seed = e.Seed
	m.Seats = make([]Seat, e.SeatCount)
	m.checkRevision()
	m.open() // so that nobody joins a lobby through a node that could not start it
}

// Joined seats a person or a bot.
type Joined struct {
	Public
	BotLevel    string `json:"bot_level,omitempty"`
	EntropyHash Digest `json:"entropy_hash"`
}

func (*Joined) EventType() string { return "joined" }

func (e *Joined) applyTo(m *Match, event Event) {
	m.Seats[event.Seat] = Seat{Ticket: event.Version, BotLevel: e.BotLevel, Status: SeatPlaying, entropy: e.EntropyHash}
}

// EntropyAdded gives the entropy of a player who sat down without any, as the host does.
type EntropyAdded struct {
	Public
	EntropyHash Digest `json:"entropy_hash"`
}

func (*EntropyAdded) EventType() string { return "entropy_added" }

func (e *EntropyAdded) applyTo(m *Match, event Event) { m.Seats[event.Seat].entropy = e.EntropyHash }

// Left frees a seat in the lobby.
type Left struct{ Public }

func (*Left) EventType() string { return "left" }

func (*Left) applyTo(m *Match, event Event) { m.Seats[event.Seat] = Seat{} }

// HostChanged makes the event's seat the host.
type HostChanged struct{ Public }

func (*HostChanged) EventType() string { return "host_changed" }

func (*HostChanged) applyTo(m *Match, event Event) { m.Host = event.Seat }

// Started ends the lobby. Free seats are dropped, and the others close up in their order.
type Started struct {
	Public
	SeatCount int            `json:"seat_count"`
	Rules     jsontext.Value `json:"rules,omitzero"` // where fewer seats changed them
	Excluded  []string       `json:"excluded,omitempty"`
}

func (*Started) EventType() string { return "started" }

func (e *Started) applyTo(m *Match, event Event) {
	host := m.Seats[m.Host].Ticket
	m.Seats = slices.DeleteFunc(m.Seats, func(s Seat) bool { return !s.Taken() })
	m.Status, m.Host, m.Excluded = StatusActive, m.SeatOf(host), e.Excluded
	m.StartVersion, m.Terms.SeatCount = event.Version, e.SeatCount
	if len(e.Rules) > 0 {
		m.Terms.Rules = e.Rules
	}
	m.table = m.open()
}

// Cancelled ends a match that never started, or whose log is damaged.
type Cancelled struct {
	Public
	Reason string `json:"reason"`
}

func (*Cancelled) EventType() string { return "cancelled" }

// Lapsed reports whether the lobby's time ran out.
func (e *Cancelled) Lapsed() bool { return e.Reason == "expired" }

func (*Cancelled) applyTo(m *Match, _ Event) { m.Status = StatusCancelled }

// Shuffled gives a pile its new order, the top card first.
type Shuffled struct {
	Number int      `json:"number"`
	Pile   string   `json:"pile"`
	Cards  []string `json:"cards"`
}

func (*Shuffled) EventType() string { return "shuffled" }

func (e *Shuffled) Redact(v Viewer, _ int) any {
	shown := struct {
		Number int      `json:"number"`
		Pile   string   `json:"pile"`
		Count  int      `json:"count"`
		Cards  []string `json:"cards,omitempty"`
	}{Number: e.Number, Pile: e.Pile, Count: len(e.Cards)}
	if v.Seat == AllSeats {
		shown.Cards = e.Cards
	}
	return shown
}

func (e *Shuffled) applyTo(m *Match, _ Event) { m.shuffles = e.Number }

// Resigned takes a seat out of the game.
type Resigned struct {
	Public
	Absent    bool `json:"absent,omitzero"` // the clock did it
	ByReferee bool `json:"by_referee,omitzero"`
}

func (*Resigned) EventType() string { return "resigned" }

func (e *Resigned) applyTo(m *Match, event Event) {
	seat := &m.Seats[event.Seat]
	seat.Status, seat.sentOff = SeatResigned, e.ByReferee
}

// Reacted shows the table an emoji.
type Reacted struct {
	Public
	Emoji string `json:"emoji"`
}

func (*Reacted) EventType() string { return "reacted" }

func (*Reacted) applyTo(m *Match, event Event) { m.Seats[event.Seat].reactions++ }

// Finished ends a match that was played. Only ResultVoided can follow it.
type Finished struct {
	Public
	Result
	Seed Digest `json:"seed"`
}

func (*Finished) EventType() string { return "finished" }

func (e *Finished) applyTo(m *Match, _ Event) {
	m.Status = StatusFinished
	m.Result = &e.Result
	if e.Void() || slices.ContainsFunc(m.Seats, m.awaitsFirstMove) {
		m.Terms.Rated = false
	}
}
