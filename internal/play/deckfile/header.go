package deckfile

import (
	"cmp"
	"slices"
	"strings"
)

// header is the row that names the columns.
type header struct {
	row      int
	headings []string
	columns  []column // the zero column where a heading means nothing

	// Of a CSV file.
	delimiter    byte
	above, below string

	kind string // of the cards that name none

	// Of a workbook.
	sheet        string // if there are several
	doubtedTitle string // the cell above a list that was taken for its title, and might be a card
}

func headerOf(cells []string) header {
	head := header{columns: make([]column, len(cells))}
	for i, cell := range cells {
		head.headings = append(head.headings, clean(cell))
		if meaning, known := parseHeading(head.headings[i]); known {
			head.columns[i] = meaning
		}
	}
	// "Art" is the kind in German, and in English a column of pictures.
	art := slices.IndexFunc(head.headings, func(heading string) bool { return fold(heading) == "art" })
	if art >= 0 && !head.has(kindField) {
		head.columns[art] = column{field: kindField}
	}
	return head
}

func (h header) has(field string) bool {
	return slices.ContainsFunc(h.columns, func(c column) bool { return c.field == field })
}

// width counts the headings.
func (h header) width() int {
	return len(slices.DeleteFunc(slices.Clone(h.headings), func(heading string) bool { return heading == "" }))
}

// namesKinds reports whether this is the header of a table of cards of any kind.
func (h header) namesKinds() bool { return h.has(kindField) && (h.has(textField) || h.has(nameField)) }

// namesWords reports whether this is the header of a table of one kind. "Polish" alone is more likely a card.
func (h header) namesWords() bool {
	known := 0
	for i, c := range h.columns {
		if c.field == "" || isEverydayPhrase(h.headings[i]) {
			continue
		}
		known++
		if field, _ := cutField(foldWords(h.headings[i])); field == textField || field == nameField {
			return true
		}
	}
	return known > 1 && known == h.width() && h.has(textField)
}

// isEverydayPhrase tells "My name" and "no title" from the headings name_my and "Title (no)".
func isEverydayPhrase(text string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool {
		return slices.Contains(notLanguages, word)
	})
}

// isAllKnown reports whether every heading has a meaning.
func (h header) isAllKnown() bool {
	ignored, _ := h.check()
	return len(ignored) == 0
}

// check refuses two columns of one meaning, and lists the headings that have none.
func (h header) check() (ignored []string, err error) {
	var wrong faults
	for i, meaning := range h.columns {
		switch first := slices.Index(h.columns, meaning); {
		case meaning.field == "" && h.headings[i] != "":
			ignored = append(ignored, shorten(h.label(i)))
		case meaning.field != "" && meaning.field != noteField && first < i:
			wrong.add(h.row, h.label(i), sameColumn(columnLetters(first), h.headings[first]))
		}
	}
	return ignored, wrong.err()
}

// readRow returns no cells for an empty row, or for the header again, as where two files were joined.
func (h header) readRow(number int, cells []string) row {
	next, repeated := row{number: number, kind: h.kind}, 0
	for i, value := range cells {
		value = clean(value)
		switch {
		case value == "":
		case i >= len(h.headings) || h.headings[i] == "":
			// Data tools number their rows in a first column with no heading.
			if i > 0 || strings.Trim(value, "0123456789") != "" {
				next.stray = cmp.Or(next.stray, h.label(i))
			}
		case h.columns[i].field != "" && h.columns[i].field != noteField:
			next.cells = append(next.cells, cell{h.columns[i], h.label(i), unguard(value)})
			if value == h.headings[i] {
				repeated++
			}
		}
	}
	if repeated > 1 && repeated == len(next.cells) {
		next.cells = nil
	}
	next.label = h.labelOf
	return next
}

func (h header) label(index int) string {
	if index < len(h.headings) && h.headings[index] != "" {
		return h.inSheet(h.headings[index])
	}
	return h.inSheet(columnLetters(index))
}

// labelOf returns a field's heading as the file spells it.
func (h header) labelOf(field string) string {
	if i := slices.IndexFunc(h.columns, func(c column) bool { return c.field == field }); i >= 0 {
		return h.label(i)
	}
	return h.inSheet(field)
}

// inSheet puts a sheet's name before a column's, as a formula does.
func (h header) inSheet(column string) string {
	if h.sheet == "" {
		return column
	}
	return h.sheet + "!" + column
}
