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
	k.given = k.namedBy(word)
	if word != "" && k.given == "" {
		return k, domain.NotOneOf("kind", word, k.ids)
	}
	return k, nil
}

// namedBy returns the kind that a text names, as "Items:" does, or "".
func (k kinds) namedBy(text string) string { return k.byWord[fold(text)] }

// listHeader stands in for the header that a list lacks, whose texts are in one column.
func listHeader(index int) header {
	head := header{headings: make([]string, index+1), columns: make([]column, index+1)}
	head.headings[index], head.columns[index] = textField, column{textField, domain.English}
	return head
}

var bullet = regexp.MustCompile(`^(?:[-*+•◦▪–·]|\d{1,4}[.)])[\s\x{a0}]+(?:\[[ x]\]\s+)?`) // or a number

// What may surround each line of a list, and is dropped if it surrounds them all. One "3. Oktober" keeps its number.
var listMarks = []*regexp.Regexp{
	bullet,
	regexp.MustCompile(`[,;]+$`), // a spreadsheet's empty columns
}

// parseList reads one card a line, commas and all. A first line of headings makes it a table after all.
func parseList(text string, kinds kinds) (File, []row, error) {
	lines, isCut := linesOf(text)
	titles := kinds.countTitles(lines, kinds.given)
	file := File{Deck: Deck{Name: nameAmong(lines[:titles])}}
	lines = lines[titles:]
	if len(lines) == 0 {
		return file, nil, nil
	}
	fromFirst := strings.SplitAfterN(text, "\n", lines[0].number)[lines[0].number-1]
	if head, found := findWordsHeader(fromFirst); found {
		head.row, head.above = lines[0].number, strings.TrimSuffix(text, fromFirst)
		return head.readTable()
	}
	if isCut {
		return File{}, nil, tooManyCards(lines[len(lines)-1].number)
	}
	head := listHeader(0)
	if first := headerOf([]string{lines[0].text}); first.namesWords() {
		head, lines = first, lines[1:]
	}
	var rows []row
	var wrong faults
	for _, part := range kinds.sectionsOf(lines) {
		head.kind = part.kind
		dropMarks(part.texts)
		for i, text := range part.texts {
			if strings.Contains(text, "\t") {
				wrong.add(part.numbers[i], "", columnsInList)
			}
			if next := head.readRow(part.numbers[i], []string{text}); !next.isEmpty() {
				rows = append(rows, next)
			}
		}
	}
	return file, rows, wrong.err()
}

// linesOf leaves out the empty ones, and stops once there are too many for a deck.
func linesOf(text string) (lines []line, isCut bool) {
	number := 0
	for content := range strings.Lines(text) {
		number++
		content = clean(content)
		if strings.Trim(content, delimiters+" ") != "" {
			lines = append(lines, line{number, content})
		}
		if len(lines) > mostRows+maxTitleLines {
			return lines, true
		}
	}
	return lines, false
}

// section is the lines of a list below a heading such as "Stories:".
type section struct {
	kind    string // "" above the first heading
	numbers []int
	texts   []string
}

// sectionsOf takes a kind's name for a heading only where it looks like one, since a card may say "Story" too.
func (k kinds) sectionsOf(lines []line) []section {
	sections := make([]section, 1)
	for i, l := range lines {
		standsOut := i == 0 || l.number > lines[i-1].number+1 || l.isMarked() || strings.HasSuffix(l.text, ":")
		if kind := k.namedBy(l.text); kind != "" && standsOut && !l.hasBullet() {
			sections = append(sections, section{kind: kind})
			continue
		}
		last := &sections[len(sections)-1]
		last.numbers, last.texts = append(last.numbers, l.number), append(last.texts, l.text)
	}
	return sections
}

// findWordsHeader takes the first line for a header if it names several columns, and words among them.
// One that is punctuated like a sentence must be all headings, as "a book, title" is a card.
func findWordsHeader(text string) (header, bool) {
	firstLine, _, _ := strings.Cut(text, "\n")
	for _, delimiter := range []byte(delimiters) {
		head, ok := parseHeader(text, delimiter)
		isSentence := delimiter != '\t' && strings.Contains(firstLine, string(delimiter)+" ")
		if ok && head.width() > 1 && head.namesWords() && (!isSentence || head.isAllKnown()) {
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
