package rulesets

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

const (
	maxNameLength = 60
	maxNameBytes  = 4 * maxNameLength
)

// Draft is what a player asks to save.
type Draft struct {
	Name   string         `json:"name"`
	Game   string         `json:"game"`
	Preset string         `json:"preset"` // empty for the game's default
	Rules  jsontext.Value `json:"rules"`  // overrides of the preset
}

func (d Draft) equal(other Draft) bool {
	return d.Name == other.Name && d.Game == other.Game && d.Preset == other.Preset && bytes.Equal(d.Rules, other.Rules)
}

// check returns the draft as it is stored, or refuses it.
func (d Draft) check(games domain.Games) (Draft, error) {
	d.Name = strings.TrimSpace(domain.DropDirectionMarks(d.Name))
	switch name := domain.Measure(d.Name, 0); {
	case name == nil:
		return Draft{}, domain.Tell(domain.Text("Type a name."),
			domain.Invalid("name", "is required"))
	case name.Length > maxNameLength || name.Bytes > maxNameBytes:
		return Draft{}, domain.Tell(domain.TooLong(maxNameLength),
			domain.Invalid("name", "is too long; keep to %d characters and %d bytes",
				maxNameLength, maxNameBytes))
	case !domain.IsOneLine(d.Name):
		return Draft{}, domain.Tell(domain.Text("Write the name on one line."),
			domain.Invalid("name", "must be one line, without control characters"))
	}
	game, err := games.Find(d.Game)
	if err != nil {
		return Draft{}, err
	}
	d.Rules, err = merge(d.Rules)
	if err != nil {
		return Draft{}, err
	}
	setup, err := configure(game, domain.Request{Preset: d.Preset, Rules: d.Rules})
	d.Preset = setup.Preset
	return d, err
}

// configure accepts rules that some number of seats can play, since a set does not know its table yet.
func configure(game domain.Game, request domain.Request) (domain.Setup, error) {
	if withDecks, ok := game.(domain.DeckGame); ok {
		revisions := withDecks.BuiltInDeck()
		for _, card := range revisions[len(revisions)-1].Cards {
			request.Cards = append(request.Cards, card.Card)
		}
	}
	var refused error
	description := game.Describe(domain.English)
	for request.Seats = description.MinSeats; request.Seats <= description.MaxSeats; request.Seats++ {
		setup, err := game.Configure(request)
		if err == nil {
			return setup, nil
		}
		if refused == nil || blamesSeats(refused) && !blamesSeats(err) {
			refused = err
		}
	}
	return domain.Setup{}, refused
}

func blamesSeats(err error) bool {
	refusal, ok := errors.AsType[*domain.Refusal](err)
	return ok && len(refusal.Fields) > 0 && refusal.Fields[0].Field == "seats"
}
