// Package catalogue holds the translations of all that players read, from gettext files: those in shipped/, a
// studio's and an operator's. It opens no file itself, so the domain may use it. See docs/languages.md.
package catalogue

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Catalogue is one file's translations.
type Catalogue struct {
	tag     language.Tag
	shipped bool
	rule    *pluralRule
	texts   map[string]string
	plurals map[string][]string
	file    string
	entries []Entry // those that are translated
}

// Parse reads a PO file that is named after its language, as pt_BR.po is. An error gives the file and the line.
func Parse(file, text string) (*Catalogue, error) {
	tag, err := tagOf(file)
	if err != nil {
		return nil, err
	}
	c := &Catalogue{
		tag: tag, file: file, rule: cldrRule(tag), texts: map[string]string{}, plurals: map[string][]string{},
	}
	if err := c.read(text); err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	return c, nil
}

func tagOf(file string) (language.Tag, error) {
	tag, err := language.Parse(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	if err != nil || tag == language.Und {
		return tag, fmt.Errorf("%s: a catalogue is named after its language, as de.po or pt-BR.po", file)
	}
	return tag, nil
}

func (c *Catalogue) read(text string) error {
	entries, err := ReadEntries(text)
	if err != nil {
		return err
	}
	lines := map[string]int{}
	for i, entry := range entries {
		if first, repeated := lines[entry.Key()]; repeated {
			return faultAt(entry.Line, "this text is also at line %d; remove one", first)
		}
		lines[entry.Key()] = entry.Line
		switch {
		case entry.Key() != "":
			err = c.add(entry)
		case i == 0:
			err = c.readHeader(entry)
		default:
			err = faultAt(entry.Line, "an empty msgid is the header, which must come first")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Catalogue) readHeader(header Entry) (err error) {
	for line := range strings.Lines(header.Forms[0]) {
		name, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case name == "Language" && value != "" && !sameLanguage(language.Make(value), c.tag):
			return faultAt(header.Line, "the header's Language is %s, but the file is named for %s", value, c.tag)
		case name == "Plural-Forms" && !strings.Contains(value, "INTEGER"): // as a template has it
			c.rule, err = statedRule(value)
			if err != nil {
				return faultAt(header.Line, "%v", err)
			}
		}
	}
	return nil
}

func sameLanguage(a, b language.Tag) bool {
	baseOfA, _ := a.Base()
	baseOfB, _ := b.Base()
	return baseOfA == baseOfB
}

// add leaves out what is not translated yet, and what a tool has only guessed, as gettext does.
func (c *Catalogue) add(entry Entry) error {
	if entry.fuzzy || strings.Join(entry.Forms, "") == "" {
		return nil
	}
	// A template has two forms, of which Japanese needs one.
	for len(entry.Forms) > c.rule.forms && entry.Forms[len(entry.Forms)-1] == "" {
		entry.Forms = entry.Forms[:len(entry.Forms)-1]
	}
	if entry.Plural != "" && (len(entry.Forms) != c.rule.forms || slices.Contains(entry.Forms, "")) {
		return faultAt(entry.Line, "%s has %d plural forms; fill in msgstr[0] to msgstr[%d], or none",
			c.tag, c.rule.forms, c.rule.forms-1)
	}
	for _, form := range entry.Forms {
		if err := checkPlaceholders(entry, form); err != nil {
			return err
		}
	}
	c.entries = append(c.entries, entry)
	switch {
	case entry.Plural != "":
		c.plurals[entry.Key()] = entry.Forms
	case strings.Contains(entry.English, "%"):
		c.texts[entry.Key()] = entry.Forms[0]
	default: // nothing will format it, and a translator cannot know that
		c.texts[entry.Key()] = strings.ReplaceAll(entry.Forms[0], "%%", "%")
	}
	return nil
}

// Language returns the tag of what the catalogue translates into.
func (c *Catalogue) Language() string { return c.tag.String() }

// Lacks returns those of some texts that the catalogue does not translate.
func (c *Catalogue) Lacks(texts []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(texts), func(text Entry) bool {
		if text.Plural != "" {
			return c.plurals[text.Key()] != nil
		}
		return c.texts[text.Key()] != ""
	})
}

// Strays names each translation whose English is none of some texts, with its file and line. Nobody would read it.
func (c *Catalogue) Strays(texts []Entry) (strays []string) {
	known := map[string]bool{}
	for _, text := range texts {
		known[text.Key()] = true
	}
	for _, entry := range c.entries {
		if !known[entry.Key()] {
			stray := fmt.Sprintf("%s:%d: the template has no text %q", c.file, entry.Line, entry.English)
			strays = append(strays, stray)
		}
	}
	return strays
}
