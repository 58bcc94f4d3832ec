package deckfile

import (
	"slices"
	"strings"
)

// line is a line of a list, or a row of a sheet, that holds something.
type line struct {
	number int
	text   string
}

// isMarked reports whether a line is a heading as Markdown writes one. "#1 fan" is none.
func (l line) isMarked() bool {
	return strings.HasPrefix(l.text, "#") && strings.HasPrefix(strings.TrimLeft(l.text, "#"), " ")
}

func (l line) hasBullet() bool { return bullet.MatchString(l.text) }

// countTitles returns how many of a list's first lines are surely no cards, and no headings either: those that are
// marked, or else one that stands above a heading, or above lines that all have bullets.
func (k kinds) countTitles(lines []line, kind string) int {
	marked := slices.IndexFunc(lines, func(l line) bool { return !l.isMarked() || k.namedBy(l.text) != "" })
	if marked != 0 || len(lines) < 3 || k.namedBy(lines[0].text) != "" {
		return max(marked, 0)
	}
	first, second := lines[0], lines[1]
	standsApart := second.number > first.number+1
	isHeading := namesWords(second.text) || kind != "" && k.namedBy(second.text) == kind
	allBullets := !slices.ContainsFunc(lines[1:], func(l line) bool { return !l.hasBullet() })
	if !namesWords(first.text) && (standsApart && isHeading || allBullets && !first.hasBullet()) {
		return 1
	}
	return 0
}

// namesWords reports whether a line is the header of a table of one kind, under any delimiter.
func namesWords(text string) bool {
	_, isTable := findWordsHeader(text)
	return isTable || headerOf([]string{text}).namesWords()
}

// nameAmong returns the first title that can serve as a name.
func nameAmong(titles []line) Texts {
	for _, title := range titles {
		if name, err := Name(strings.Trim(title.text, "#: ")); err == nil && name != nil {
			return name
		}
	}
	return nil
}
