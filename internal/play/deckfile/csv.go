package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	delimiters     = ",;\t|"
	maxTitleLines  = 100
	maxHeaderBytes = 32 << 10 // a spreadsheet may pad the header with its 16,384 empty columns
)

// sepLine is Excel's way to name the delimiter. Excel does not show it as a row.
var sepLine = regexp.MustCompile(`(?i)^"?sep=([\t -~])"?[,;\t ]*\n`)

// header is the row that names the columns.
type header struct {
	row       int
	delimiter byte
	headings  []string
	columns   []column // the zero column where a heading means nothing
	above     string
	below     string
}

func parseCSV(text string) (File, []row, error) {
	candidates := delimiters
	if found := sepLine.FindStringSubmatch(text); found != nil {
		text, candidates = text[len(found[0]):], found[1]+delimiters
	}
	head, found := findHeader(text, candidates)
	if !found {
		return File{}, nil, fault(1, "", noHeader)
	}
	ignored, err := head.check()
	if err != nil {
		return File{}, nil, err
	}
	rows, err := head.rows()
	return File{Deck: Deck{Name: head.title()}, Ignored: ignored}, rows, err
}

// findHeader looks for the first row that names a kind and some words. That settles the delimiter too, which
// counting commas would not: sentences are full of them.
func findHeader(text, candidates string) (header, bool) {
	offset, number, titles := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if strings.Trim(line, candidates+" \n") != "" {
			titles++
			if titles > maxTitleLines {
				break
			}
			for _, delimiter := range []byte(candidates) {
				if head, ok := parseHeader(text[offset:], delimiter); ok {
					head.row, head.above = number, text[:offset]
					return head, true
				}
			}
		}
		offset += len(line)
	}
	return header{}, false
}

func parseHeader(text string, delimiter byte) (header, bool) {
	start := text[:min(len(text), maxHeaderBytes)]
	cells, rest, wrong := cutRecord(start, delimiter)
	if wrong != nil || rest == "" && len(start) < len(text) {
		return header{}, false
	}
	head := header{delimiter: delimiter, below: text[len(start)-len(rest):], columns: make([]column, len(cells))}
	has := map[string]bool{}
	for i, cell := range cells {
		head.headings = append(head.headings, clean(cell))
		if meaning, known := parseHeading(head.headings[i]); known {
			head.columns[i], has[meaning.field] = meaning, true
		}
	}
	// "Art" is the kind in German, and in English a column of pictures.
	art := slices.IndexFunc(head.headings, func(heading string) bool { return fold(heading) == "art" })
	if art >= 0 && !has[kindField] {
		head.columns[art], has[kindField] = column{field: kindField}, true
	}
	return head, has[kindField] && (has[textField] || has[nameField])
}

// check refuses two columns of one meaning, and lists the headings that have none.
func (h header) check() (ignored []string, err error) {
	var wrong faults
	for i, meaning := range h.columns {
		switch first := slices.Index(h.columns, meaning); {
		case meaning.field == "" && h.headings[i] != "":
			ignored = append(ignored, shorten(h.headings[i]))
		case meaning.field != "" && meaning.field != noteField && first < i:
			wrong.add(h.row, h.headings[i], sameColumn(columnLetters(first), h.headings[first]))
		}
	}
	return ignored, wrong.err()
}

// title returns the first line above the header, if it can serve as a name.
func (h header) title() Texts {
	for line := range strings.Lines(h.above) {
		line = strings.Trim(line, string(h.delimiter)+"# \n")
		if cells, _, wrong := cutRecord(line, h.delimiter); wrong == nil && len(cells) == 1 {
			line = cells[0]
		}
		if name, err := Name(line); err == nil && name != nil {
			return name
		}
	}
	return nil
}

func (h header) rows() ([]row, error) {
	var rows []row
	for number, text := h.row+1, h.below; text != "" && len(rows) <= mostRows; number++ {
		cells, rest, wrong := cutRecord(text, h.delimiter)
		if wrong != nil {
			return nil, fault(number, h.label(len(cells)), wrong)
		}
		if next := h.readRow(number, cells); len(next.cells) > 0 || next.stray != "" {
			rows = append(rows, next)
		}
		text = rest
	}
	return rows, nil
}

// readRow returns no cells for an empty row, or for the header again, as where two files were joined.
func (h header) readRow(number int, cells []string) row {
	next, repeated := row{number: number}, 0
	for i, value := range cells {
		value = clean(value)
		switch {
		case value == "":
		case i >= len(h.headings) || h.headings[i] == "":
			// Data tools number their rows in a first column with no heading.
			if i > 0 || strings.Trim(value, "0123456789") != "" {
				next.stray = cmp.Or(next.stray, columnLetters(i))
			}
		case h.columns[i].field != "" && h.columns[i].field != noteField:
			next.cells = append(next.cells, cell{h.columns[i], h.headings[i], unguard(value)})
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
		return h.headings[index]
	}
	return columnLetters(index)
}

// labelOf returns a field's heading as the file spells it.
func (h header) labelOf(field string) string {
	if i := slices.IndexFunc(h.columns, func(c column) bool { return c.field == field }); i >= 0 {
		return h.headings[i]
	}
	return field
}
