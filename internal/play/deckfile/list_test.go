package deckfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/carteado/carteado/internal/play/deckfile"
)

const list = "um pão de queijo\na tent, no poles; wet\na 5\" nail\n"

var listCards = []deckfile.Card{
	card("item", "um pão de queijo"), card("item", "a tent, no poles; wet"), card("item", `a 5" nail`),
}

func TestAListLoadsTheSameHoweverItWasTyped(t *testing.T) {
	const quoted = "um pão de queijo\n\"a tent, no poles; wet\"\n\"a 5\"\" nail\"\n"
	for form, text := range map[string]string{
		"as it is":           list,
		"CRLF":               edit(list, "\n", "\r\n"),
		"empty lines":        "\n \n" + edit(list, "\n", " \n\n"),
		"Windows-1252":       encode(t, charmap.Windows1252, list),
		"Notepad's Unicode":  encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), list),
		"bullets":            "•\t" + edit(list, "\na", "\n- a"),
		"numbers":            "1. " + edit(list, "\na t", "\n2) a t", "\na 5", "\n10. a 5"),
		"a heading":          "Texto\n" + list,
		"the kind above it":  "Items:\n- " + edit(list, "\na", "\n- a"),
		"Markdown":           "# Holiday\n\n## Items\n\n* " + edit(list, "\na", "\n* a"),
		"notes on top":       "# Exported: today\n# By: Ana\n" + list,
		"a title on bullets": "Our holiday:\n- " + edit(list, "\na", "\n- a"),
		"a title on a head":  "Holiday\n\nText\n" + list,
		"a title on a table": "Holiday\n\ntext;notes\n" + edit(quoted, "\n", ";funny\n"),
		"saved as CSV":       quoted,
		"with empty columns": edit(quoted, "\n", ",,\n"),
		"a table":            "text;notes\n" + edit(quoted, "\n", ";funny\n"),
		"kinds left empty":   "kind,text\n," + edit(quoted, "\n\"", "\n,\""),
		"JSON": `[{"text": "um pão de queijo"}, {"text": "a tent, no poles; wet"},
			{"text": "a 5\" nail"}]`,
	} {
		t.Run(form, func(t *testing.T) { wantCardsAs(t, "Objetos", text, listCards...) })
	}
}

func TestAListKeepsWhatOnlyLooksLikeALayout(t *testing.T) {
	for _, first := range []string{
		"3. Oktober", "- Hello", `"Run!"`, "[censored]", "Polish", "well,", "#1 fan", `"open`,
		"My name", "a book, no title", "a gravestone,no name", "a book, title",
	} {
		wantCardsAs(t, "story", first+"\nThe end", card("story", first), card("story", "The end"))
	}
}

func TestAListMayHaveASectionForEachKind(t *testing.T) {
	file := wantCardsAs(t, "item", "# Holiday\na goat\nStory\n\nHistórias\n1. Well\n2. So\nItems:\n- a canoe",
		card("item", "a goat"), card("item", "Story"), card("story", "Well"), card("story", "So"),
		card("item", "a canoe"))
	if file.Name["en"] != "Holiday" {
		t.Errorf("the deck is named %q", file.Name)
	}
	wantCardsAs(t, "item", "a goat\n\n"+list, append([]deckfile.Card{card("item", "a goat")}, listCards...)...)
}

func TestACardsOwnKindOutranksTheGivenOne(t *testing.T) {
	wantCardsAs(t, "story", commas, sampleCards...)
}

func TestAWrongListIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct{ kind, text, want string }{
		{"", list, `row 1: there is no header; start with a row that names the columns "kind" and "text", or give`},
		{"animal", list, `kind: "animal" is`},
		{"perrengue", list, "row 1, column effect: is empty"},
		{"item", "a goat\n\n" + strings.Repeat("a", 501), "row 3, column text: is too long"},
		{"item", "a goat\na canoe\t🛶", "row 2: has several columns"},
		{"item", "Items", "file: has no cards"},
		{"item", `[{"text": "a"`, "file: is not valid JSON"},
	} {
		if got := deckfile.Describe(refusalAs(t, c.kind, c.text).Fields[0]); !strings.HasPrefix(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if code := refusalAs(t, "item", strings.Repeat("a\n", 100_000)).Code; code != "too_large" {
		t.Errorf("a long list is refused as %s", code)
	}
}
