package extract_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/carteado/carteado/internal/catalogue"
	"github.com/carteado/carteado/internal/catalogue/extract"
)

func TestTheTemplateHasTheTextsOfTodaysSource(t *testing.T) {
	texts, err := extract.Tree(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(catalogue.Template(), extract.Template(texts)); diff != "" {
		t.Errorf("run go generate ./internal/catalogue, and translate what is new:\n%s", diff)
	}
}

func TestTextsAreFoundInGoAndJavaScript(t *testing.T) {
	texts, err := extract.Tree(fstest.MapFS{
		"game.go": {Data: []byte(`package game
			var a, b = domain.Text("Lead " + "a card."), domain.TextAs("a card", "Lead")
			var c, d = domain.Plural("%d trick", "%d tricks"), domain.Says("Trump", "Trunfo", "Troef")
			var e, f = other.Text("no text"), domain.Text(variable)`)},
		"game_test.go": {Data: []byte(`package game; var g = domain.Text("a test's")`)},
		"table.js": {Data: []byte(`const say = phrases({
			// it's a comment: "no text"
			lead: "Lead a card.", 'quoted-key': 'It\'s {name}\'s "lead"',
			tricks: ["{n} trick", "{n} tricks"],
			play: textAs("a replay", "Play"),
		});`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, text := range texts {
		got = append(got, strings.Join(append([]string{text.Context, text.English, text.Plural}, text.Files...), "|"))
	}
	want := []string{
		"|Lead a card.||game.go|table.js", "a card|Lead||game.go", "|%d trick|%d tricks|game.go", "|Trump||game.go",
		`|It's {name}'s "lead"||table.js`, "|{n} trick|{n} tricks|table.js", "a replay|Play||table.js",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if _, err := catalogue.Parse("fr.po", extract.Template(texts)); err != nil {
		t.Errorf("a copy of the template is no catalogue: %v", err)
	}
}
