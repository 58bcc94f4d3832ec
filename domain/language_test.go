package domain_test

import (
	"testing"
	"testing/fstest"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/catalogue"
)

func TestAPercentSignInATranslationStaysOne(t *testing.T) {
	const french = `
msgid "Sure."
msgstr "100% sûr."
msgid "Certain."
msgstr "100%% certain."
msgid "one tip"
msgid_plural "%d tips"
msgstr[0] "un conseil à 100%%"
msgstr[1] "%d conseils à 100%%"
`
	set, err := catalogue.Load(catalogue.Folder{Files: fstest.MapFS{"fr.po": {Data: []byte(french)}}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(catalogue.Current().Use)
	set.Use()
	sure, certain, tips := domain.Text("Sure."), domain.Text("Certain."), domain.Plural("one tip", "%d tips")
	for _, c := range [][2]string{
		{sure.In("fr"), "100% sûr."}, {sure.Format("fr"), "100% sûr."},
		{certain.In("fr"), "100% certain."}, {certain.Format("fr"), "100% certain."},
		{tips.Format("fr", 1), "un conseil à 100%"}, {tips.Format("fr", 2), "2 conseils à 100%"},
		{domain.Text("All 100%%.").Format("fr"), "All 100%."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
