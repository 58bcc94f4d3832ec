package web

import (
	"regexp"
	"strings"
	"testing"
)

func TestNoViewHasWordsOfItsOwn(t *testing.T) {
	// Words as an element's first child, or as its label.
	words := regexp.MustCompile(`(\}, |(label|title|placeholder|alt|help)"?: )"[A-Z][a-z]+[^"]*"`)
	elsewhere := regexp.MustCompile(`(?s)/\*.*?\*/|= phrases\(\{.*?\}\);`)
	for path, file := range loadFiles(product, nil) {
		if found := words.Find(elsewhere.ReplaceAll(file.plain, nil)); found != nil && strings.HasPrefix(path, "/js/") {
			t.Errorf("%s: put %s in its phrases", path, found)
		}
	}
}
