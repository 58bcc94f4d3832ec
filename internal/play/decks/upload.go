package decks

import (
	"cmp"
	"errors"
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
	file, err := deckfile.Read(u.Data, func(inFile string) (domain.DeckFormat, error) {
		if u.Game != "" && inFile != "" && inFile != u.Game {
			return nil, domain.Invalid("game",
				"is %s, but the file is for %s", domain.Quote(u.Game), domain.Quote(inFile))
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
	file.Game, file.Name = game.ID(), cmp.Or(name, file.Name)
	return file, nil
}

func (u Upload) fallbackName() domain.Phrase {
	base := u.Filename[strings.LastIndexAny(u.Filename, `/\`)+1:]
	name, _ := deckfile.Name(strings.TrimSuffix(base, path.Ext(base))) // an unfit file name gives none
	return cmp.Or(name, domain.Text("Untitled deck"))
}

// screen passes every text through the upload's screen, and says which one it refused.
func (u Upload) screen(deck domain.Deck) error {
	if u.Screen == nil {
		return nil
	}
	phrases := []domain.Phrase{deck.Name}
	for _, card := range deck.Cards {
		phrases = append(phrases, card.Name, card.Text)
	}
	for _, phrase := range phrases {
		for _, text := range []string{phrase.EN, phrase.PT, phrase.NL} {
			if text == "" {
				continue
			}
			if err := u.Screen(text); err != nil {
				return pointAt(text, err)
			}
		}
	}
	return nil
}

func pointAt(text string, err error) error {
	refusal, ok := errors.AsType[*domain.Refusal](err)
	if !ok {
		return err
	}
	pointed := *refusal
	pointed.Detail += " (in " + domain.Quote(text) + ")"
	return &pointed
}
