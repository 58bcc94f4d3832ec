package catalogue

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The server's texts are filled by package fmt, and the page's by name.
var (
	fmtVerb = regexp.MustCompile(`%%|%[-+0#]?\d*(?:\.\d+)?(?:\[(\d+)\])?([sdvqf])`)
	named   = regexp.MustCompile(`\{\w+\}`)
	// numberedInC is how translators are used to reordering.
	numberedInC = regexp.MustCompile(`%(\d+)\$([a-z])`)
)

// theCount is how each side writes the number of a plural. A form may leave it out, as "one card" does.
var theCount = []string{"%[1]d", "{n}"}

// Placeholders lists what a text leaves to be filled in, sorted, with each verb's position made explicit.
func Placeholders(text string) []string {
	found := named.FindAllString(text, -1)
	position := 0
	for _, verb := range fmtVerb.FindAllStringSubmatch(text, -1) {
		if verb[0] == "%%" {
			continue
		}
		position++
		if verb[1] != "" {
			position, _ = strconv.Atoi(verb[1]) // one that overflows matches nothing
		}
		found = append(found, fmt.Sprintf("%%[%d]%s", position, verb[2]))
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// checkPlaceholders makes sure that a translation shows all that its English does, and asks for nothing else.
func checkPlaceholders(entry Entry, translation string) error {
	if verb := numberedInC.FindString(translation); verb != "" {
		return faultAt(entry.Line, "write %s as %s", verb, numberedInC.ReplaceAllString(verb, "%[$1]$2"))
	}
	wanted := Placeholders(entry.English)
	if entry.Plural != "" {
		wanted = Placeholders(entry.Plural)
	}
	given := Placeholders(translation)
	if entry.Plural != "" {
		wanted, given = withoutCount(wanted), withoutCount(given)
	}
	if !slices.Equal(wanted, given) {
		return faultAt(entry.Line, "the translation's placeholders are %s, but those of its English are %s",
			describe(given), describe(wanted))
	}
	formatted := fmtVerb.MatchString(entry.English + entry.Plural)
	if formatted && strings.Contains(fmtVerb.ReplaceAllString(translation, ""), "%") {
		return faultAt(entry.Line, "the translation has a %% that is no placeholder; write %%%% for the sign")
	}
	return nil
}

func withoutCount(placeholders []string) []string {
	return slices.DeleteFunc(placeholders, func(p string) bool { return slices.Contains(theCount, p) })
}

func describe(placeholders []string) string {
	if len(placeholders) == 0 {
		return "none"
	}
	return strings.Join(placeholders, " ")
}
