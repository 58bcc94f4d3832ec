package deckfile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// sample has "¦" for its delimiter.
const sample = `kind¦text¦name¦effect
item¦um pão de queijo¦¦
story¦"Well, ""É…""; then
the ferry left"¦¦
perrengue¦Nobody sees the item – yet¦Één doos¦secret_item
`

var (
	commas      = strings.ReplaceAll(sample, "¦", ",")
	semicolons  = strings.ReplaceAll(sample, "¦", ";")
	tabs        = strings.ReplaceAll(sample, "¦", "\t")
	sampleCards = []deckfile.Card{
		card("item", "um pão de queijo"),
		card("story", "Well, \"É…\"; then\nthe ferry left"),
		{
			Card: domain.Card{Kind: "perrengue", Effect: "secret_item"},
			Name: deckfile.Texts{"en": "Één doos"}, Text: deckfile.Texts{"en": "Nobody sees the item – yet"},
		},
	}
)

func card(kind, text string) deckfile.Card {
	return deckfile.Card{Card: domain.Card{Kind: kind}, Text: deckfile.Texts{"en": text}}
}

func read(text string) (deckfile.File, error) { return readAs("", text) }

func readAs(kind, text string) (deckfile.File, error) {
	return deckfile.Read([]byte(text), kind, func(string) (domain.DeckFormat, error) {
		return perrengue.Game{}.DeckFormat(), nil
	})
}

func wantCards(t *testing.T, text string, want ...deckfile.Card) deckfile.File {
	t.Helper()
	return wantCardsAs(t, "", text, want...)
}

func wantCardsAs(t *testing.T, kind, text string, want ...deckfile.Card) deckfile.File {
	t.Helper()
	file, err := readAs(kind, text)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, file.Cards); diff != "" {
		t.Errorf("cards (-want +got):\n%s", diff)
	}
	return file
}

func encode(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func edit(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func TestADeckLoadsTheSameHoweverItWasSaved(t *testing.T) {
	const header = "kind,text,name,effect"
	for form, text := range map[string]string{
		"commas":                     commas,
		"semicolons":                 semicolons,
		"tabs":                       tabs,
		"a sep line":                 "sep=;\r\n" + semicolons,
		"a sep line of another sign": "\ufeffsep=^\n" + edit(sample, "¦", "^"),
		"UTF-8 with a mark":          "\ufeff" + commas,
		"UTF-16LE with a mark":       encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"UTF-16BE with a mark":       encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), tabs),
		"UTF-16LE without a mark":    encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), commas),
		"UTF-16BE without a mark":    encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), commas),
		"UTF-32":                     encode(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), commas),
		"Windows-1252":               encode(t, charmap.Windows1252, semicolons),
		"decomposed accents":         norm.NFD.String(commas),
		"CRLF":                       edit(commas, "\n", "\r\n"),
		"CR":                         edit(commas, "\n", "\r"),
		"CRCRLF":                     edit(commas, "\n", "\r\r\n"),
		"no last line end":           strings.TrimSpace(commas),
		"Ctrl-Z at the end":          commas + "\x1a",
		"empty rows":                 "\n,,,\n" + edit(commas, "\nstory", "\n\n , ,,\nstory") + ",,,\n\n",
		"a Markdown fence":           "```csv\n" + commas + "```\n",
		"a title":                    "Holiday, \"final\" version;;;\n\n" + semicolons,
		"a title in brackets":        "[draft] Holiday\n" + commas,
		"a title with an open quote": "\"Holiday\n" + commas,
		"the header again":           edit(commas, "\nstory", "\n"+header+"\nstory"),
		"padded cells":               edit(sample, "¦", " ,\u00a0"),
		"short rows":                 edit(commas, ",,\n", "\n"),
		"empty columns": edit(commas, header, ","+header+",,", "\nitem", "\n,item", "\nstory", "\n,story",
			"\nperr", "\n,perr"),
		"numbered rows": edit(commas, header, ","+header, "\nitem", "\n0,item", "\nstory", "\n1,story",
			"\nperr", "\n2,perr"),
		"a dash for no effect": edit(commas, ",,\n", ",,-\n"),
		"capitals": edit(commas, header, "KIND,Text,Name,EFFECT", "\nitem", "\nITEM", "secret_item",
			"Secret Item"),
		"Portuguese": edit(commas, header, "Tipo de carta,Texto,Título,Efeito", "story", "HISTÓRIA", "secret_item",
			"item secreto"),
		"Dutch": edit(commas, header, "Soort,Tekst,Naam,Effect", "\nitem", "\nVoorwerp", "story", "verhaal",
			"perrengue", "Pechkaart", "secret_item", "geheim voorwerp"),
		"a JSON list": `[{"kind": "item", "text": "um pão de queijo", "effect": null},
			{"Tipo": "História", "text": {"en": "Well, \"É…\"; then\r\nthe ferry left"}, "copies": 1},
			{"kind": "perrengue", "name": "Één doos", "text_en": "Nobody sees the item – yet",
				"effect": "secret_item", "id": 3}]`,
		"JSON in UTF-16": encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			string(deckfile.JSON("", deckfile.Deck{Cards: sampleCards}))),
	} {
		t.Run(form, func(t *testing.T) { wantCards(t, text, sampleCards...) })
	}
}

