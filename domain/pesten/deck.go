package pesten

import (
	"slices"
	"strings"
)

const minSeats = 2

// deck is a kind of pack.
type deck struct {
	pack     []card // without jokers
	ranks    []string
	suits    []suit
	maxSeats int
	// printed is what the cards' own pictures say they do.
	printed map[string]effect
}

var decks = map[string]*deck{
	"52":      frenchDeck(frenchRanks),
	"36":      frenchDeck("6789TJQKA"),
	"32":      frenchDeck("789TJQKA"),
	"colours": colourDeck(),
}

func frenchDeck(ranks string) *deck {
	return &deck{
		pack: everySuit(ranks, frenchSuits), ranks: append(strings.Split(ranks, ""), jokerCode),
		suits: []suit(frenchSuits), maxSeats: 8,
	}
}

func colourDeck() *deck {
	wilds := cardsOf([]string{"WW", "W4"})
	return &deck{
		pack: slices.Concat(everySuit(colourRanks, colourSuits), everySuit(colourRanks[1:], colourSuits),
			slices.Repeat(wilds, 4)),
		ranks: append(strings.Split(colourRanks, ""), codesOf(wilds)...),
		suits: []suit(colourSuits), maxSeats: 10,
		printed: map[string]effect{
			"S":  {Skip: true},
			"R":  {Reverse: true},
			"D":  {Draw: 2},
			"WW": {Wild: true, NameSuit: true},
			"W4": {Wild: true, NameSuit: true, Draw: 4, LastResort: true, NeverStarts: true},
		},
	}
}

func everySuit(ranks, suits string) []card {
	var cards []card
	for _, rank := range ranks {
		for _, letter := range suits {
			cards = append(cards, cardsByCode[string(rank)+string(letter)])
		}
	}
	return cards
}

// has reports whether a key of effects or values is a rank or a card of this deck.
func (d *deck) has(key string) bool {
	return slices.Contains(d.ranks, key) || slices.Contains(d.pack, cardsByCode[key])
}

func (d *deck) takesJokers() bool { return d.has(jokerCode) }

// faceValue is what a rank scores unless the rules say otherwise.
func faceValue(rank string) int {
	switch rank {
	case "A":
		return 1
	case "T", "J", "Q", "K":
		return 10
	case "S", "R", "D":
		return 20
	case jokerCode, "WW", "W4":
		return 50
	}
	return int(rank[0] - '0')
}
