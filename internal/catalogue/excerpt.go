package catalogue

// Excerpt is the part of one language that the web page needs. Its lib/language.js reads it.
type Excerpt struct {
	Texts   map[string]string        `json:"texts"`
	Plurals map[string]PluralExcerpt `json:"plurals"`
}

// PluralExcerpt is a text's forms, with a digit for each count from 0 to 199 that says which it takes.
type PluralExcerpt struct {
	Forms []string `json:"forms"`
	Rule  string   `json:"rule"`
}

// Excerpt returns the translations of some texts.
func (s *Set) Excerpt(lang string, texts []Entry) Excerpt {
	excerpt := Excerpt{Texts: map[string]string{}, Plurals: map[string]PluralExcerpt{}}
	for _, text := range texts {
		key := text.Key()
		translation := s.Text(lang, key, "")
		forms, rule := s.plural(lang, key)
		switch {
		case text.Plural == "" && translation != "":
			excerpt.Texts[key] = translation
		case text.Plural != "" && forms != nil:
			excerpt.Plurals[key] = PluralExcerpt{forms, rule.digits()}
		}
	}
	return excerpt
}

func (r *pluralRule) digits() string {
	digits := make([]byte, len(r.table))
	for count, form := range r.table {
		digits[count] = '0' + form
	}
	return string(digits)
}
