package deckfile

import (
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
	cells  []cell                    // those with a value
	stray  string                    // the first column that has a value but no heading
	label  func(field string) string // the heading to blame for a missing value
}

type cell struct {
	column
	heading, value string
}

func readCards(rows []row, format domain.DeckFormat) ([]domain.DeckCard, error) {
	var (
		cards []domain.DeckCard
		wrong faults
		size  int
	)
	reader := newCardReader(format, &wrong)
	for i, r := range rows {
		card, copies := reader.read(r)
		for _, c := range r.cells {
			size += copies * len(c.value)
		}
		if len(cards)+copies > MaxCards || i == mostRows {
			return nil, tooLarge("row " + strconv.Itoa(r.number) + " takes the deck past 2,000 cards")
		}
		cards = append(cards, slices.Repeat([]domain.DeckCard{card}, copies)...)
	}
	switch {
	case len(wrong.flaws) > 0:
		return nil, wrong.err()
	case len(cards) == 0:
		return nil, fault(0, "", "has no cards; add at least one")
	case size > MaxBytes:
		return nil, tooLarge("with every copy counted, the texts are over 1 MiB")
	}
	return cards, nil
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
	kinds   terms
	effects map[string]terms // by kind
	wrong   *faults
}

func newCardReader(format domain.DeckFormat, wrong *faults) cardReader {
	reader := cardReader{effects: map[string]terms{}, wrong: wrong}
	for _, kind := range format {
		reader.kinds.add(kind.Term)
		var effects terms
		for _, effect := range kind.Effects {
			effects.add(effect)
		}
		reader.effects[kind.ID] = effects
	}
	return reader
}

func (cr cardReader) read(r row) (card domain.DeckCard, copies int) {
	if r.stray != "" {
		cr.wrong.add(r.number, r.stray,
			"has a value but no heading; name the column, or put quotes around a text that holds the delimiter")
		return card, 0
	}
	copies = 1
	var kind, effect string
	for _, c := range r.cells {
		var cause string
		switch c.field {
		case kindField:
			kind = c.value
		case effectField:
			effect = c.value
		case nameField:
			*inLang(&card.Name, c.lang), cause = c.value, nameLimit.check(c.value)
		case textField:
			*inLang(&card.Text, c.lang), cause = c.value, textLimit.check(c.value)
		case emojiField:
			card.Emoji, cause = c.value, checkEmoji(c.value)
		case copiesField:
			copies, cause = parseCopies(c.value)
		}
		if cause != "" {
			cr.wrong.add(r.number, c.heading, "%s", cause)
		}
	}
	card.Kind = cr.find(r, kindField, kind, cr.kinds)
	if effects := cr.effects[card.Kind]; len(effects.ids) > 0 {
		card.Effect = cr.find(r, effectField, effect, effects)
	} else if card.Kind != "" && fold(effect) != "" {
		cr.wrong.add(r.number, r.label(effectField), "%s cards have no effect, but this has %s; empty the cell",
			card.Kind, domain.Quote(effect))
	}
	// A short card, such as an item, is often given only a name.
	if card.Text == (domain.Phrase{}) {
		card.Text, card.Name = card.Name, domain.Phrase{}
	}
	if card.Text == (domain.Phrase{}) {
		cr.wrong.add(r.number, r.label(textField), "is empty; write the card's text, or remove the row")
	}
	return card, copies
}

func (cr cardReader) find(r row, field, word string, among terms) string {
	id, known := among.byWord[fold(word)]
	if word == "" {
		cr.wrong.add(r.number, r.label(field), "is empty; use one of %s", strings.Join(among.ids, ", "))
	} else if !known {
		cr.wrong.add(r.number, r.label(field), "%s is unknown; use one of %s",
			domain.Quote(word), strings.Join(among.ids, ", "))
	}
	return id
}

func checkEmoji(value string) (cause string) {
	switch {
	case domain.IsOneEmoji(value):
		return ""
	case strings.Trim(value, "?") == "":
		return "has question marks where the file's encoding lost an emoji; " + saveAsUTF8
	}
	return domain.Quote(value) + " is not one emoji; give one, or leave the cell empty"
}

func parseCopies(value string) (copies int, cause string) {
	digits := width.Fold.String(value) // an East Asian keyboard types ２
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err == nil && plainNumber.MatchString(digits) && number <= MaxCards && number == math.Trunc(number) {
		return int(number), ""
	}
	return 1, domain.Quote(value) + " is not a number of copies; write a whole number from 0 to 2000"
}
