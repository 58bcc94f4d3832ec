package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
