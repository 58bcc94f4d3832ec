package domain

import "github.com/go-json-experiment/json/jsontext"

// Description presents a game in one language.
type Description struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Summary   string   `json:"summary"`
	MinSeats  int      `json:"min_seats"`
	MaxSeats  int      `json:"max_seats"`
	BotLevels []Option `json:"bot_levels"` // the default first
	Presets   []Preset `json:"presets"`    // the default first
	Rules     []Rule   `json:"rules_schema"`
	Decks     bool     `json:"decks"` // whether it is a DeckGame
	// Words says that players write or speak to each other, so the queue seats only those who share a language.
	Words bool `json:"words"`
}

// Preset is a named set of rules.
type Preset struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	OtherNames []string `json:"other_names"`
	Summary    string   `json:"summary"`
	MinSeats   int      `json:"min_seats"`
	MaxSeats   int      `json:"max_seats"`
	// Rules are complete, for the preset's smallest table.
	Rules jsontext.Value `json:"rules"`
}

// RuleType says which control edits a rule.
type RuleType string

// The types of a rule's value.
const (
	RuleInteger RuleType = "integer" // from Min to Max
	RuleBoolean RuleType = "boolean"
	RuleChoice  RuleType = "choice"  // one of Options
	RuleChoices RuleType = "choices" // a list of Options
	RuleObject  RuleType = "object"  // with Fields
	RuleMap     RuleType = "map"     // from one of Options, or another key that Help allows, to Values
)

// Rule describes one key of a game's rules.
type Rule struct {
	Key     string   `json:"key"`
	Type    RuleType `json:"type"`
	Label   string   `json:"label"`
	Help    string   `json:"help"`
	Min     *int     `json:"min,omitzero"`
	Max     *int     `json:"max,omitzero"`
	Options []Option `json:"options,omitempty"`
	Fields  []Rule   `json:"fields,omitempty"`
	// IsSeat marks an integer that is a seat, or NoSeat for drawing lots.
	IsSeat bool  `json:"is_seat,omitzero"`
	Values *Rule `json:"values,omitzero"`
}

// Option is one value that a player can pick.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
}
