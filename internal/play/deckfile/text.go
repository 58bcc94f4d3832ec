package deckfile

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/carteado/carteado/domain"
)

// limit is the most characters of a text, as people count them. Each may take four bytes on average.
type limit int

const (
	nameLimit limit = 80
	textLimit limit = 500
)

var (
	// formulaError is what a spreadsheet saves for a cell such as "- Hello", in the languages that we ship.
	formulaError = regexp.MustCompile(
		`^#((NAME|NOME|NAAM)\?|(REF|VERW|BEZUG|VALUE|VALOR|WAARDE|WERT|ERROR)!|N/[ADB]|NV)$`)

	// A formula may start a cell. It may also follow a semicolon, tab or line break, where a spreadsheet
	// that expects another delimiter starts a new cell.
	unguarded = regexp.MustCompile(`((?:^|[;\t\n])[ "]*)('*[-=+@－＝＋＠])`)
	guarded   = regexp.MustCompile(`((?:^|[;\t\n])[ "]*)'('*[-=+@－＝＋＠])`)
)

// guard puts an apostrophe before what a spreadsheet would run, and unguard takes exactly that one away.
func guard(cell string) string   { return unguarded.ReplaceAllString(cell, "$1'$2") }
func unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }

// Name checks a deck's name that was given apart from its file. A blank one gives nil.
func Name(name string) (Texts, error) {
	name = clean(strings.ToValidUTF8(name, "\ufffd"))
	if wrong := nameLimit.check(name); wrong != nil {
		return nil, domain.Tell(wrong.message, domain.Invalid("name", "%s", wrong.detail))
	}
	if name == "" {
		return nil, nil
	}
	return Texts{domain.English: name}, nil
}

// clean drops the differences that no reader sees: padding, marks of direction, the kind of line end, and how
// accents are composed.
func clean(text string) string {
	if domain.IsBlank(text) {
		return ""
	}
	text = domain.DropDirectionMarks(text)
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
	return norm.NFC.String(strings.ReplaceAll(lineEnds.Replace(text), "\v", "\n"))
}

// check returns what is wrong with a text, or nil.
func (most limit) check(text string) *cause {
	switch {
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return garbled
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		return controlCharacter
	case len(text) > 4*int(most) || len(text) > int(most) && uniseg.GraphemeClusterCount(text) > int(most):
		return tooLong(most)
	case formulaError.MatchString(text):
		return failedFormula(text)
	}
	return nil
}
