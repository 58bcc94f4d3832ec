package deckfile

import (
	"strings"
)

// cutRecord takes one row off a CSV text. On an error, the faulty cell is the one after those returned.
//
// encoding/csv does not serve here. Strict, it refuses a typed 5" nail; lazy, it lets an unclosed quote
// swallow the rows below; and it hides empty rows, which count in the row numbers that a spreadsheet shows.
func cutRecord(text string, delimiter byte) (cells []string, rest string, wrong *cause) {
	ends, padding := string(delimiter)+"\n", " \u00a0"
	if delimiter != '\t' {
		padding += "\t"
	}
	for {
		var cell string
		if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, padding), `"`); quoted {
			cell, text, wrong = cutQuoted(inside)
			if wrong != nil {
				return cells, "", wrong
			}
			text = strings.TrimLeft(text, padding)
			if text != "" && !strings.Contains(ends, text[:1]) {
				return cells, "", afterQuote
			}
		} else if end := strings.IndexAny(text, ends); end >= 0 {
			cell, text = text[:end], text[end:]
		} else {
			cell, text = text, ""
		}
		cells = append(cells, cell)
		if text == "" || text[0] == '\n' {
			return cells, strings.TrimPrefix(text, "\n"), nil
		}
		text = text[1:]
	}
}

// cutQuoted takes a cell off a text that starts just inside its opening quote.
func cutQuoted(text string) (cell, rest string, wrong *cause) {
	for end := 0; ; end += len(`""`) {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			return "", "", openQuote
		}
		end += next
		if !strings.HasPrefix(text[end:], `""`) {
			return strings.ReplaceAll(text[:end], `""`, `"`), text[end+1:], nil
		}
	}
}

// columnLetters names a column as a spreadsheet does: A, B, ... Z, AA.
func columnLetters(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return columnLetters(index/26-1) + letter
}
