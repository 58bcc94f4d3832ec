package domain

import (
	"github.com/go-json-experiment/json/jsontext"
)

// Game is a set of rules that matches can be played under. It holds no state of its own.
type Game interface {
	// ID names the game in requests and NATS subjects.
	ID() string
	// Describe gives all that a settings screen needs.
	Describe(lang Lang) Description
	// Configure turns a host's wishes into complete rules, or refuses them with Invalid.
	Configure(Request) (Setup, error)
	// Explain says in plain sentences how a setup differs from its preset.
	Explain(setup Setup, lang Lang) []string
	// Open returns the empty table of a setup. It reads no preset, as presets may change under a stored
	// match. It reads the rules with ReadPinned, and fails only on a setup that Configure has never made.
	Open(setup Setup, seats int) (Table, error)
	// NewEvent returns a pointer to decode an event's data into, or nil for a type that the game lacks.
	NewEvent(eventType string) Payload
	// NewCommand returns a pointer to decode a command into, or nil for a type that the game lacks.
	NewCommand(commandType string) Command
	// BotLevels lists the bots that a host can seat, the default first.
	BotLevels(lang Lang) []Option
	// Bot picks the move of an awaited seat.
	Bot(BotTurn) Command
}

// Table is the state of one match's game. Only Apply changes it: the methods that take a Scribe record
// events, which the scribe applies at once, so that the next line of a rule sees their outcome.
type Table interface {
	// Clone returns a table that shares nothing that Apply changes in place.
	Clone() Table
	// Apply takes every event after Started up to Finished, the match's own too. It checks no rule and cannot refuse.
	Apply(Event)
	// Start records the first events.
	Start(*Scribe, Opening) error
	// Decide records the events of a command, at least one, or refuses it. The match has already checked
	// that it is active, that the seat is still playing and that the command's turn is not stale.
	Decide(s *Scribe, seat int, command Command) error
	// Leave records the events of a departure. Resigned is already applied.
	Leave(s *Scribe, seat int)
	// Expire records the events that complete an awaited seat's whole turn.
	Expire(s *Scribe, seat int)
	// Legal returns fresh commands that Decide accepts from the seat. The match fills in their turn.
	Legal(seat int) []Command
	// Turn returns a number that grows whenever the choice put to the seat is over or has changed, and
	// whether the seat must act. Both are public, so neither may depend on hidden cards.
	Turn(seat int) (turn int, awaited bool)
	// View returns what the viewer may know, ready for JSON, with the game's id in a member "game".
	View(Viewer) any
}

// Excluder is a game in which players may ask, unseen, to play without some things.
type Excluder interface {
	// Excludable lists what may be taken out under a setup.
	Excludable(setup Setup, lang Lang) []Option
}

// Eliminator is a table whose rules can put a seat out before the match ends.
type Eliminator interface {
	Out(seat int) bool
}

// Request is what a host asks of a game.
type Request struct {
	Seats  int
	Preset string         // empty for the game's default
	Rules  jsontext.Value // overrides of the preset; may be empty
	Deal   jsontext.Value // a scripted deal; may be empty
	Cards  []Card         // the chosen decks' cards, for a DeckGame
}

// Setup is all that a match pins of its game, so that it plays and replays the same for ever.
type Setup struct {
	Preset   string         `json:"preset"`
	Rules    jsontext.Value `json:"rules"`
	Changed  []string       `json:"changed,omitempty"` // the rules that differ from the preset, for Explain
	Revision int            `json:"revision"`          // of the rules code
	Deal     jsontext.Value `json:"deal,omitzero"`
	Cards    []Card         `json:"cards,omitempty"`
}

// Opening is what the lobby hands to the game.
type Opening struct {
	Host     int
	Starter  int      // the seat that the host's start command named, or NoSeat
	Excluded []string // what any player took out, sorted
}

// Games is the set of games that a server offers.
type Games []Game

// Find returns the game with an id.
func (games Games) Find(id string) (Game, error) {
	ids := make([]string, len(games))
	for i, game := range games {
		ids[i] = game.ID()
		if ids[i] == id {
			return game, nil
		}
	}
	return nil, NotOneOf("game", id, ids)
}
