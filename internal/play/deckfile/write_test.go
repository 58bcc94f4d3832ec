package deckfile_test

import (
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// formula matches the start of a cell that a spreadsheet would run, under any delimiter but the comma.
var formula = regexp.MustCompile(`(^|[;\t\n])[ "]*[-=+@]`)

func wantExportsToLoadUnchanged(t *testing.T, deck deckfile.Deck) {
	t.Helper()
	exported := string(deckfile.CSV(deck))
	wantCards(t, exported, deck.Cards...)
	records, err := csv.NewReader(strings.NewReader(exported)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	if at := slices.IndexFunc(slices.Concat(records...), formula.MatchString); at >= 0 {
		t.Errorf("the cell %q is a formula", slices.Concat(records...)[at])
	}
	file := wantCards(t, string(deckfile.JSON("perrengue", deck)), deck.Cards...)
	if !maps.Equal(file.Name, deck.Name) || file.Game != "perrengue" {
		t.Errorf("came back as %+v for %s, want %+v", file.Name, file.Game, deck.Name)
	}
}

func TestTheBuiltInDeckExportsAndLoadsUnchanged(t *testing.T) {
	deck := perrengue.Game{}.BuiltInDeck()[0]
	deck.Cards = slices.Clone(deck.Cards)
	for i := range deck.Cards {
		deck.Cards[i].ID = ""
	}
	wantExportsToLoadUnchanged(t, deckfile.Translated(deck))
}

func TestAnExportedCellIsNeverAFormula(t *testing.T) {
	var deck deckfile.Deck
	for _, text := range []string{
		"=1+1", "+1", "- Hello", "@SUM(A1)", "'=1", "''-1", "'s Ochtends", `"=1"`, "a;=1", "a\t=1", "a\n- b\n'- c",
		"a,=1", "=1+1",
	} {
		deck.Cards = append(deck.Cards, card("story", text))
	}
	wantExportsToLoadUnchanged(t, deck)
}

func TestAnExportCountsCopies(t *testing.T) {
	goat := card("item", "a goat")
	got := string(deckfile.CSV(deckfile.Deck{Cards: []deckfile.Card{goat, goat}}))
	if want := "\ufeffkind,text,name,emoji,effect,copies\r\nitem,a goat,,,,2\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzAFileIsRefusedOrSurvivesItsExport(f *testing.F) {
	for _, seed := range []string{
		list, "Items\n1. \"a,b\";\n2. =c;", "nl\tpt\ngeit\tcabra", workbook("", "Items", rowsOf("a goat")),
		commas, semicolons, "sep=\t\n" + tabs, "Title\nkind;nl;pt;emoji;copies\nitem;'=geit;cabra \xe9;;2",
		"k\x00i\x00n\x00d\x00,\x00t\x00e\x00x\x00t\x00\n\x00i\x00t\x00e\x00m\x00,\x00a\x00",
		`{"name": {"nl": "Ja"}, "cards": [{"kind": "item", "text": {"en": "-a;\"=b"}, "emoji": "🐐", "copies": 2}]}`,
	} {
		f.Add(seed, "")
		f.Add(seed, "item")
	}
	f.Fuzz(func(t *testing.T, text, kind string) { wantRefusalOrExports(t, kind, text) })
}

func wantRefusalOrExports(t *testing.T, kind, text string) {
	file, err := readAs(kind, text)
	if err == nil {
		wantExportsToLoadUnchanged(t, file.Deck)
	} else if domain.CodeOf(err) == "" {
		t.Errorf("%v is no refusal", err)
	}
}
