package gamekit

import (
	"slices"
	"strings"
)

// A card is its rank and its suit, such as "QH" or "TS", which the web page knows how to draw.
const (
	// Ranks are from low to high. T is the ten.
	Ranks = "23456789TJQKA"
	// Suits are clubs, diamonds, hearts and spades.
	Suits = "CDHS"
)

// Pack returns a card of each suit for each of some ranks: Pack(Ranks) has 52, and Pack("789TJQKA") has 32.
func Pack(ranks string) (cards []string) {
	for _, suit := range Suits {
		for _, rank := range ranks {
			cards = append(cards, string(rank)+string(suit))
		}
	}
	return cards
}

// Rank returns a card's rank from 2 to 14, the ace high, or 0 for what is no card.
func Rank(card string) int {
	if Suit(card) == "" {
		return 0
	}
	return strings.IndexByte(Ranks, card[0]) + 2
}

// Suit returns a card's suit, or "" for what is no card.
func Suit(card string) string {
	if len(card) != 2 || !strings.Contains(Ranks, card[:1]) || !strings.Contains(Suits, card[1:]) {
		return ""
	}
	return card[1:]
}

var symbols = strings.NewReplacer("T", "10", "C", "♣", "D", "♦", "H", "♥", "S", "♠")

// Symbol writes a card or a suit for a sentence in any language, such as 10♠.
func Symbol(card string) string { return symbols.Replace(card) }

// Without returns a new list that lacks one copy of each of some cards.
func Without(cards []string, gone ...string) []string {
	rest := slices.Clone(cards)
	for _, card := range gone {
		if i := slices.Index(rest, card); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
