package decks

import (
	"cmp"
	"path"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// Upload is a deck file with what was said beside it, all of which may be empty.
type Upload struct {
	Data     []byte
	Game     string
	Name     string // outranks the name in the file
	Kind     string // of the cards that name none
	Filename string // names a new deck that has no other name
	// Screen may refuse any of the deck's names and texts.
	Screen func(text string) error
}

// Read reads and checks an upload without storing it. The file that it returns always names its game.
func (u Upload) Read(games domain.Games) (deckfile.File, error) {
	name, err := deckfile.Name(u.Name)
	if err != nil {
		return deckfile.File{}, err
	}
	var game domain.DeckGame
	file, err := deckfile.Read(u.Data, u.Kind, func(inFile string) (domain.DeckFormat, error) {
		if u.Game != "" && inFile != "" && inFile != u.Game {
			return nil, domain.Tell(domain.Text("That file is for another game."),
				domain.Invalid("game",
					"is %s, but the file is for %s", domain.Quote(u.Game), domain.Quote(inFile)))
		}
		game, err = findGame(games, cmp.Or(u.Game, inFile))
		if err != nil {
			return nil, err
		}
		return game.DeckFormat(), nil
	})
	if err != nil {
		return deckfile.File{}, err
	}
	file.Game, file.Name = game.ID(), name.Or(file.Name)
	return file, nil
}

func (u Upload) fallbackName() deckfile.Texts {
	base := u.Filename[strings.LastIndexAny(u.Filename, `/\`)+1:]
	name, _ := deckfile.Name(strings.TrimSuffix(base, path.Ext(base))) // an unfit file name gives none
	return name.Or(deckfile.TextsOf(domain.Text("Untitled deck")))
}
