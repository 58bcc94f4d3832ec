package locale

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/carteado/carteado/domain"
)

const (
	longestTag  = 64
	longestName = 512 // a phone appends each regional preference that its owner has set
)

var (
	// parts finds the language, script, region and all else. Android's resources put an r before a region.
	parts = regexp.MustCompile(`(?i)^([a-z]{2,3})(?:-([a-z]{4}))?(?:-r?([a-z]{2}|\d{3}))?(-[a-z\d-]*)?$`)
	// scriptInJava finds the script in what follows the # of zh_CN_#Hans.
	scriptInJava = regexp.MustCompile(`^[A-Za-z]{4}\b`)

	posixScripts = map[string]string{"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
	// noPreference are the names of a system whose language was never chosen.
	noPreference = []string{"", "c", "posix", "base"}
)

// Canonical gives the BCP 47 tag for what iOS, Android, Java or POSIX calls a locale: pt_BR.UTF-8 is pt-BR.
// A name that states no language, such as C, gives "".
func Canonical(name string) (string, error) {
	tag, script := cutSuffixes(hyphenated(name))
	if slices.Contains(noPreference, strings.ToLower(tag)) {
		return "", nil
	}
	if len(name) <= longestName {
		for _, reading := range readings(tag, script) {
			if parsed, err := language.Parse(reading); err == nil && len(parsed.String()) <= longestTag {
				return parsed.String(), nil
			}
		}
	}
	return "", domain.Invalid("locale", "%s is no language tag; use one such as en, pt-BR or nl", domain.Quote(name))
}

// hyphenated gives every spelling the separator of BCP 47. Android's b+sr+Latn loses its plus signs in a query.
func hyphenated(name string) string {
	name = strings.TrimSpace(name)
	if strings.HasPrefix(name, "b+") || strings.HasPrefix(name, "b ") {
		return strings.NewReplacer("+", "-", " ", "-").Replace(name[len("b+"):])
	}
	return strings.ReplaceAll(name, "_", "-")
}

// cutSuffixes drops an encoding and the settings after @ or #, and returns the script if those name one.
func cutSuffixes(name string) (tag, script string) {
	name, modifier, _ := strings.Cut(name, "@")
	name, extensions, _ := strings.Cut(name, "#")
	tag, _, _ = strings.Cut(name, ".")
	return strings.TrimRight(tag, "-"), cmp.Or(scriptInJava.FindString(extensions), posixScripts[modifier])
}

// readings lists a tag from whole to its bare language, since platforms have variants and regions of their own.
func readings(tag, script string) []string {
	found := parts.FindStringSubmatch(tag)
	if found == nil {
		return []string{tag}
	}
	lang, region, rest := found[1], found[3], found[4]
	subtags := []string{lang, cmp.Or(found[2], script), region}
	core := strings.Join(slices.DeleteFunc(subtags, func(subtag string) bool { return subtag == "" }), "-")
	return []string{core + rest, core, lang}
}
