// Package pesten is one engine for Pesten and its relatives. What a card does, and all else that tables
// disagree on, is data: a preset with the host's house rules on top. docs/pesten.md gives the rules.
package pesten

import (
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

const gameID = "pesten"

// Game is Pesten. Its zero value is ready to use.
type Game struct{}

var _ domain.Game = Game{}

func (Game) ID() string { return gameID }

func (Game) Configure(request domain.Request) (domain.Setup, error) {
	preset, err := findPreset(request.Preset)
	if err != nil {
		return domain.Setup{}, err
	}
	base := preset.rulesFor(request.Seats)
	house, err := base.override(request.Rules)
	if err != nil {
		return domain.Setup{}, err
	}
	book, err := house.checkRequest(request.Seats)
	if err != nil {
		return domain.Setup{}, err
	}
	script, err := readScript(request.Deal, book, request.Seats)
	if err != nil {
		return domain.Setup{}, err
	}
	setup := domain.Setup{
		Preset:   preset.ID,
		Rules:    house.pinned(),
		Changed:  house.changesFrom(base),
		Revision: newestRevision,
	}
	if script != nil {
		setup.Deal, err = json.Marshal(script)
	}
	return setup, err
}

func (Game) Open(setup domain.Setup, seats int) (domain.Table, error) {
	pinned, err := readPinned(setup)
	if err != nil {
		return nil, err
	}
	book, err := pinned.checkPinned(seats)
	if err != nil {
		return nil, err
	}
	script, err := readScript(setup.Deal, book, seats)
	if err != nil {
		return nil, err
	}
	return &table{revision: setup.Revision, rules: book, script: script, players: make([]player, seats)}, nil
}

func (Game) NewEvent(eventType string) domain.Payload {
	if blank, ok := events[eventType]; ok {
		return blank()
	}
	return nil
}

func (Game) NewCommand(commandType string) domain.Command {
	if blank, ok := commands[commandType]; ok {
		return blank()
	}
	return nil
}
