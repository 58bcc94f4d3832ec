package deckfile

import (
	"fmt"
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
	// failedFormula is what a spreadsheet saves for a cell such as "- Hello", in the three languages.
	failedFormula = regexp.MustCompile(`^#((NAME|NOME|NAAM)\?|(REF|VERW|VALUE|VALOR|WAARDE|ERROR)!|N/[ADB])$`)

	// A formula may start a cell. It may also follow a semicolon, tab or line break, where a spreadsheet
	// that expects another delimiter starts a new cell.
	unguarded = regexp.MustCompile(`((?:^|[;\t\n])[ "]*)('*[-=+@－＝＋＠])`)
	guarded   = regexp.MustCompile(`((?:^|[;\t\n])[ "]*)'('*[-=+@－＝＋＠])`)
)

// guard puts an apostrophe before what a spreadsheet would run, and unguard takes exactly that one away.
func guard(cell string) string   { return unguarded.ReplaceAllString(cell, "$1'$2") }
func unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }

// Name checks a deck's name that was given apart from its file. A blank one gives the zero phrase.
func Name(name string) (domain.Phrase, error) {
	name = clean(strings.ToValidUTF8(name, "\ufffd"))
	if cause := nameLimit.check(name); cause != "" {
		return domain.Phrase{}, domain.Invalid("name", "%s", cause)
	}
	return domain.Phrase{EN: name}, nil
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

// check returns what is wrong with a text, or "".
func (most limit) check(text string) string {
	switch {
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return "has a character that its encoding lost or garbled; retype it, and " + saveAsUTF8
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		return "has a control character; retype it, and " + saveAsUTF8
	case len(text) > 4*int(most) || len(text) > int(most) && uniseg.GraphemeClusterCount(text) > int(most):
		return fmt.Sprintf("is too long; keep to %d characters and %d bytes", most, 4*most)
	case failedFormula.MatchString(text):
		return fmt.Sprintf(
			"is the spreadsheet's error %s; type an apostrophe before a text that starts with =, + or -", text)
	}
	return ""
}
