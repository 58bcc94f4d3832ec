// Package locale picks the language that a player reads.
package locale

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/carteado/carteado/internal/catalogue"

	"github.com/carteado/carteado/domain"
)

// Preference is what a request says about language. Either part may be empty.
type Preference struct {
	Asked    domain.Lang // by ?locale=
	Accepted domain.Lang // by Accept-Language
}

// With returns the language for a player whose profile has this locale.
func (p Preference) With(profile string) domain.Lang {
	return cmp.Or(p.Asked, Of(profile), p.Accepted, domain.English)
}

// Of returns our language for a locale in any spelling that Canonical takes, or "" if we lack it.
func Of(name string) domain.Lang {
	if name == "" {
		return ""
	}
	tag, script := cutSuffixes(hyphenated(name))
	subtag, _, _ := strings.Cut(tag, "-")
	varieties := varietiesOf(subtag)
	switch len(varieties) {
	case 0:
		return ""
	case 1:
		return domain.Lang(varieties[0].String())
	}
	wanted := language.Make(readings(tag, script)[0])
	_, closest, _ := language.NewMatcher(varieties).Match(wanted)
	return domain.Lang(varieties[closest].String())
}

// varietiesOf lists what we have of a language, such as zh-Hans and zh-Hant.
func varietiesOf(subtag string) (varieties []language.Tag) {
	base, err := language.ParseBase(subtag)
	if err == nil && len(subtag) == 3 { // ger is deu is de
		base, _ = language.Make(subtag).Base()
	}
	for _, tag := range catalogue.Current().Tags() {
		if ours, _, _ := tag.Raw(); ours == base {
			varieties = append(varieties, tag)
		}
	}
	return varieties
}

// Accepted returns the best of our languages in an Accept-Language header, or "". Apps put their platform's name
// for a locale there, so an entry that is no language tag must not spoil the others.
func Accepted(header string) (best domain.Lang) {
	var bestWeight float64
	for entry := range strings.SplitSeq(header, ",") {
		name, parameters, _ := strings.Cut(entry, ";")
		if lang, weight := Of(name), weightOf(parameters); lang != "" && weight > bestWeight {
			best, bestWeight = lang, weight
		}
	}
	return best
}

func weightOf(parameters string) float64 {
	for parameter := range strings.SplitSeq(parameters, ";") {
		key, value, _ := strings.Cut(parameter, "=")
		if strings.EqualFold(strings.TrimSpace(key), "q") {
			weight, _ := strconv.ParseFloat(strings.TrimSpace(value), 64) // a broken one counts as 0
			return weight
		}
	}
	return 1
}
