// Package wordfilter refuses players' texts that hold a word from the operator's list.
package wordfilter

import (
	"fmt"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/carteado/carteado/domain"
)

// Filter matches whole words and phrases, whatever their case, accents or width. A nil one allows everything.
type Filter struct {
	phrases map[string]bool
	longest int // in words
}

// Load reads a UTF-8 file with one word or phrase a line, and comments after #. No path gives a nil filter.
func Load(path string) (*Filter, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the word filter: %w; check --word-filter", err)
	}
	if !utf8.Valid(data) {
		return nil, fmt.Errorf("the word filter %s is not UTF-8; save it as that", path)
	}
	f := &Filter{phrases: map[string]bool{}}
	for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		if words := wordsOf(line); len(words) > 0 {
			f.phrases[strings.Join(words, " ")] = true
			f.longest = max(f.longest, len(words))
		}
	}
	return f, nil
}

// Check refuses a text with a listed word, naming the field that it came in.
func (f *Filter) Check(field, text string) error {
	if f == nil {
		return nil
	}
	words := wordsOf(text)
	for start := range words {
		for end := start + 1; end <= min(start+f.longest, len(words)); end++ {
			if phrase := strings.Join(words[start:end], " "); f.phrases[phrase] {
				return domain.Tell(domain.Text("“%s” is not allowed here. Put it another way.").With(phrase),
					domain.BrokenRule.Refuse("word_not_allowed",
						"%s: %s is not allowed here; put it another way", field, domain.Quote(phrase)))
			}
		}
	}
	return nil
}

func wordsOf(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return r
	}, norm.NFKD.String(text))
	separates := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
	return strings.FieldsFunc(cases.Fold().String(bare), separates)
}
