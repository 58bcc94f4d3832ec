package deckfile

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// parseJSON reads {"game", "name", "cards"} or a bare list of cards. A card's row is its place in the list.
func parseJSON(text string) (File, []row, error) {
	data := []byte(strings.TrimRight(text, " \n\t"))
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](json.Unmarshal(data, new(jsontext.Value))); ok {
		line := 1 + strings.Count(text[:min(int(syntax.ByteOffset), len(text))], "\n")
		return File{}, nil, fault(0, "", brokenJSON(line, syntax.Err))
	}
	reader := jsonReader{ignored: map[string]bool{}}
	deck, err := reader.readDocument(data)
	if err != nil {
		return File{}, nil, err
	}
	file := File{Game: strings.ToLower(clean(deck.game))}
	file.Name = reader.readName(deck.name)
	var rows []row
	for i, card := range deck.cards[:min(len(deck.cards), mostRows+1)] {
		rows = append(rows, reader.readCard(i+1, card))
	}
	file.Ignored = slices.Sorted(maps.Keys(reader.ignored))
	return file, rows, reader.wrong.err()
}

type jsonReader struct {
	wrong   faults
	ignored map[string]bool // the members that mean nothing to a deck
}

type document struct {
	game  string
	name  any
	cards []jsontext.Value
}

func (jr *jsonReader) readDocument(data jsontext.Value) (deck document, err error) {
	if data.Kind() == '[' {
		err = decodeAt("file", data, &deck.cards)
		return deck, err
	}
	var members map[string]jsontext.Value
	if err := decodeAt("file", data, &members); err != nil {
		return deck, err
	}
	targets := map[string]any{"game": &deck.game, "name": &deck.name, "cards": &deck.cards}
	seen := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		meaning := fold(key)
		if targets[meaning] == nil {
			jr.ignored[shorten(key)] = true
			continue
		}
		if seen[meaning] {
			return deck, fault(0, key, givenTwice)
		}
		seen[meaning] = true
		if err := decodeAt("file."+meaning, members[key], targets[meaning]); err != nil {
			return deck, err
		}
	}
	if !seen["cards"] {
		jr.wrong.add(0, "", noCardList)
	}
	return deck, nil
}

func (jr *jsonReader) readName(value any) (name Texts) {
	cells := jr.readMember(0, nameField, value)
	jr.checkRepeats(0, cells)
	for _, c := range cells {
		jr.wrong.add(0, c.heading, nameLimit.check(c.value))
		name.set(c.lang, c.value)
	}
	return name
}

func (jr *jsonReader) readCard(number int, card jsontext.Value) row {
	next := row{number: number, label: func(field string) string { return field }}
	var members map[string]any
	if err := json.Unmarshal(card, &members); err != nil {
		jr.wrong.add(number, "", notAnObject)
		return next
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		next.cells = append(next.cells, jr.readMember(number, key, members[key])...)
	}
	jr.checkRepeats(number, next.cells)
	return next
}

// readMember turns a member into cells: one, or one per language of {"en": ..., "nl": ...}.
func (jr *jsonReader) readMember(number int, key string, value any) []cell {
	meaning, known := parseHeading(key)
	if !known {
		jr.ignored[shorten(key)] = true
		return nil
	}
	if value == nil || meaning.field == noteField {
		return nil
	}
	var text string
	switch value := value.(type) {
	case string:
		text = clean(value)
	case float64:
		text = strconv.FormatFloat(value, 'f', -1, 64)
	case map[string]any:
		var cells []cell
		for _, lang := range slices.Sorted(maps.Keys(value)) {
			cells = append(cells, jr.readMember(number, key+"."+lang, value[lang])...)
		}
		return cells
	default:
		jr.wrong.add(number, key, notAString)
	}
	if text == "" {
		return nil
	}
	return []cell{{meaning, key, text}}
}

func (jr *jsonReader) checkRepeats(number int, cells []cell) {
	seen := map[column]string{}
	for _, c := range cells {
		if first, repeated := seen[c.column]; repeated {
			jr.wrong.add(number, c.heading, sameMember(first))
		}
		seen[c.column] = c.heading
	}
}

func decodeAt(field string, data jsontext.Value, into any) error {
	return domain.Tell(saysWrongShape, domain.DecodeAt(field, data, into))
}
