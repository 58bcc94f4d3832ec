package pesten

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/domain"
)

// card indexes faces. Events hold its code, so a new numbering only needs a new snapshotFormat.
type card uint8

// suit is the letter of a suit or a colour.
type suit byte

const (
	noCard card = 0
	noSuit suit = 0

	jokerCode     = "JK"
	frenchRanks   = "23456789TJQKA"
	frenchSuits   = "CDHS"
	colourRanks   = "0123456789SRD"
	colourSuits   = "RYGB"
	distinctCards = 1 + 52 + 52 + 3 // noCard, the suits, the colours, and the cards without either
)

// face is what is printed on a card. A card without a suit is a rank of its own.
type face struct {
	code, rank string
	suit       suit
}

var faces, cardsByCode = printCards()

func printCards() (faces [distinctCards]face, byCode map[string]card) {
	byCode = map[string]card{}
	add := func(f face) {
		c := card(len(byCode) + 1)
		faces[c], byCode[f.code] = f, c
	}
	for _, family := range [][2]string{{frenchRanks, frenchSuits}, {colourRanks, colourSuits}} {
		for _, rank := range family[0] {
			for _, letter := range family[1] {
				add(face{code: string(rank) + string(letter), rank: string(rank), suit: suit(letter)})
			}
		}
	}
	for _, code := range []string{jokerCode, "WW", "W4"} {
		add(face{code: code, rank: code})
	}
	return faces, byCode
}

func (c card) String() string { return faces[c].code }
func (c card) rank() string   { return faces[c].rank }
func (c card) suit() suit     { return faces[c].suit }

func (c card) sharesSuit(other card) bool { return c.suit() != noSuit && c.suit() == other.suit() }

func (c card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c card) AppendText(text []byte) ([]byte, error) { return append(text, c.String()...), nil }

func (c *card) UnmarshalText(text []byte) error {
	*c = cardsByCode[string(text)]
	if *c == noCard {
		*c = cardsByCode[tidy(string(text))]
	}
	if *c == noCard {
		return fmt.Errorf("%s is no card; write its rank and suit, as in 7H, TS or JK", domain.Quote(string(text)))
	}
	return nil
}

func (s suit) String() string { return string(rune(s)) }

func (s suit) MarshalText() ([]byte, error) { return []byte{byte(s)}, nil }

func (s *suit) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	for known, name := range suitNames {
		if strings.EqualFold(typed, known.String()) || strings.EqualFold(typed, name.EN) {
			*s = known
			return nil
		}
	}
	return fmt.Errorf("%s is no suit; use C, D, H or S, or for colours R, Y, G or B", domain.Quote(typed))
}

// tidy turns a card or a rank as people type it into its code.
func tidy(typed string) string {
	code := strings.ToUpper(strings.TrimSpace(typed))
	if rest, ok := strings.CutPrefix(code, "10"); ok {
		return "T" + rest
	}
	return code
}

func codesOf(cards []card) []string { return each(cards, card.String) }

func cardsOf(codes []string) []card {
	return each(codes, func(code string) card { return cardsByCode[code] })
}

// without returns a new list that lacks the first copy of a card.
func without(cards []card, gone card) []card {
	rest := make([]card, 0, len(cards))
	for i, c := range cards {
		if c == gone {
			return append(rest, cards[i+1:]...)
		}
		rest = append(rest, c)
	}
	return rest
}

// withoutAll is without for several cards.
func withoutAll(cards, gone []card) []card {
	for _, c := range gone {
		cards = without(cards, c)
	}
	return cards
}
