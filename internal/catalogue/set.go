package catalogue

import (
	"cmp"
	"embed"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"
)

//go:generate go run ./extract/update ../..

//go:embed shipped
var shippedFiles embed.FS

// shippedTags is in the order that lists of languages keep. English is in the source.
var shippedTags = []language.Tag{language.English, language.BrazilianPortuguese, language.Dutch, language.German}

// Template returns every text of Carteado's own, as a POT file.
func Template() string {
	text, _ := shippedFiles.ReadFile("shipped/carteado.pot") // what is embedded can be read
	return string(text)
}

// layer gives a catalogue. A shipped one is parsed when somebody first reads its language.
type layer struct {
	tag  language.Tag
	open func() *Catalogue
}

var shippedLayers = func() (layers []layer) {
	for _, tag := range shippedTags[1:] {
		layers = append(layers, layer{tag, sync.OnceValue(func() *Catalogue { return mustParseShipped(tag) })})
	}
	return layers
}()

func mustParseShipped(tag language.Tag) *Catalogue {
	file := "shipped/" + tag.String() + ".po"
	text, _ := shippedFiles.ReadFile(file)
	c, err := Parse(file, string(text))
	if err != nil {
		panic(err) // a test reads each
	}
	c.shipped = true
	return c
}

// Set is every language that players can read, with the catalogues of each.
type Set struct {
	tags   []language.Tag
	layers map[string][]layer // the first to ask first
}

// Load lays the catalogues of some folders over the shipped ones, each folder over those before it.
func Load(folders ...Folder) (*Set, error) {
	set := &Set{tags: slices.Clone(shippedTags), layers: map[string][]layer{}}
	layers := slices.Clone(shippedLayers)
	for _, folder := range folders {
		catalogues, err := folder.Catalogues()
		if err != nil {
			return nil, err
		}
		for _, c := range catalogues {
			layers = slices.Insert(layers, 0, layer{c.tag, func() *Catalogue { return c }})
			if !slices.Contains(set.tags, c.tag) {
				set.tags = append(set.tags, c.tag)
			}
		}
	}
	for _, tag := range set.tags {
		set.layers[tag.String()] = layersOf(tag, layers)
	}
	return set, nil
}

// layersOf gives a language its own catalogues, and then those that it is a variety of: de-CH needs only what
// differs from de, and pt-PT from the shipped pt-BR.
func layersOf(tag language.Tag, all []layer) []layer {
	var own, wider []layer
	for _, l := range all {
		base, _ := l.tag.Base()
		general := l.tag.String() == base.String() || slices.Contains(shippedTags, l.tag)
		switch {
		case l.tag == tag:
			own = append(own, l)
		case general && sameLanguage(l.tag, tag):
			wider = append(wider, l)
		}
	}
	return append(own, wider...)
}

// The set is the process's, since a game is handed only the name of a language.
var current atomic.Pointer[Set]

func init() {
	shipped, _ := Load() // only a folder can be wrong
	current.Store(shipped)
}

// Current returns the set in use: the shipped one, until another is.
func Current() *Set { return current.Load() }

// Use makes the set the one that every text of this process is read from.
func (s *Set) Use() { current.Store(s) }

// Tags lists the languages, English first. Callers must not change it.
func (s *Set) Tags() []language.Tag { return s.tags }

// Text returns a translation, or "". One that the text has of its own outranks the shipped catalogues, where the
// same English may mean something else, and is outranked by those that were added.
func (s *Set) Text(lang, key, own string) string {
	for _, l := range s.layers[lang] {
		c := l.open()
		text := c.texts[key]
		switch {
		case text == "":
		case c.shipped:
			return cmp.Or(own, text)
		default:
			return text
		}
	}
	return own
}

// Plural returns the form of a translation that goes with a count, or "".
func (s *Set) Plural(lang, key string, count int) string {
	forms, rule := s.plural(lang, key)
	if forms == nil {
		return ""
	}
	return forms[rule.formOf(count)]
}

func (s *Set) plural(lang, key string) ([]string, *pluralRule) {
	for _, l := range s.layers[lang] {
		c := l.open()
		if forms := c.plurals[key]; forms != nil {
			return forms, c.rule
		}
	}
	return nil, nil
}