func TestEachLanguageMayHaveItsOwnColumn(t *testing.T) {
	want := deckfile.Card{
		Card:  domain.Card{Kind: "item"},
		Text:  deckfile.Texts{"en": "a goat", "pt-BR": "uma cabra", "nl": "een geit"},
		Emoji: "🐐",
	}
	for _, header := range []string{
		"kind,text_en,text_pt_BR,text_nl,emoji",
		"type,English,Português,Nederlands,icon",
		"tipo,Texto (inglês),Texto em português,Texto (holandês),Emoji",
		"kind,text,pt-BR,nl,emoji",
	} {
		wantCards(t, header+"\nitem,a goat,uma cabra,een geit,🐐", want)
	}
}

func TestCopiesRepeatACardOrLeaveItOut(t *testing.T) {
	goat := card("item", "a goat")
	wantCards(t, "kind;text;aantal\nitem;a goat;2,0\nitem;a canoe;0,00E+00\nitem;a goat;", goat, goat, goat)
}

func TestACardWithOnlyANameShowsItAsItsText(t *testing.T) {
	wantCards(t, "name,kind\na goat,item", card("item", "a goat"))
}

func TestAQuoteInsideAnUnquotedCellIsText(t *testing.T) {
	wantCards(t, "kind,text\nitem,a 5\" nail\nitem,a goat", card("item", `a 5" nail`), card("item", "a goat"))
}

func TestCopiesMayBeTypedInWideDigits(t *testing.T) {
	wantCards(t, "kind,text,copies\nitem,a goat,２", card("item", "a goat"), card("item", "a goat"))
}

func TestUnknownColumnsAreReported(t *testing.T) {
	file := wantCards(t, "kind,Author,text,notes,text_old\nitem,Ana,a goat,funny,une chèvre", card("item", "a goat"))
	if want := []string{"Author", "text_old"}; !slices.Equal(file.Ignored, want) {
		t.Errorf("ignored %q, want %q", file.Ignored, want)
	}
}

func TestATitleNamesTheDeck(t *testing.T) {
	for _, title := range []string{"Férias, 2027", `"Férias, 2027",,,`, ",,,\n# Férias, 2027\nby Ana"} {
		if file := wantCards(t, title+"\n"+commas, sampleCards...); file.Name["en"] != "Férias, 2027" {
			t.Errorf("%q names the deck %q", title, file.Name["en"])
		}
	}
}

