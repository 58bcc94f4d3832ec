// Package locale picks the language that a player reads.
package locale

import (
	"cmp"
	"strconv"
	"strings"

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
	name = hyphenated(name)
	if end := strings.IndexAny(name, "-.@#"); end >= 0 {
		name = name[:end]
	}
	switch strings.ToLower(name) {
	case "en", "eng":
		return domain.English
	case "pt", "por":
		return domain.Portuguese
	case "nl", "nld", "dut":
		return domain.Dutch
	}
	return ""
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
