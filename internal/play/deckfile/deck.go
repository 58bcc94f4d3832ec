package deckfile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// Deck is a set of cards as a person wrote it.
type Deck struct {
	Name  Texts
	Cards []Card
}

// Card is a card with its words in every language that its maker gave.
type Card struct {
	domain.Card
	Name  Texts
	Text  Texts
	Emoji string
}

// Face returns what the card says in a language.
func (c Card) Face(lang domain.Lang) domain.Face {
	return domain.Face{Name: c.Name.In(lang), Text: c.Text.In(lang), Emoji: c.Emoji}
}

func (c Card) sameAs(other Card) bool {
	return c.Kind == other.Kind && c.Effect == other.Effect && c.Emoji == other.Emoji &&
		maps.Equal(c.Name, other.Name) && maps.Equal(c.Text, other.Text)
}

// Translated spells a game's own deck out in every language that has a catalogue.
func Translated(deck domain.Deck) Deck {
	cards := make([]Card, len(deck.Cards))
	for i, card := range deck.Cards {
		cards[i] = Card{Card: card.Card, Name: TextsOf(card.Name), Text: TextsOf(card.Text), Emoji: card.Emoji}
	}
	return Deck{Name: TextsOf(deck.Name), Cards: cards}
}

// Texts is a person's words by language, in any language. Unlike a phrase, it is never looked up in a catalogue.
type Texts map[domain.Lang]string

// TextsOf returns a phrase in each language that it is translated into.
func TextsOf(phrase domain.Phrase) (texts Texts) {
	english := phrase.In(domain.English)
	for _, lang := range domain.Langs() {
		text := phrase.In(lang)
		if text != "" && (text != english || lang == domain.English) {
			texts.set(lang, text)
		}
	}
	return texts
}

func (t *Texts) set(lang domain.Lang, text string) {
	if *t == nil {
		*t = Texts{}
	}
	(*t)[lang] = text
}

// In returns the text in a language, or else in another variety of it, or in English, or in any.
func (t Texts) In(lang domain.Lang) string {
	if text := cmp.Or(t[lang], t[domain.Lang(lang.Base())]); text != "" || len(t) == 0 {
		return text
	}
	langs := t.Langs()
	kindred := slices.IndexFunc(langs, func(other domain.Lang) bool { return other.Base() == lang.Base() })
	return t[langs[max(kindred, 0)]]
}

// Or returns the texts, or others if there are none.
func (t Texts) Or(others Texts) Texts {
	if len(t) == 0 {
		return others
	}
	return t
}

// firstLangs lead as they did in release 1, since a deck's export is also what its digest is made of.
var firstLangs = []domain.Lang{domain.English, domain.Portuguese, domain.Dutch}

// Langs lists the languages that there is a text in, English first.
func (t Texts) Langs() []domain.Lang {
	rank := func(lang domain.Lang) int { return slices.Index(append(firstLangs, lang), lang) }
	return slices.SortedFunc(maps.Keys(t), func(a, b domain.Lang) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b))
	})
}

// JSON writes the texts as an object, in the order of their languages.
func (t Texts) JSON() []byte {
	object := []byte("{")
	for i, lang := range t.Langs() {
		if i > 0 {
			object = append(object, ',')
		}
		text, _ := json.Marshal(t[lang]) // only invalid UTF-8 fails, and no deck holds any
		object = append(object, `"`+lang+`":`...)
		object = append(object, text...)
	}
	return append(object, '}')
}
