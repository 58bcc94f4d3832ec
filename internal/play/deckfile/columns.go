package deckfile

import (
	"cmp"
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
		kindField: "kind type category tipo categoria soort categorie kaarttype kaartsoort cardtype " +
			"typ kartentyp kartenart kategorie",
		nameField: "name title nome titulo naam titel kaartnaam cardname kartenname",
		textField: "text description texto descricao tekst omschrijving beschrijving kaarttekst cardtext " +
			"beschreibung kartentext",
		emojiField:  "emoji emojis icon icone icoon",
		effectField: "effect efeito effekt wirkung",
		copiesField: "copies count quantity qty copias quantidade qtd qtde aantal exemplaren kopieen anzahl kopien",
		noteField: "id note notes comment comments nota notas obs observacao observacoes opmerking " +
			"opmerkingen notitie notiz notizen kommentar bemerkung",
	})
	fillers = strings.Fields("card carta kaart of de da do van in em het karte der auf")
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
	field, rest := cutField(foldWords(heading))
	isFiller := func(word string) bool { return slices.Contains(fillers, word) }
	meaningful := slices.DeleteFunc(slices.Clone(rest), isFiller)
	if field != "" && field != nameField && field != textField {
		return column{field: field}, len(meaningful) == 0
	}
	// "de" is German in text_de, and a filler in "Texto de carta".
	for _, words := range [][]string{rest, meaningful} {
		if lang, named := languageOf(words, field == ""); named {
			return column{cmp.Or(field, textField), lang}, true
		}
	}
	// English is what every reader falls back on, so words of no stated language go there.
	return column{field, domain.English}, field != "" && len(meaningful) == 0
}

// cutField takes the first word that names a field out of a heading's words.
func cutField(words []string) (field string, rest []string) {
	for i, word := range words {
		if field, known := fields[word]; known {
			return field, slices.Delete(words, i, i+1)
		}
	}
	return "", words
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
