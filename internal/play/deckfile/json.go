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
		return File{}, nil, fault(0, "", "is not valid JSON at line %d: %v", line, syntax.Err)
	}
	var document struct {
		Game  string           `json:"game,case:ignore"`
		Name  any              `json:"name,case:ignore"`
		Cards []jsontext.Value `json:"cards,case:ignore"`
	}
	var into any = &document
	if jsontext.Value(data).Kind() == '[' {
		into = &document.Cards
	}
	if err := domain.DecodeAt("file", data, into); err != nil {
		return File{}, nil, err
	}
	var wrong faults
	file := File{Game: strings.ToLower(clean(document.Game))}
	names := readMember(&wrong, 0, nameField, document.Name)
	checkRepeats(&wrong, 0, names)
	for _, name := range names {
		if cause := nameLimit.check(name.value); cause != "" {
			wrong.add(0, name.heading, "%s", cause)
		}
		*inLang(&file.Name, name.lang) = name.value
	}
	var rows []row
	for i, card := range document.Cards[:min(len(document.Cards), mostRows+1)] {
		rows = append(rows, readObject(&wrong, i+1, card))
	}
	return file, rows, wrong.err()
}

func readObject(wrong *faults, number int, card jsontext.Value) row {
	next := row{number: number, label: func(field string) string { return field }}
	var members map[string]any
	if err := json.Unmarshal(card, &members); err != nil {
		wrong.add(number, "", `must be an object, such as {"kind": "...", "text": "..."}`)
		return next
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		next.cells = append(next.cells, readMember(wrong, number, key, members[key])...)
	}
	checkRepeats(wrong, number, next.cells)
	return next
}

// readMember turns a member into cells: one, or one per language of {"en": ..., "nl": ...}.
func readMember(wrong *faults, number int, key string, value any) []cell {
	meaning, known := parseHeading(key)
	if !known {
		wrong.add(number, key,
			"is not known; a card has kind, text, name, emoji, effect, copies and note, in en, pt-BR or nl")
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
			cells = append(cells, readMember(wrong, number, key+"."+lang, value[lang])...)
		}
		return cells
	default:
		wrong.add(number, key, "must be a string")
	}
	if text == "" {
		return nil
	}
	return []cell{{meaning, key, text}}
}

func checkRepeats(wrong *faults, number int, cells []cell) {
	seen := map[column]string{}
	for _, c := range cells {
		if first, repeated := seen[c.column]; repeated {
			wrong.add(number, c.heading, "means the same as %s; remove one", domain.Quote(first))
		}
		seen[c.column] = c.heading
	}
}
