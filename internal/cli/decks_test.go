package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/testing/testenv"
)

const exampleDeck = "../../docs/examples/holiday.csv"

func runDecks(t *testing.T, want string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), append([]string{"decks"}, args...), &out); err != nil {
		out.WriteString("error: " + err.Error())
	}
	got := out.String()
	if !strings.Contains(got, want) || strings.HasPrefix(got, "error: ") != strings.HasPrefix(want, "error: ") {
		t.Fatalf("decks %q gave %q, want %q", args, got, want)
	}
	return out.String()
}

func writeDeck(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "deck.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDecksCheckNeedsNoDatabaseAndListsEachFault(t *testing.T) {
	runDecks(t, "3 item, 2 perrengue, 3 story", "check", exampleDeck)
	runDecks(t, "left out: copeis", "check", writeDeck(t, "kind,text,copeis\nitem,a goat,2"))
	got := runDecks(t, "error: row 2, column kind", "check", writeDeck(t, "kind,text\nanimal,a goat\nitem,"))
	if !strings.Contains(got, "\nrow 3, column text: is empty") {
		t.Errorf("the second fault is missing from %q", got)
	}
}

func TestTheOperatorAddsRevisesExportsAndDeletesADeck(t *testing.T) {
	t.Setenv("CARTEADO_DATABASE_URL", testenv.MigratedURL(t))
	_, row, _ := strings.Cut(runDecks(t, `"holiday"`, "add", exampleDeck), "\n")
	id := strings.Fields(row)[0]
	runDecks(t, `"Farm"`, "revise", id, writeDeck(t, "kind,text\nitem,a goat"), "--name", "Farm")
	runDecks(t, id+"  perrengue  2", "list")
	runDecks(t, `{"kind":"item","text":"a goat"}`, "export", id, "--format", "json")
	runDecks(t, "", "delete", id)
	runDecks(t, "error: there is no such deck", "export", id)
}
