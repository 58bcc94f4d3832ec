package domain

import (
	"strings"

	"github.com/go-json-experiment/json"
)

// Command is what a seat asks for: a pointer to a struct that embeds Head.
//
// If it has a method Validate() error, ParseCommand calls it to check the shape, such as required members.
type Command interface {
	head() *Head
}

// Head is the part that all commands share.
type Head struct {
	Type string `json:"type"`
	Turn *int   `json:"turn,omitzero"`
}

func (h *Head) head() *Head { return h }

// HeadOf returns a command's type and turn.
func HeadOf(c Command) *Head { return c.head() }

// ParseCommand reads a player's command, whether it is the match's or the game's.
func ParseCommand(game Game, data []byte) (Command, error) {
	var head struct {
		Type string `json:"type"`
	}
	data = TrimBOM(data)
	if err := json.Unmarshal(data, &head); err != nil && len(data) > 0 {
		return nil, explainJSON(err, "")
	}
	name := strings.ToLower(strings.TrimSpace(head.Type))
	if name == "" {
		return nil, Invalid("type", "is required; post an entry of the match's legal list")
	}
	command := newMatchCommand(name)
	if command == nil {
		command = game.NewCommand(name)
	}
	if command == nil {
		return nil, Invalid("type", "%s is no command of %s; post an entry of the match's legal list",
			Quote(head.Type), game.ID())
	}
	if err := Decode(data, command); err != nil {
		return nil, err
	}
	command.head().Type = name
	if shaped, ok := command.(interface{ Validate() error }); ok {
		return command, shaped.Validate()
	}
	return command, nil
}
