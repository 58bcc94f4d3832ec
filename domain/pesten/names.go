package pesten

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/carteado/carteado/domain"
)

var says = domain.Text

var suitNames = map[suit]domain.Phrase{
	'C': says("clubs"),
	'D': says("diamonds"),
	'H': says("hearts"),
	'S': says("spades"),
	'R': says("red"),
	'Y': says("yellow"),
	'G': says("green"),
	'B': says("blue"),
}

// rankNames leaves out the ranks that are their own digit.
var rankNames = map[string]domain.Phrase{
	"T":       says("10"),
	"J":       says("jack"),
	"Q":       says("queen"),
	"K":       says("king"),
	"A":       says("ace"),
	"S":       domain.TextAs("a card in a sentence", "skip"),
	"R":       domain.TextAs("a card in a sentence", "reverse"),
	"D":       says("+2"),
	jokerCode: says("joker"),
	"WW":      says("wild"),
	"W4":      says("wild +4"),
}

var (
	namesSuited   = says("the %[1]s of %[2]s")
	namesColoured = says("a %[2]s %[1]s")
	namesSuitless = says("a %s")
	namesCards    = domain.Plural("%d card", "%d cards")
)

func rankName(lang domain.Lang, rank string) string {
	if name, ok := rankNames[rank]; ok {
		return name.In(lang)
	}
	return rank
}

func (c card) name(lang domain.Lang) string {
	rank, suit := rankName(lang, c.rank()), suitNames[c.suit()].In(lang)
	switch {
	case c.suit() == noSuit:
		return namesSuitless.Format(lang, rank)
	case strings.Contains(colourSuits, c.suit().String()):
		return namesColoured.Format(lang, rank, suit)
	}
	return namesSuited.Format(lang, rank, suit)
}

func nameCards(lang domain.Lang, cards []card) string {
	return domain.List(lang, each(cards, func(c card) string { return c.name(lang) }))
}

func countCards(lang domain.Lang, count int) string { return namesCards.Format(lang, count) }

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// prose is a few sentences in one language.
type prose struct {
	lang domain.Lang
	text string
}

func (p *prose) add(sentence domain.Phrase, args ...any) { p.write(sentence.Format(p.lang, args...)) }

func (p *prose) count(sentence domain.Counted, count int, args ...any) {
	p.write(sentence.Format(p.lang, count, args...))
}

func (p *prose) write(sentence string) {
	if p.text != "" {
		p.text += " "
	}
	p.text += sentence
}