func TestAnyGamesFormatIsRead(t *testing.T) {
	file, err := deckfile.Read([]byte(`{"game": "Quiz", "cards": [{"kind": "Vraag", "text": "Why?"}]}`), "",
		func(game string) (domain.DeckFormat, error) {
			return domain.DeckFormat{{Term: domain.Term{ID: game + "_question", Synonyms: []string{"vraag"}}}}, nil
		})
	if err != nil || !cmp.Equal(file.Cards[0], card("quiz_question", "Why?")) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func refusalOf(t *testing.T, text string) *domain.Refusal {
	t.Helper()
	return refusalAs(t, "", text)
}

func refusalAs(t *testing.T, kind, text string) *domain.Refusal {
	t.Helper()
	_, err := readAs(kind, text)
	refusal, ok := errors.AsType[*domain.Refusal](err)
	if !ok {
		t.Fatalf("got %v, want a refusal", err)
	}
	return refusal
}

func TestAWrongFileIsRefusedWithRowColumnAndCause(t *testing.T) {
	const header = "Kind,Text,Effect,Emoji,Copies\n"
	for name, c := range map[string]struct{ text, want string }{
		"nothing":        {"\ufeff\r\n", "file: is empty"},
		"a workbook":     {"PK\x03\x04\x14\x00", "file: is a workbook"},
		"no header":      {"item,a goat\n", "row 1: there is no header"},
		"no cards":       {header, "file: has no cards"},
		"a column twice": {"Holiday\nkind,text,texto\n", "row 2, column texto: means the same as column B"},
		"an unknown kind": {header + "\n\nanimal,a goat",
			`row 4, column Kind: "animal" is unknown; use one of item, story, perrengue`},
		"no kind":              {header + ",a goat", "row 2, column Kind: is empty"},
		"no text":              {header + "story,\"a\nb\"\nitem,\u200b", "row 3, column Text: is empty"},
		"no effect":            {header + "perrengue,Boo", "row 2, column Effect: is empty; use one of twist, sing"},
		"no effect column":     {"kind,text\nperrengue,Boo", "row 2, column effect: is empty"},
		"an unknown effect":    {header + "perrengue,Boo,dance", `row 2, column Effect: "dance" is unknown`},
		"a comma that shifts":  {header + "story,Well, then", "row 2, column Effect: story cards have no effect"},
		"a comma past the end": {"kind,text\nstory,Well, then", "row 2, column C: has a value but no heading"},
		"an open quote":        {header + "story,\"Well\nitem,a goat", "row 2, column Text: opens a quote"},
		"a quote closed late": {header + "story,\"Well\nitem,\"a goat\"",
			"row 2, column Text: goes on after its closing quote"},
		"two emoji":          {header + "item,a goat,,🐐🐐", "row 2, column Emoji: \"🐐🐐\" is not one emoji"},
		"a lost emoji":       {header + "item,a goat,,??", "row 2, column Emoji: has question marks"},
		"half a copy":        {header + "item,a goat,,,1.5", `row 2, column Copies: "1.5" is not a number`},
		"one or a thousand":  {header + "item,a goat,,,1.000", `row 2, column Copies: "1.000" is not a number`},
		"a long text":        {header + "item," + strings.Repeat("é", 501), "row 2, column Text: is too long"},
		"a tower of accents": {header + "item,a" + strings.Repeat("\u0301", 2000), "row 2, column Text: is too long"},
		"a NUL":              {header + "item,a\x00goat", "row 2, column Text: has a control character"},
		"a failed formula":   {header + "story,#NOME?", "row 2, column Text: is the spreadsheet's error"},
		"mixed encodings": {header + "item,pão\nitem,p\xe3o",
			"row 3, column Text: has a character that its encoding lost"},
		"Mac Roman": {header + "item,p\x8bo",
			"row 2, column Text: has a character that its encoding lost"},
		"broken JSON":              {"{\n\"cards\": [\n{]}", "file: is not valid JSON at line 3"},
		"cards under another name": {`{"deck": [{"kind": "item", "text": "a"}]}`, `file: has no member "cards"`},
		"cards twice":              {`{"cards": [], "Cards": []}`, "file, column cards: is given twice"},
		"a card that is text":      {`["a goat"]`, "row 1: must be an object"},
		"only an unknown language": {`[{"kind": "item", "text": {"old": "a ram"}}]`,
			"row 1, column text: is empty"},
		"a member twice": {`[{"kind": "item", "type": "story", "text": "a"}]`,
			"row 1, column type: means the same as"},
		"a list for a text": {`[{"kind": "item", "text": "a"}, {"kind": "item", "text": []}]`,
			"row 2, column text: must be a string"},
		"a long name": {`{"cards": [], "name": "` + strings.Repeat("a", 81) + `"}`, "file, column name: is too long"},
	} {
		t.Run(name, func(t *testing.T) {
			refusal := refusalOf(t, c.text)
			got := deckfile.Describe(refusal.Fields[0])
			if refusal.Code != "invalid_request" || !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s: %s, want %s", refusal.Code, got, c.want)
			}
		})
	}
}

