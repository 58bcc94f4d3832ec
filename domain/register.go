package domain

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// APIGame is a game that describes its state, rules, commands and events in the server's OpenAPI document.
type APIGame interface {
	// OpenAPIPart returns YAML to merge into that document: maps merge deeply, and lists are joined.
	OpenAPIPart() []byte
}

// PageGame is a game that draws its own table on the web page.
type PageGame interface {
	// PageFiles returns table.js, with table.css and pictures if it has any. They are served under /games/ID/.
	PageFiles() fs.FS
}

const maxIDLength = 32

// Check refuses a set of games that a server cannot offer, and names the game and the mend.
func (games Games) Check() error {
	if len(games) == 0 {
		return errors.New("there are no games; list at least one")
	}
	ids := map[string]bool{}
	for i, game := range games {
		if game == nil {
			return fmt.Errorf("game %d of the list is nil", i+1)
		}
		id := game.ID()
		if ids[id] {
			return fmt.Errorf("two games have the id %q; give each its own", id)
		}
		ids[id] = true
		if err := errors.Join(checkID(id), checkNames(game), checkDescription(game)); err != nil {
			return fmt.Errorf("the game %q: %w", id, err)
		}
	}
	return nil
}

// checkID keeps an id fit for a NATS subject, an address and a folder.
func checkID(id string) error {
	const plain = "abcdefghijklmnopqrstuvwxyz0123456789"
	if id == "" || len(id) > maxIDLength || !strings.Contains(plain, id[:1]) || strings.Trim(id, plain+"-_") != "" {
		return fmt.Errorf("its id must be 1 to %d of a-z, 0-9, - and _, a letter or a digit first", maxIDLength)
	}
	return nil
}

func checkNames(game Game) error {
	for _, name := range slices.Sorted(maps.Keys(matchEvents)) {
		if game.NewEvent(name) != nil {
			return fmt.Errorf("the event %q is reserved for the match itself; give it another name", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(matchCommands)) {
		if game.NewCommand(name) != nil {
			return fmt.Errorf("the command %q is reserved for the match itself; give it another name", name)
		}
	}
	return nil
}

func checkDescription(game Game) error {
	switch about := game.Describe(English); {
	case about.ID != game.ID():
		return fmt.Errorf("its description has the id %q", about.ID)
	case about.MinSeats < 1 || about.MaxSeats < about.MinSeats:
		return fmt.Errorf("its description seats from %d to %d", about.MinSeats, about.MaxSeats)
	case len(about.Presets) == 0:
		return errors.New("its description needs a preset, for its default rules")
	case len(about.BotLevels) == 0 || len(game.BotLevels(English)) == 0:
		return errors.New("it needs a bot level, since a bot stands in for absent players")
	}
	return nil
}
