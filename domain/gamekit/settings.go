package gamekit

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// Setting is a house rule that a host can change: a whole number, a boolean, or a string that is one of Choices.
type Setting struct {
	Key         string // its member's name in JSON
	Label, Help domain.Phrase
	Min, Max    int // of a number
	Choices     []Choice
}

// Choice is one value of a setting.
type Choice struct {
	Value string
	Label domain.Phrase
}

var (
	saysSetting = domain.TextAs("a house rule and its value", "%s: %s.")
	saysYes     = domain.TextAs("a house rule's value", "yes")
	saysNo      = domain.TextAs("a house rule's value", "no")
	saysRange   = domain.Text("Pick a number from %d to %d.")
)

// values are rules as JSON decodes them, by key.
type values map[string]any

func valuesOf(rules any) (v values, err error) {
	data, err := json.Marshal(rules)
	if err == nil {
		err = json.Unmarshal(data, &v)
	}
	return v, err
}

func (v values) pinned() jsontext.Value {
	data, _ := json.Marshal(v, json.Deterministic(true)) // they came from JSON
	return data
}

func checkSettings(settings []Setting, defaults values) error {
	var keys []string
	for _, setting := range settings {
		keys = append(keys, setting.Key)
	}
	slices.Sort(keys)
	members := slices.Sorted(maps.Keys(defaults))
	if !slices.Equal(keys, members) {
		return fmt.Errorf("its settings are %q, and its rules have the members %q", keys, members)
	}
	for _, setting := range settings {
		if err := setting.check(defaults[setting.Key]); err != nil {
			return fmt.Errorf("the default of %w", err)
		}
	}
	return nil
}

func (s Setting) check(value any) error {
	field := "rules." + s.Key
	switch value := value.(type) {
	case bool:
	case float64:
		if value < float64(s.Min) || value > float64(s.Max) {
			refusal := domain.Invalid(field, "must be from %d to %d", s.Min, s.Max)
			return domain.Tell(saysRange.With(s.Min, s.Max), refusal)
		}
	case string:
		var allowed []string
		for _, choice := range s.Choices {
			allowed = append(allowed, choice.Value)
		}
		if !slices.Contains(allowed, value) {
			return domain.NotOneOf(field, value, allowed)
		}
	default:
		return domain.Invalid(field, "must be a whole number, a boolean or a string")
	}
	return nil
}

func (s Setting) describe(value any, lang domain.Lang) domain.Rule {
	rule := domain.Rule{Key: s.Key, Type: domain.RuleBoolean, Label: s.Label.In(lang), Help: s.Help.In(lang)}
	switch value.(type) {
	case float64:
		rule.Type, rule.Min, rule.Max = domain.RuleInteger, &s.Min, &s.Max
	case string:
		rule.Type = domain.RuleChoice
		for _, choice := range s.Choices {
			rule.Options = append(rule.Options, domain.Option{Value: choice.Value, Label: choice.Label.In(lang)})
		}
	}
	return rule
}

func (s Setting) explain(value any, lang domain.Lang) string {
	text := fmt.Sprint(value)
	switch value := value.(type) {
	case float64:
		text = strconv.Itoa(int(value))
	case bool:
		text = saysNo.In(lang)
		if value {
			text = saysYes.In(lang)
		}
	}
	for _, choice := range s.Choices {
		if choice.Value == value {
			text = choice.Label.In(lang)
		}
	}
	return saysSetting.Format(lang, s.Label.In(lang), text)
}
