package deckfile

import (
	"regexp"
	"strings"
)

const (
	delimiters     = ",;\t|"
	maxTitleLines  = 100
	maxHeaderBytes = 32 << 10 // a spreadsheet may pad the header with its 16,384 empty columns
)

// sepLine is Excel's way to name the delimiter. Excel does not show it as a row.
var sepLine = regexp.MustCompile(`(?i)^"?sep=([\t -~])"?[,;\t ]*\n`)

// parseText reads a table, or a list if the kind is given.
func parseText(text string, kinds kinds) (File, []row, error) {
	candidates := delimiters
	if found := sepLine.FindStringSubmatch(text); found != nil {
		text, candidates = text[len(found[0]):], found[1]+delimiters
	}
	head, found := findHeader(text, candidates)
	switch {
	case found:
		return head.readTable()
	case kinds.given != "":
		return parseList(text, kinds)
	}
	return File{}, nil, fault(1, "", noHeader)
}

func (h header) readTable() (File, []row, error) {
	ignored, err := h.check()
	if err != nil {
		return File{}, nil, err
	}
	rows, err := h.rows()
	return File{Deck: Deck{Name: h.title()}, Ignored: ignored}, rows, err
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
				if head, ok := parseHeader(text[offset:], delimiter); ok && head.namesKinds() {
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
	head := headerOf(cells)
	head.delimiter, head.below = delimiter, text[len(start)-len(rest):]
	return head, true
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
		if next := h.readRow(number, cells); !next.isEmpty() {
			rows = append(rows, next)
		}
		text = rest
	}
	return rows, nil
}
