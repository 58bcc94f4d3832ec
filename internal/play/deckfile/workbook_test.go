package deckfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/play/deckfile"
)

const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="General"/></numFmts>
	<cellXfs><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`

func zipped(namesAndParts ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for pair := range slices.Chunk(namesAndParts, 2) {
		part, _ := archive.Create(pair[0])
		_, _ = part.Write([]byte(pair[1]))
	}
	_ = archive.Close()
	return out.String()
}

// workbook takes its shared texts, and then each sheet's name and rows, as XML.
func workbook(texts string, namesAndRows ...string) string {
	var sheets string
	links := `<Relationship Id="t" Type="a/sharedStrings" Target="/xl/texts.xml"/>` +
		`<Relationship Id="s" Type="a/styles" Target="styles.xml"/>`
	parts := []string{"xl/texts.xml", "<sst>" + texts + "</sst>", "xl/styles.xml", styles}
	for i := 0; i < len(namesAndRows); i += 2 {
		sheets += fmt.Sprintf(`<sheet name="%s" r:id="%d"/>`, namesAndRows[i], i)
		links += fmt.Sprintf(`<Relationship Id="%d" Type="a/worksheet" Target="%[1]d.xml"/>`, i)
		parts = append(parts, fmt.Sprintf("xl/%d.xml", i), "<sheetData>"+namesAndRows[i+1]+"</sheetData>")
	}
	return zipped(append(parts, "xl/workbook.xml", "<sheets>"+sheets+"</sheets>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>")...)
}

// rowsOf takes rows whose cells are parted by "¦". A cell that starts with "<" is XML.
func rowsOf(rows ...string) (xml string) {
	for _, row := range rows {
		xml += "<row>"
		for cell := range strings.SplitSeq(row, "¦") {
			if !strings.HasPrefix(cell, "<") {
				cell = `<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>"
			}
			xml += cell
		}
		xml += "</row>"
	}
	return xml
}

// Each was written by the program that it is named after, with a title, colours and an empty row.
func TestWorkbooksOfOtherProgramsLoad(t *testing.T) {
	for _, program := range []string{"openpyxl", "xlsxwriter"} {
		data, err := os.ReadFile("testdata/" + program + ".xlsx")
		if err != nil {
			t.Fatal(err)
		}
		want := append(slices.Clone(sampleCards), card("item", "007"), card("item", "1984"), card("item", "1984"))
		file := wantCards(t, string(data), want...)
		if file.Name["en"] != "Férias" || !slices.Equal(file.Ignored, []string{"Ideas!"}) {
			t.Errorf("%s: the deck is named %q, and ignores %q", program, file.Name, file.Ignored)
		}
	}
}

func TestEachKindMayHaveItsOwnSheet(t *testing.T) {
	book := workbook("",
		"Items", rowsOf("Item", "a goat"),
		"Histórias", rowsOf("", "¦Text¦Copies", "¦Well, then¦2"),
		"Notes", rowsOf("buy milk"),
		`Old" state="hidden`, rowsOf("kind¦text", "item¦a ram"),
		"Empty", "")
	story := card("story", "Well, then")
	for _, kind := range []string{"", "item"} {
		if file := wantCardsAs(t, kind, book, card("item", "a goat"), story, story); len(file.Ignored) != 1 {
			t.Errorf("ignored %q, want the notes", file.Ignored)
		}
	}
	wantCardsAs(t, "story", workbook("", "Sheet1", rowsOf("¦Well, then")), story)
}

func TestATitleAboveASheetsListIsNoCard(t *testing.T) {
	goat, canoe := card("item", "a goat"), card("item", "a canoe")
	for above, ignored := range map[string][]string{
		"Holiday,": {"A1"}, "# Holiday,# By: Ana": nil, "Holiday,,Text": nil,
		"Holiday,,Items": nil, "Holiday,,Text¦Copies": nil,
	} {
		rows := append(strings.Split(above, ","), "a goat", "a canoe")
		file := wantCards(t, workbook("", "Items", rowsOf(rows...)), goat, canoe)
		if file.Name["en"] != "Holiday" || !slices.Equal(file.Ignored, ignored) {
			t.Errorf("below %q the deck is named %q, and ignores %q", above, file.Name, file.Ignored)
		}
	}
	wantCards(t, workbook("", "Items", rowsOf("a goat", "", "a canoe", "", "a goat")), goat, canoe, goat)
}

