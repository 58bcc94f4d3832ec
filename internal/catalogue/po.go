package catalogue

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Entry is one text of a gettext file.
type Entry struct {
	Context string // tells apart texts that are the same in English
	English string
	Plural  string   // the English plural, in a text that counts something
	Forms   []string // the translation, or one for each plural form
	Line    int
	fuzzy   bool
}

// contextMark stands between a context and a text, as in gettext's own keys.
const contextMark = "\x04"

// Key joins a context and an English text into what a catalogue is asked for.
func Key(context, english string) string {
	if context == "" {
		return english
	}
	return context + contextMark + english
}

// EnglishOf takes the context off a key.
func EnglishOf(key string) string { return key[strings.Index(key, contextMark)+1:] }

// Key is what the entry is looked up by.
func (e Entry) Key() string { return Key(e.Context, e.English) }

// lineError is a fault of a file, for whoever edits it.
type lineError struct {
	line  int
	cause string
}

func (e *lineError) Error() string { return fmt.Sprintf("%d: %s", e.line, e.cause) }

func faultAt(line int, format string, args ...any) error {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

// poLine is a keyword and a string, or a string alone that goes on from the line before.
var poLine = regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d+\])?\s*(".*)$`)

// ReadEntries reads a PO or POT file. Gettext libraries skip what they cannot read, and we must name its line.
func ReadEntries(text string) ([]Entry, error) {
	var reader poReader
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		reader.line++
		if err := reader.read(strings.TrimSpace(line)); err != nil {
			return nil, err
		}
	}
	return reader.entries, reader.endEntry()
}

type poReader struct {
	entries []Entry
	entry   Entry
	line    int
	keyword string  // the entry's latest
	target  *string // what a string alone adds to
}

func (r *poReader) read(line string) error {
	if !utf8.ValidString(line) {
		return faultAt(r.line, "this is not UTF-8; save the file as that")
	}
	if line == "" {
		return nil
	}
	if strings.HasPrefix(line, "#") {
		return r.readComment(line)
	}
	parts := poLine.FindStringSubmatch(line)
	if parts == nil {
		return faultAt(r.line, `expected msgid, msgstr or another keyword, and then a "string"`)
	}
	text, err := strconv.Unquote(parts[2])
	if err != nil || !utf8.ValidString(text) {
		return faultAt(r.line, `this string is broken; end it with ", and write \" and \\ inside it`)
	}
	if parts[1] != "" {
		if err := r.readKeyword(parts[1]); err != nil {
			return err
		}
	}
	if r.target == nil {
		return faultAt(r.line, "this string follows no keyword")
	}
	*r.target += text
	return nil
}

func (r *poReader) readComment(line string) error {
	if len(r.entry.Forms) > 0 {
		if err := r.endEntry(); err != nil {
			return err
		}
	}
	switch {
	case strings.HasPrefix(line, "#~"): // an obsolete entry, whose flags are not the next one's
		r.entry.fuzzy = false
	case strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy"):
		r.entry.fuzzy = true
	}
	return nil
}

func (r *poReader) readKeyword(keyword string) error {
	if keyword == "msgctxt" || keyword == "msgid" && r.keyword != "msgctxt" {
		if err := r.endEntry(); err != nil {
			return err
		}
	}
	entry := &r.entry
	switch {
	case keyword == "msgctxt":
		entry.Line, r.target = r.line, &entry.Context
	case keyword == "msgid":
		entry.Line, r.target = r.line, &entry.English
	case keyword == "msgid_plural" && r.keyword == "msgid":
		r.target = &entry.Plural
	case keyword == r.nextForm():
		entry.Forms = append(entry.Forms, "")
		r.target = &entry.Forms[len(entry.Forms)-1]
	default:
		return faultAt(r.line, "%s is out of place; expected %s", keyword, r.expected())
	}
	r.keyword = keyword
	return nil
}

// nextForm returns the keyword of the translation that may come now, if one may.
func (r *poReader) nextForm() string {
	switch {
	case r.keyword == "msgid":
		return "msgstr"
	case r.entry.Plural != "":
		return fmt.Sprintf("msgstr[%d]", len(r.entry.Forms))
	}
	return ""
}

func (r *poReader) expected() string {
	if next := r.nextForm(); next != "" {
		return next
	}
	return "msgid"
}

func (r *poReader) endEntry() error {
	if r.keyword == "" {
		return nil
	}
	if len(r.entry.Forms) == 0 {
		return faultAt(r.entry.Line, "this entry has no %s", r.expected())
	}
	r.entries = append(r.entries, r.entry)
	r.entry, r.keyword, r.target = Entry{}, "", nil
	return nil
}