func TestARepeatedFaultIsToldOnceWithItsCount(t *testing.T) {
	refusal := refusalOf(t, "kind,text\n"+strings.Repeat("animal,a goat\n", 30)+"item,\nitem,\n")
	want := []domain.FieldError{
		{
			Field: "file", Row: 2, Column: "kind",
			Detail: `"animal" is unknown; use one of item, story, perrengue (in 30 rows: 2, 3, 4, 5, 6, …)`,
		},
		{
			Field: "file", Row: 32, Column: "text",
			Detail: "is empty; write the card's text, or remove the row (in 2 rows: 32, 33)",
		},
	}
	if diff := cmp.Diff(want, refusal.Fields, cmpopts.IgnoreFields(domain.FieldError{}, "Message")); diff != "" {
		t.Error(diff)
	}
}

func TestAListOfFaultsThatIsCutSaysSo(t *testing.T) {
	rows := []string{"kind,text"}
	for i := range 30 {
		rows = append(rows, fmt.Sprintf("animal %d,a goat", i))
	}
	refusal := refusalOf(t, strings.Join(rows, "\n"))
	if len(refusal.Fields) != 21 || refusal.Fields[19].Row != 21 {
		t.Fatalf("got %+v", refusal)
	}
	if last := refusal.Fields[20].Detail; !strings.HasPrefix(last, "has 30 different faults, and only the first 20") {
		t.Errorf("the list ends with %q", last)
	}
	if !strings.HasSuffix(refusal.Detail, "(and 29 more)") {
		t.Errorf("the detail is %q", refusal.Detail)
	}
}

func TestUnknownMembersAreSkippedAndListedOnce(t *testing.T) {
	const goat = `{"kind": "item", "text": {"en": "a goat", "old": "a ram"}, "author": "Ana", "tags": ["farm"]}`
	file := wantCards(t, `{"version": 2, "cards": [`+goat+","+goat+"]}", card("item", "a goat"), card("item", "a goat"))
	if want := []string{"author", "tags", "text.old", "version"}; !slices.Equal(file.Ignored, want) {
		t.Errorf("ignored %q, want %q", file.Ignored, want)
	}
}

func TestMarksOfDirectionAreDroppedFromEveryCell(t *testing.T) {
	file := wantCards(t, "\u200fعطلة\nkind,text,copies\nitem,\u202b ماعز,\u200e1", card("item", "ماعز"))
	if file.Name["en"] != "عطلة" {
		t.Errorf("the deck is named %+q", file.Name["en"])
	}
}

func TestLimitsAreNamed(t *testing.T) {
	const header = "kind,text,copies\n"
	file, err := read(header + strings.Repeat("item,a goat\n", deckfile.MaxCards))
	if err != nil || len(file.Cards) != deckfile.MaxCards {
		t.Errorf("a full deck gives %d cards, %v", len(file.Cards), err)
	}
	euros := strings.Repeat("\x80", 400) // three times the bytes in UTF-8
	for want, text := range map[string]string{
		"the file is over 1 MiB":  commas + strings.Repeat("\n", deckfile.MaxBytes),
		"row 2002 takes the deck": header + strings.Repeat("item,a goat\n", deckfile.MaxCards+1),
		"row 3 takes the deck":    header + "item,a goat,2000\nitem,a canoe",
		"with every copy counted": header + "item," + euros + ",2000",
		"the deck's export": header +
			strings.Repeat("item,a"+strings.Repeat(`\`, 400)+"\nitem,b"+strings.Repeat(`\`, 400)+"\n", 900),
	} {
		if refusal := refusalOf(t, text); refusal.Code != "too_large" || !strings.HasPrefix(refusal.Detail, want) {
			t.Errorf("got %s: %s, want %s", refusal.Code, refusal.Detail, want)
		}
	}
}