func TestACellReadsAsItsMakerSawIt(t *testing.T) {
	texts := `<si><r><t xml:space="preserve">a </t></r><r><t>goat</t></r><rPh><t>ヤギ</t></rPh></si>` +
		`<si><t>a_x000D_\nb_x005F_x000D_</t></si>`
	for cell, want := range map[string]string{
		`<c t="s"><v>0</v></c>`:                      "a goat",
		`<c t="s"><v>1</v></c>`:                      "a\nb_x000D_",
		`<c><v>0.30000000000000004</v></c>`:          "0.3",
		`<c t="b"><v>1</v></c>`:                      "TRUE",
		`<c t="str"><f>A1&amp;"s"</f><v>its</v></c>`: "its",
	} {
		book := workbook(edit(texts, `\n`, "\n"), "Cards", rowsOf("kind¦text", "item¦"+cell))
		wantCards(t, book, card("item", want))
	}
}

func TestAWrongWorkbookIsRefusedWithSheetRowAndCause(t *testing.T) {
	with := func(cell string) string { return workbook("", "Cards", rowsOf("kind¦text", "", "item¦"+cell)) }
	for want, book := range map[string]string{
		"row 3, column text: is a number that the spreadsheet shows as a date": with(`<c s="1"><v>45000</v></c>`),

		"row 3, column text: is the spreadsheet's error #DIV/0!": with(`<c t="e"><v>#DIV/0!</v></c>`),
		"row 3, column text: is a formula without":               with(`<c><f>1+1</f></c>`),
		"row 3, column D: has a value but no heading":            with(`<c r="D3"><v>1</v></c>`),
		"file: is a workbook that is damaged":                    with(`<c t="s"><v>7</v></c>`),
		"file: is a workbook that is damaged or cut short":       with("a goat")[:500],
		"file: is a document":                                    zipped("content.xml", "<office/>"),
		"file: is empty":                                         workbook("", "Cards", ""),
		"row 1: there is no header; name each sheet":             workbook("", "Cards", rowsOf("a goat")),
		"row 2, column Pech!effect: is empty": workbook("", "Items", rowsOf("a goat"),
			"Pech", rowsOf("text", "Boo")),
	} {
		if got := deckfile.Describe(refusalOf(t, book).Fields[0]); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAWorkbookThatInflatesTooFarIsRefused(t *testing.T) {
	long := "<si><t>" + strings.Repeat("a", 100_000) + "</t></si>"
	for name, book := range map[string]string{
		"padding":           workbook("", "Items", strings.Repeat("<row/>"+strings.Repeat(" ", 1<<16), 200)),
		"one long tag":      workbook("", "Items", "<row "+strings.Repeat(`a="" `, 100_000)+"/>"),
		"a text used often": workbook(long, "Items", strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 100)),
		"many texts":        workbook(strings.Repeat("<si/>", 100_001), "Items", rowsOf("a goat")),
		"a far column":      workbook("", "Items", `<row><c r="XFD1"><v>1</v></c></row>`),
		"many sheets":       workbook("", slices.Repeat([]string{"Items", ""}, 33)...),
		"many rows":         workbook("", "Items", strings.Repeat("<row><c><v>1</v></c></row>", 5000)),
	} {
		if code := refusalOf(t, book).Code; code != "too_large" {
			t.Errorf("%s: refused as %s", name, code)
		}
	}
}

// A changed byte of an archive only fails its checksum, so this changes the parts.
func FuzzAWorkbookIsRefusedOrSurvivesItsExport(f *testing.F) {
	f.Add("<si><r><t>a_x000D_</t></r></si>", "Items", rowsOf(`<c t="s"><v>0</v></c>`, "=1"), "")
	f.Add("", "Cards", rowsOf("Title", "kind¦nl¦copies", `item¦geit¦<c r="C3" s="1"><f/><v>2</v></c>`), "story")
	f.Fuzz(func(t *testing.T, texts, name, rows, kind string) {
		wantRefusalOrExports(t, kind, workbook(texts, name, rows))
	})
}
