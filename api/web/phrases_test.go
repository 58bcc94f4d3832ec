package web

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	phraseTable = regexp.MustCompile(`(?s)= phrases\(\{(.*?)\}\);\n`)
	phrase      = regexp.MustCompile(`\w+: \[` + strings.Repeat(`\s*"([^"]+)",?`, 3) + `\s*\],?`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryTextIsInAllThreeLanguages(t *testing.T) {
	count := 0
	for path, file := range loadFiles(product) {
		for _, table := range phraseTable.FindAllStringSubmatch(string(file.plain), -1) {
			if rest := strings.TrimSpace(phrase.ReplaceAllString(table[1], "")); rest != "" {
				t.Errorf("%s: this is not three texts: %s", path, rest)
			}
			for _, texts := range phrase.FindAllStringSubmatch(table[1], -1) {
				count++
				english, portuguese, dutch := texts[1], texts[2], texts[3]
				want := placeholders(english)
				if !slices.Equal(placeholders(portuguese), want) || !slices.Equal(placeholders(dutch), want) {
					t.Errorf("%s: the translations of %q differ in their placeholders", path, english)
				}
				words := strings.Fields(placeholder.ReplaceAllString(english, ""))
				if len(words) > 2 && (english == portuguese || english == dutch) {
					t.Errorf("%s: %q is not translated", path, english)
				}
			}
		}
	}
	t.Logf("%d texts", count)
	if count == 0 {
		t.Error("found no texts")
	}
}

func TestNoViewHasWordsOfItsOwn(t *testing.T) {
	// Words as an element's first child, or as its label.
	words := regexp.MustCompile(`(\}, |(label|title|placeholder|alt|help)"?: )"[A-Z][a-z]+[^"]*"`)
	comments := regexp.MustCompile(`(?s)/\*.*?\*/`)
	for path, file := range loadFiles(product) {
		if found := words.Find(comments.ReplaceAll(file.plain, nil)); found != nil && strings.HasPrefix(path, "/js/") {
			t.Errorf("%s: put %s in its phrases", path, found)
		}
	}
}
