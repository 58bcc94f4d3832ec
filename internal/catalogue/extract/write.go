package extract

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/internal/catalogue"
)

const templateHeader = "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nMIME-Version: 1.0\n"

// Template writes texts as a POT file, from which a translator starts a catalogue.
func Template(texts []Text) string {
	return write(templateHeader, texts, func(Text) []string { return nil })
}

// Extend adds to a POT file those of some texts that it lacks.
func Extend(template string, texts []catalogue.Entry) (string, error) {
	entries, err := catalogue.ReadEntries(template)
	if err != nil {
		return "", err
	}
	known := map[string]bool{}
	for _, entry := range entries {
		known[entry.Key()] = true
	}
	var added strings.Builder
	for _, text := range texts {
		if !known[text.Key()] {
			known[text.Key()] = true
			added.WriteString("\n")
			writeEntry(&added, text, nil)
		}
	}
	return template + added.String(), nil
}

// Merge rewrites a PO file for today's texts: in their order, with new ones empty and unused ones gone.
func Merge(texts []Text, file string) (string, error) {
	entries, err := catalogue.ReadEntries(file)
	if err != nil {
		return "", err
	}
	forms := map[string][]string{}
	for _, entry := range entries {
		forms[entry.Key()] = entry.Forms
	}
	header := strings.Join(forms[""], "")
	return write(header, texts, func(text Text) []string { return forms[text.Key()] }), nil
}

func write(header string, texts []Text, formsOf func(Text) []string) string {
	var out strings.Builder
	out.WriteString("msgid \"\"\nmsgstr \"\"\n")
	for line := range strings.Lines(header) {
		out.WriteString(quote(line) + "\n")
	}
	for _, text := range texts {
		fmt.Fprintf(&out, "\n#: %s\n", strings.Join(text.Files, " "))
		writeEntry(&out, text.Entry, formsOf(text))
	}
	return out.String()
}

func writeEntry(out *strings.Builder, entry catalogue.Entry, forms []string) {
	field := func(keyword, text string) { fmt.Fprintf(out, "%s %s\n", keyword, quote(text)) }
	// With these flags a translator's tool checks the placeholders as they are typed.
	switch placeholders := catalogue.Placeholders(entry.English + entry.Plural); {
	case len(placeholders) == 0:
	case placeholders[0][0] == '%':
		out.WriteString("#, go-format\n")
	default:
		out.WriteString("#, python-brace-format\n")
	}
	if entry.Context != "" {
		field("msgctxt", entry.Context)
	}
	field("msgid", entry.English)
	if len(forms) == 0 {
		forms = []string{"", ""}
	}
	if entry.Plural == "" {
		field("msgstr", forms[0])
		return
	}
	field("msgid_plural", entry.Plural)
	for i, form := range forms {
		field(fmt.Sprintf("msgstr[%d]", i), form)
	}
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

func quote(text string) string { return `"` + escapes.Replace(text) + `"` }
