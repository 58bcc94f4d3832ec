package catalogue

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// pluralRule says which form each count takes. It is a table, so that the page can use it without running a formula.
type pluralRule struct {
	forms int
	table [200]byte // larger counts go as the second hundred does
}

func (r *pluralRule) formOf(count int) int {
	count = max(count, -count)
	if count >= len(r.table) {
		count = 100 + count%100
	}
	return int(r.table[count])
}

// cldrRule numbers a language's forms in CLDR's order, leaving out those that only fractions take.
func cldrRule(tag language.Tag) *pluralRule {
	var rule pluralRule
	categories := make([]plural.Form, len(rule.table))
	for count := range categories {
		categories[count] = plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)
	}
	used := slices.DeleteFunc(
		[]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other},
		func(form plural.Form) bool { return !slices.Contains(categories, form) })
	for count, category := range categories {
		rule.table[count] = byte(slices.Index(used, category))
	}
	rule.forms = len(used)
	return &rule
}

var pluralForms = regexp.MustCompile(`^nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([n\d\s%!=<>&|?:()]+?)\s*;?$`)

// statedRule reads a Plural-Forms header, which is how translators' tools write CLDR's rule down.
func statedRule(header string) (*pluralRule, error) {
	unreadable := errors.New(`Plural-Forms cannot be read; write it as "nplurals=2; plural=(n != 1);"`)
	parts := pluralForms.FindStringSubmatch(header)
	if parts == nil {
		return nil, unreadable
	}
	rule := &pluralRule{}
	rule.forms, _ = strconv.Atoi(parts[1]) // one digit
	for count := range rule.table {
		form, ok := evaluate(parts[2], count)
		if !ok {
			return nil, unreadable
		}
		if form >= rule.forms {
			return nil, fmt.Errorf("Plural-Forms gives form %d for %d, but nplurals is %d", form, count, rule.forms)
		}
		rule.table[count] = byte(form)
	}
	return rule, nil
}
