package domain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/carteado/carteado/internal/catalogue"
)

// Lang is a language that players read, as a BCP 47 tag.
type Lang string

// The languages that a Phrase can hold by itself. Catalogues bring these and all others.
const (
	English    Lang = "en"
	Portuguese Lang = "pt-BR"
	Dutch      Lang = "nl"
)

// Langs lists every language that has a catalogue, the fallback first.
func Langs() []Lang {
	var langs []Lang
	for _, tag := range catalogue.Current().Tags() {
		langs = append(langs, Lang(tag.String()))
	}
	return langs
}

// Base returns the language without its script or region: pt for pt-BR.
func (lang Lang) Base() string {
	base, _, _ := strings.Cut(string(lang), "-")
	return base
}

// Phrase is a text of the program's. It needs only its English, by which catalogues give the other languages.
type Phrase struct {
	EN string `json:"en,omitempty"`
	PT string `json:"pt-BR,omitempty"`
	NL string `json:"nl,omitempty"`
}

// Text returns a phrase from its English.
func Text(english string) Phrase { return Phrase{EN: english} }

// TextAs is Text for words that have several meanings. The context tells a translator which one this is.
func TextAs(context, english string) Phrase { return Phrase{EN: catalogue.Key(context, english)} }

// Says returns a phrase that brings its own Brazilian Portuguese and Dutch.
func Says(en, pt, nl string) Phrase { return Phrase{EN: en, PT: pt, NL: nl} }

// In returns the text in a language, or else in the first language that has one.
func (p Phrase) In(lang Lang) string {
	var own string
	switch lang.Base() {
	case "pt":
		own = p.PT
	case "nl":
		own = p.NL
	}
	if translation := catalogue.Current().Text(string(lang), p.EN, own); translation != "" {
		return translation
	}
	return cmp.Or(catalogue.EnglishOf(p.EN), p.PT, p.NL)
}

// Format fills the phrase's fmt verbs.
func (p Phrase) Format(lang Lang, args ...any) string {
	text := p.In(lang)
	if len(args) == 0 && !strings.Contains(p.EN+p.PT+p.NL, "%") {
		return text // a % in its translation is a sign
	}
	return fmt.Sprintf(text, args...)
}

// Counted is a text whose form follows a number. Languages differ in how many forms they have.
type Counted struct{ one, other string }

// Plural returns a counted text from its two English forms. The count is its first argument, and a form may leave
// that out: Plural("one card for %[2]s", "%d cards for %s").
func Plural(one, other string) Counted { return Counted{one, other} }

// Format fills the verbs of the form that the count takes.
func (c Counted) Format(lang Lang, count int, args ...any) string {
	english := c.other
	if count == 1 {
		english = c.one
	}
	form := cmp.Or(catalogue.Current().Plural(string(lang), c.one, count), english)
	if strings.Count(form, "%") == 2*strings.Count(form, "%%") { // no verb takes the count
		return strings.ReplaceAll(form, "%%", "%")
	}
	return fmt.Sprintf(form, append([]any{count}, args...)...)
}
