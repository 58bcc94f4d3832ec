// Package locale picks the language that a player reads.
package locale

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"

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

// Of returns our language for a tag, or "" if we lack it.
func Of(tag string) domain.Lang {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	switch strings.ToLower(tag) {
	case "en":
		return domain.English
	case "pt":
		return domain.Portuguese
	case "nl":
		return domain.Dutch
	}
	return ""
}

// Accepted returns the best of our languages in an Accept-Language header, or "".
func Accepted(header string) domain.Lang {
	const longestHeader = 256
	if header == "" || len(header) > longestHeader {
		return ""
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // a broken header only means no preference
	for _, tag := range tags {
		if lang := Of(tag.String()); lang != "" {
			return lang
		}
	}
	return ""
}

// Canonical checks a request's tag and gives its standard spelling: pt_br is pt-BR. An empty tag stays empty.
func Canonical(tag string) (string, error) {
	const longestTag = 64
	tag = strings.TrimSpace(tag)
	if tag == "" {
		return "", nil
	}
	parsed, err := language.Parse(tag)
	if err != nil || len(tag) > longestTag {
		return "", domain.Invalid("locale", "%s is no language tag; use one such as en, pt-BR or nl", domain.Quote(tag))
	}
	return parsed.String(), nil
}
