package extract

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/carteado/carteado/internal/catalogue"
)

const (
	jsString  = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`
	jsComment = `//.*|/\*(?s:.*?)\*/`
)

var (
	// phraseTable is a call of the page's phrases(), whose braces may stand only in its strings.
	phraseTable = regexp.MustCompile(`=\s*phrases\(\{((?:` + jsString + `|` + jsComment + `|[^"'{}])*)\}\)`)
	// phrase is `key: "text"`, `key: ["one", "other"]` or `key: textAs("context", "text")`.
	phrase = regexp.MustCompile(jsComment + `|(?:` + jsString + `|\w+)\s*:\s*(\[|textAs\()?\s*(` + jsString + `)` +
		`(?:\s*,\s*(` + jsString + `)\s*,?\s*[\])])?`)
	jsEscape = regexp.MustCompile(`\\.|"`)
)

// JavaScript finds the texts of a module of the page.
func JavaScript(source string) []catalogue.Entry {
	var texts []catalogue.Entry
	for _, table := range phraseTable.FindAllStringSubmatch(source, -1) {
		for _, parts := range phrase.FindAllStringSubmatch(table[1], -1) {
			opening, first, second := parts[1], unquoteJS(parts[2]), unquoteJS(parts[3])
			switch {
			case first == "": // a comment
			case opening == "textAs(":
				texts = append(texts, catalogue.Entry{Context: first, English: second})
			default:
				texts = append(texts, catalogue.Entry{English: first, Plural: second})
			}
		}
	}
	return texts
}

// unquoteJS reads a string in either kind of quotes. Go's escapes are the same, but for those of the quotes.
func unquoteJS(literal string) string {
	if literal == "" {
		return ""
	}
	inside := jsEscape.ReplaceAllStringFunc(literal[1:len(literal)-1], func(escape string) string {
		if strings.HasSuffix(escape, `"`) {
			return `\"`
		}
		return strings.Replace(escape, `\'`, "'", 1)
	})
	text, _ := strconv.Unquote(`"` + inside + `"`)
	return text
}
