package deckfile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/carteado/carteado/domain"
)

// mostRows leaves room for cards that are switched off with 0 copies.
const mostRows = 2 * MaxCards

// plainNumber allows a formatted cell's "2,0" or "2.00E+00", but not "1.000", which is a thousand in Brazil.
var plainNumber = regexp.MustCompile(`^\+?\d+([.,]00?|([.,]\d+)?[eE]\+?\d+)?$`)

// row is one card as a file of either kind gives it.
type row struct {
	number int
	kind   string                    // if no cell names one
	cells  []cell                    // those with a value
	stray  string                    // the first column that has a value but no heading
	label  func(field string) string // the heading to blame for a missing value
}

func (r row) isEmpty() bool { return len(r.cells) == 0 && r.stray == "" }

type cell struct {
	column
	heading, value string
}

func readCards(rows []row, format domain.DeckFormat, kinds kinds) ([]Card, error) {
	var (
		cards []Card
		wrong faults
		size  int
	)
	reader := newCardReader(format, kinds, &wrong)
	for i, r := range rows {
		card, copies := reader.read(r)
		for _, c := range r.cells {
			size += copies * len(c.value)
		}
		if len(cards)+copies > MaxCards || i == mostRows {
			return nil, tooManyCards(r.number)
		}
		cards = append(cards, slices.Repeat([]Card{card}, copies)...)
	}
	switch {
	case len(wrong.flaws) > 0:
		return nil, wrong.err()
	case len(cards) == 0:
		return nil, fault(0, "", noCards)
	case size > MaxBytes:
		return nil, tooLarge(saysOverMiB, "with every copy counted, the texts are over 1 MiB")
	}
	return cards, nil
}

func tooManyCards(row int) error {
	return tooLarge(saysTooMany.With(row, MaxCards), "row "+strconv.Itoa(row)+" takes the deck past 2,000 cards")
}

// terms finds an id by any of the words that people write for it.
type terms struct {
	ids    []string
	byWord map[string]string
}

func (t *terms) add(term domain.Term) {
	if t.byWord == nil {
		t.byWord = map[string]string{}
	}
	t.ids = append(t.ids, term.ID)
	for _, word := range append([]string{term.ID}, term.Synonyms...) {
		t.byWord[fold(word)] = term.ID
	}
}

type cardReader struct {
	kinds   kinds
	effects map[string]terms // by kind
	wrong   *faults
}

func newCardReader(format domain.DeckFormat, kinds kinds, wrong *faults) cardReader {
	reader := cardReader{kinds: kinds, effects: map[string]terms{}, wrong: wrong}
	for _, kind := range format {
		var effects terms
		for _, effect := range kind.Effects {
			effects.add(effect)
		}
		reader.effects[kind.ID] = effects
	}
	return reader
}

func (cr cardReader) read(r row) (card Card, copies int) {
	if r.stray != "" {
		cr.wrong.add(r.number, r.stray, noHeading)
		return card, 0
	}
	copies = 1
	var kind, effect string
	for _, c := range r.cells {
		var wrong *cause
		switch c.field {
		case kindField:
			kind = c.value
		case effectField:
			effect = c.value
		case nameField:
			card.Name.set(c.lang, c.value)
			wrong = nameLimit.check(c.value)
		case textField:
			card.Text.set(c.lang, c.value)
			wrong = textLimit.check(c.value)
		case emojiField:
			card.Emoji, wrong = c.value, checkEmoji(c.value)
		case copiesField:
			copies, wrong = parseCopies(c.value)
		}
		cr.wrong.add(r.number, c.heading, wrong)
	}
	card.Kind = cr.find(r, kindField, cmp.Or(kind, r.kind, cr.kinds.given), cr.kinds.terms)
	if effects := cr.effects[card.Kind]; len(effects.ids) > 0 {
		card.Effect = cr.find(r, effectField, effect, effects)
	} else if card.Kind != "" && fold(effect) != "" {
		cr.wrong.add(r.number, r.label(effectField), needlessEffect(card.Kind, effect))
	}
	// A short card, such as an item, is often given only a name.
	if card.Text == nil {
		card.Text, card.Name = card.Name, nil
	}
	if card.Text == nil {
		cr.wrong.add(r.number, r.label(textField), noText)
	}
	return card, copies
}

func (cr cardReader) find(r row, field, word string, among terms) string {
	id, known := among.byWord[fold(word)]
	if word == "" || !known {
		cr.wrong.add(r.number, r.label(field), notOneOf(word, among.ids))
	}
	return id
}

func checkEmoji(value string) *cause {
	switch {
	case domain.IsOneEmoji(value):
		return nil
	case strings.Trim(value, "?") == "":
		return lostEmoji
	}
	return notOneEmoji(value)
}

func parseCopies(value string) (copies int, wrong *cause) {
	digits := width.Fold.String(value) // an East Asian keyboard types ２
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err == nil && plainNumber.MatchString(digits) && number <= MaxCards && number == math.Trunc(number) {
		return int(number), nil
	}
	return 1, notCopies(value)
}
