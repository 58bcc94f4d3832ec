package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/carteado/carteado/domain"
)

// kinds is a game's kinds of card, with the one that a request gives for cards that name none.
type kinds struct {
	terms
	given string
}

func kindsOf(format domain.DeckFormat, word string) (k kinds, err error) {
	for _, kind := range format {
		k.add(kind.Term)
	}
	k.given = k.byWord[fold(word)]
	if word != "" && k.given == "" {
		return k, domain.NotOneOf("kind", word, k.ids)
	}
	return k, nil
}

// isTitle reports whether a list's first line only says what follows, as "Items:" does.
func (k kinds) isTitle(line, kind string) bool { return kind != "" && k.byWord[fold(line)] == kind }

// listHeader stands in for the header that a list lacks, whose texts are in one column.
func listHeader(index int) header {
	head := header{headings: make([]string, index+1), columns: make([]column, index+1)}
	head.headings[index], head.columns[index] = textField, column{textField, domain.English}
	return head
}

// What may surround each line of a list, and is dropped if it surrounds them all. One "3. Oktober" keeps its number.
var listMarks = []*regexp.Regexp{
	regexp.MustCompile(`^(?:[-*+•◦▪–·]|\d{1,4}[.)])[\s\x{a0}]+(?:\[[ x]\]\s+)?`), // bullets and numbers
	regexp.MustCompile(`[,;]+$`), // a spreadsheet's empty columns
}

// parseList reads one card a line, commas and all. A first line of headings makes it a table after all.
func parseList(text string, kinds kinds) (File, []row, error) {
	var numbers []int
	var lines []string
	number, offset := 0, 0
	for line := range strings.Lines(text) {
		number++
		isFirst := len(lines) == 0
		if head, found := findWordsHeader(text[offset:], isFirst); found {
			head.row = number
			return head.readTable()
		}
		offset += len(line)
		if strings.Trim(clean(line), delimiters+" ") != "" && len(lines) <= mostRows {
			numbers, lines = append(numbers, number), append(lines, clean(line))
		}
	}
	head := listHeader(0)
	if len(lines) > 0 {
		first := headerOf(lines[:1])
		if first.namesWords() {
			head = first
		}
		if first.namesWords() || kinds.isTitle(lines[0], kinds.given) {
			numbers, lines = numbers[1:], lines[1:]
		}
	}
	dropMarks(lines)
	var rows []row
	var wrong faults
	for i, line := range lines {
		if strings.Contains(line, "\t") {
			wrong.add(numbers[i], "", columnsInList)
		}
		if next := head.readRow(numbers[i], []string{line}); !next.isEmpty() {
			rows = append(rows, next)
		}
	}
	return File{}, rows, wrong.err()
}

// findWordsHeader takes the first line for a header if it names several columns, and words among them.
func findWordsHeader(text string, isFirst bool) (header, bool) {
	if !isFirst || strings.HasPrefix(text, "\n") {
		return header{}, false
	}
	for _, delimiter := range []byte(delimiters) {
		if head, ok := parseHeader(text, delimiter); ok && head.width() > 1 && head.namesWords() {
			return head, true
		}
	}
	return header{}, false
}

func dropMarks(lines []string) {
	for _, mark := range listMarks {
		if slices.ContainsFunc(lines, func(line string) bool { return !mark.MatchString(line) }) {
			continue
		}
		for i, line := range lines {
			lines[i] = mark.ReplaceAllString(line, "")
		}
	}
	// A spreadsheet quotes every cell, or those that need it. Other quotation marks are the writer's.
	allQuoted := len(lines) > 1 && !slices.ContainsFunc(lines, func(line string) bool { return unquote(line) == line })
	for i, line := range lines {
		if inside := unquote(line); allQuoted || strings.ContainsAny(inside, `,;"`) {
			lines[i] = inside
		}
	}
}

// unquote returns a line as it is, unless it is one quoted cell.
func unquote(line string) string {
	inside, quoted := strings.CutPrefix(line, `"`)
	cell, rest, wrong := cutQuoted(inside)
	if !quoted || wrong != nil || rest != "" {
		return line
	}
	return cell
}
