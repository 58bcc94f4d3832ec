package deckfile

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/carteado/carteado/domain"
)

var (
	// spellings are those that a tag or a dictionary would read otherwise: br is Breton, and en-GB is not en.
	spellings = vocabulary(map[domain.Lang]string{
		domain.English:    "en enus engb",
		domain.Portuguese: "pt ptbr br brazilianportuguese portuguesbrasil portuguesbr",
		domain.Dutch:      "nl nlnl nlbe neerlandes",
	})
	// languageTag is a language with perhaps a script and a region, as its words are joined here.
	languageTag = regexp.MustCompile(`^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$`)
	// notLanguages are tags that, alone in a heading, more likely mean something else.
	notLanguages = strings.Fields("no to is as or so by my am be")
)

// languagesByName knows each living language by its own name, and by its name in each language that we ship.
var languagesByName = sync.OnceValue(func() map[string]domain.Lang {
	namers := []display.Namer{
		display.Self, display.English.Languages(), display.Portuguese.Languages(), display.Dutch.Languages(),
		display.German.Languages(),
	}
	byName := map[string]domain.Lang{}
	for _, base := range display.Supported.BaseLanguages() {
		lang, spelt := spellings[base.String()]
		if !spelt || base.String() == "br" {
			lang = domain.Lang(base.String())
		}
		for _, namer := range namers {
			byName[fold(namer.Name(base))] = lang
		}
	}
	delete(byName, "")
	return byName
})

// languageOf reads the words of a heading that name a language, such as "Deutsch" or "zh", "Hant".
func languageOf(words []string, alone bool) (domain.Lang, bool) {
	joined := strings.Join(words, "")
	if lang, known := spellings[joined]; known {
		return lang, true
	}
	if lang, known := languagesByName()[joined]; known && len(joined) > len("ewe") { // short names are also words
		return lang, true
	}
	written := strings.Join(words, "-")
	tag, err := language.Parse(written)
	if err != nil || !languageTag.MatchString(written) || alone && slices.Contains(notLanguages, written) {
		return "", false
	}
	// Nearly any three letters are the code of some language.
	base, _, _ := tag.Raw()
	living := slices.Contains(display.Supported.BaseLanguages(), base) ||
		slices.Contains(domain.Langs(), domain.Lang(written))
	if !living || alone && len(words[0]) > 2 {
		return "", false
	}
	return domain.Lang(tag.String()), true
}
