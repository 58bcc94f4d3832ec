package deckfile

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/carteado/carteado/domain"
)

// The members of a card, as exports spell them.
const (
	kindField   = "kind"
	nameField   = "name"
	textField   = "text"
	emojiField  = "emoji"
	effectField = "effect"
	copiesField = "copies"
	noteField   = "note" // the maker's own remarks and numbering, which are not kept
)

var (
	fields = vocabulary(map[string]string{
		kindField:   "kind type category tipo categoria soort categorie kaarttype kaartsoort cardtype",
		nameField:   "name title nome titulo naam titel kaartnaam cardname",
		textField:   "text description texto descricao tekst omschrijving beschrijving kaarttekst cardtext",
		emojiField:  "emoji emojis icon icone icoon",
		effectField: "effect efeito",
		copiesField: "copies count quantity qty copias quantidade qtd qtde aantal exemplaren kopieen",
		noteField: "id note notes comment comments nota notas obs observacao observacoes opmerking " +
			"opmerkingen notitie",
	})
	languages = vocabulary(map[domain.Lang]string{
		domain.English:    "en enus engb english ingles engels",
		domain.Portuguese: "pt ptbr br portuguese portugues portugees brazilianportuguese portuguesbrasil portuguesbr",
		domain.Dutch:      "nl nlnl nlbe dutch holandes neerlandes nederlands",
	})
	fillers = strings.Fields("card carta kaart of de da do van in em het")
)

func vocabulary[Meaning ~string](words map[Meaning]string) map[string]Meaning {
	meanings := map[string]Meaning{}
	for meaning, list := range words {
		for word := range strings.FieldsSeq(list) {
			meanings[word] = meaning
		}
	}
	return meanings
}

// column is what a heading means. Only names and texts have a language.
type column struct {
	field string
	lang  domain.Lang
}

// parseHeading reads headings such as "Tipo de carta", "text_pt_BR", "Naam (Engels)" and a bare "nl".
func parseHeading(heading string) (column, bool) {
	const longest = 100
	if len(heading) > longest {
		return column{}, false
	}
	var field, rest string
	for _, word := range foldWords(heading) {
		if meaning, known := fields[word]; known && field == "" {
			field = meaning
		} else if !slices.Contains(fillers, word) {
			rest += word
		}
	}
	lang, named := languages[rest]
	switch {
	case field == "":
		return column{textField, lang}, named
	case field != nameField && field != textField:
		return column{field: field}, rest == ""
	case rest == "":
		// English is what every reader falls back on, so words of no stated language go there.
		return column{field, domain.English}, true
	}
	return column{field, lang}, named
}

// foldWords splits a text into words without case, accents or punctuation.
func foldWords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
}

func fold(text string) string { return strings.Join(foldWords(text), "") }

// inLang points at one language of a phrase.
func inLang(p *domain.Phrase, lang domain.Lang) *string {
	switch lang {
	case domain.Portuguese:
		return &p.PT
	case domain.Dutch:
		return &p.NL
	}
	return &p.EN
}
