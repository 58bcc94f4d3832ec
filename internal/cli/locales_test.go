package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/games"
)

func TestATemplateBecomesACatalogueThatIsCheckedAndCounted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	template := succeeds(t, "locales", "template")
	save := func(translation string) {
		file := strings.Replace(template, "\"%s wins!\"\nmsgstr \"\"", "\"%s wins!\"\nmsgstr \""+translation+"\"", 1)
		must(t, os.WriteFile(filepath.Join(dir, "fr.po"), []byte(file), 0o600))
	}
	save("%s gagne !")
	if got := succeeds(t, "locales", "check", dir); !strings.HasPrefix(got, "fr: 1 of ") {
		t.Errorf("got %q", got)
	}

	save("Gagné !")
	before, _, _ := strings.Cut(template, `msgid "%s wins!"`)
	place := fmt.Sprintf("%s:%d:", filepath.Join(dir, "fr.po"), strings.Count(before, "\n")+1)
	refuses(t, place, "placeholders", "locales", "check", dir)
	refuses(t, place, "placeholders", "serve", "--locales", dir, "--data-dir", t.TempDir())
	refuses(t, "nowhere", "no such file", "serve", "--locales", "nowhere", "--data-dir", t.TempDir())
}

func TestAnOperatorGetsAStudiosTextsWithoutItsSourceAndHearsOfAMistypedOne(t *testing.T) {
	t.Parallel()
	pot := "msgid \"\"\nmsgstr \"\"\nmsgid \"Go Fish\"\nmsgstr \"\"\nmsgid \"%s wins!\"\nmsgstr \"\"\n"
	studio := extension.Set{Games: games.All(), Locales: fstest.MapFS{"locales/fish.pot": {Data: []byte(pot)}}}
	output := func(args ...string) string {
		var out strings.Builder
		must(t, runWith(t.Context(), studio, args, &out))
		return out.String()
	}
	dir := t.TempDir()
	french := strings.Replace(output("locales", "template"), "Go Fish\"\nmsgstr \"", "Go Fish\"\nmsgstr \"Pêche", 1)
	file := filepath.Join(dir, "fr.po")
	must(t, os.WriteFile(file, []byte(french+"msgid \"Go fish\"\nmsgstr \"Pêche\"\n"), 0o600))

	count, strays, _ := strings.Cut(output("locales", "check", dir), "\n")
	want := fmt.Sprintf("  %s:%d: the template has no text \"Go fish\"\n", file, strings.Count(french, "\n")+1)
	if !strings.HasPrefix(count, "fr: 1 of ") || strays != want {
		t.Errorf("got %q and %q", count, strays)
	}
}
