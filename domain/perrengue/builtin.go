package perrengue

import (
	"fmt"
	"sync"

	"github.com/carteado/carteado/domain"
)

// BuiltInDeck returns every revision of the deck that ships with the game. Callers must not change it.
func (Game) BuiltInDeck() []domain.Deck { return builtInRevisions() }

// A card's id is its place in its list, and stored matches hold those ids. So a list may have a typo mended,
// but any other change is a new revision.
var builtInRevisions = sync.OnceValue(func() []domain.Deck {
	deck := domain.Deck{Name: filledIn(says("Everyday disasters"))}
	add := func(kind string, place int, card domain.DeckCard) {
		card.Kind, card.ID = kind, fmt.Sprintf("%c%02d", kind[0], place+1)
		card.Name, card.Text = filledIn(card.Name), filledIn(card.Text)
		deck.Cards = append(deck.Cards, card)
	}
	for i, row := range builtInItems {
		add("item", i, domain.DeckCard{Emoji: row.emoji, Text: row.text})
	}
	for i, text := range builtInStories {
		add("story", i, domain.DeckCard{Text: text})
	}
	for i, row := range builtInPerrengues {
		add("perrengue", i, domain.DeckCard{Card: domain.Card{Effect: row.effect}, Name: row.name, Text: row.text})
	}
	return []domain.Deck{deck}
})

// filledIn is for callers that read a phrase's fields, which since release 1 have held these languages.
func filledIn(p domain.Phrase) domain.Phrase {
	return domain.Says(p.EN, p.In(domain.Portuguese), p.In(domain.Dutch))
}
