package catalogue_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/carteado/carteado/internal/catalogue"
)

func folder(files map[string]string) catalogue.Folder {
	mapped := fstest.MapFS{}
	for name, text := range files {
		mapped[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return catalogue.Folder{Name: "locales", Files: mapped}
}

func load(t *testing.T, folders ...catalogue.Folder) *catalogue.Set {
	t.Helper()
	set, err := catalogue.Load(folders...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestEveryShippedCatalogueHasEveryTextWithItsPlaceholders(t *testing.T) {
	texts, err := catalogue.ReadEntries(catalogue.Template())
	if err != nil || len(texts) < 1000 {
		t.Fatalf("the template has %d texts: %v", len(texts), err)
	}
	shipped, err := catalogue.Folder{Name: "shipped", Files: os.DirFS("shipped")}.Catalogues()
	if err != nil || len(shipped) != len(load(t).Tags())-1 {
		t.Fatalf("%d catalogues: %v", len(shipped), err)
	}
	for _, c := range shipped {
		for _, text := range c.Lacks(texts[1:]) {
			t.Errorf("%s lacks %q", c.Language(), text.English)
		}
	}
}

func TestRussianHasThreePluralFormsByItsHeaderOrByCLDR(t *testing.T) {
	withHeader, err := os.ReadFile("testdata/ru.po")
	if err != nil {
		t.Fatal(err)
	}
	_, withoutHeader, _ := strings.Cut(string(withHeader), "\n\n")
	for _, file := range []string{string(withHeader), withoutHeader} {
		set := load(t, folder(map[string]string{"ru.po": file}))
		for want, counts := range map[string][]int{
			"{n} карта": {1, 21, 101, 1001, -1}, "{n} карты": {2, 4, 22, 104, 2023},
			"{n} карт": {0, 5, 11, 14, 111, 1012},
		} {
			for _, count := range counts {
				if got := set.Plural("ru", "{n} card", count); got != want {
					t.Errorf("%d takes %q, want %q", count, got, want)
				}
			}
		}
	}
}

func TestThePluralRulesThatToolsWriteAgreeWithCLDR(t *testing.T) {
	for lang, header := range map[string]string{
		"ja": "nplurals=1; plural=0;",
		"fr": "nplurals=2; plural=n > 1;",
		"cs": "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;",
		"pl": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
		"ro": "nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2);",
		"is": "nplurals=2; plural=!(n%10==1 && n%100!=11);",
		"pl-PL": "nplurals=4; plural=(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : n!=1 && " +
			"(n%10>=0 && n%10<=1) || (n%10>=5 && n%10<=9) || (n%100>=12 && n%100<=14) ? 2 : 3);",
		"ar": "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
	} {
		entry := "msgid \"one\"\nmsgid_plural \"many\"\n"
		for form := range header[len("nplurals=")] - '0' {
			entry += "msgstr[" + string('0'+form) + "] \"" + string('a'+form) + "\"\n"
		}
		file := "msgid \"\"\nmsgstr \"Plural-Forms: " + header + "\"\n" + entry
		stated := load(t, folder(map[string]string{lang + ".po": file}))
		if lang == "pl-PL" { // its last form is for fractions
			entry, _, _ = strings.Cut(entry, "msgstr[3]")
		}
		implied := load(t, folder(map[string]string{lang + ".po": entry}))
		for count := range 1200 {
			got, want := stated.Plural(lang, "one", count), implied.Plural(lang, "one", count)
			if got != want || got == "" {
				t.Fatalf("%s: %d takes %q by the header, and %q by CLDR", lang, count, got, want)
			}
		}
	}
}

func TestABadCatalogueIsRefusedWithItsFileAndLine(t *testing.T) {
	const sound = "# A comment\nmsgid \"Start\"\nmsgstr \"Начать\"\n\n"
	for wrong, cause := range map[string]string{
		"msgid \"a\"\nmsgstr \"b":                          "ru.po:6: this string is broken",
		"msgid \"a\"\nmsgstr \"say \"b\"\"":                "ru.po:6: this string is broken",
		"msgid \"a\"\nmsgtsr \"b\"":                        "ru.po:6: expected msgid",
		"msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\"":           "ru.po:5: this entry has no msgstr",
		"msgid \"a\"":                                      "ru.po:5: this entry has no msgstr",
		"msgstr \"b\"":                                     "ru.po:5: msgstr is out of place; expected msgid",
		"msgid \"a\"\nmsgstr \"\xcf\xf0\"":                 "ru.po:6: this is not UTF-8",
		"msgid \"Start\"\nmsgstr \"b\"":                    "ru.po:5: this text is also at line 2",
		"msgid \"%s wins!\"\nmsgstr \"победа!\"":           "ru.po:5: the translation's placeholders are none",
		"msgid \"%d of %s\"\nmsgstr \"%s: %d\"":            "but those of its English are %[1]d %[2]s",
		"msgid \"{name} won\"\nmsgstr \"{nom}\"":           "placeholders are {nom}",
		"msgid \"%s wins!\"\nmsgstr \"%1$s\"":              "write %1$s as %[1]s",
		"msgid \"Wins\"\nmsgstr \"%s\"":                    "placeholders are %[1]s",
		"msgid \"%d\"\nmsgstr \"%d %\"":                    "write %% for the sign",
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr \"c\"":    "ru.po:7: msgstr is out of place; expected msgstr[0]",
		"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"": "ru.po:5: ru has 3 plural forms",
		"msgid \"\"\nmsgstr \"Language: ru\"":              "ru.po:5: an empty msgid is the header",
	} {
		_, err := catalogue.Load(folder(map[string]string{"ru.po": sound + wrong}))
		if err == nil || !strings.HasPrefix(err.Error(), "locales/ru.po:") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", wrong, err, cause)
		}
	}
}

func TestABadHeaderOrFolderIsRefused(t *testing.T) {
	header := func(line string) map[string]string {
		return map[string]string{"fr.po": "msgid \"\"\nmsgstr \"" + line + "\\n\""}
	}
	for cause, files := range map[string]map[string]string{
		"fr.po:1: the header's Language is de":  header("Language: de"),
		"Plural-Forms cannot be read":           header("Plural-Forms: nplurals=2; plural=(n % 0 == 1);"),
		"gives form 2 for 2, but nplurals is 2": header("Plural-Forms: nplurals=2; plural=(n<2 ? 0 : 2);"),
		"named after its language":              {"messages.po": ""},
		"locales holds no catalogue":            {"fr/LC_MESSAGES/fr.po": "", "._fr.po": "\x00"},
	} {
		if _, err := catalogue.Load(folder(files)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestABrokenFormulaIsRefused(t *testing.T) {
	for _, formula := range []string{"n >", "(n > 1", "n > 1)", "n ? 1", "n = 1", "n 1", "n & 1", "n +"} {
		_, err := catalogue.Parse("fr.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural="+formula+";\"")
		if err == nil || !strings.Contains(err.Error(), "cannot be read") {
			t.Errorf("%s: %v", formula, err)
		}
	}
}

func TestTheTemplatesSecondFormMayStayEmptyInALanguageWithOne(t *testing.T) {
	const file = "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"枚\"\nmsgstr[1] \"\""
	set := load(t, folder(map[string]string{"ja.po": file}))
	if got := set.Plural("ja", "a", 2); got != "枚" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAProgramsFolderMayHoldATemplateAlone(t *testing.T) {
	operators := folder(map[string]string{"fr.pot": "msgid \"a\"\nmsgstr \"\""})
	load(t, catalogue.ProgramFolder(operators.Files))
	for _, wrong := range []catalogue.Folder{operators, catalogue.ProgramFolder(fstest.MapFS{})} {
		if _, err := catalogue.Load(wrong); err == nil {
			t.Errorf("%s was taken", wrong.Name)
		}
	}
}

func TestACatalogueIsReadAsToolsAndWindowsSaveIt(t *testing.T) {
	file := "\ufeff" + strings.ReplaceAll(`msgid ""
msgstr "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#, fuzzy
#| msgid "Begin"
msgid "Start"
msgstr "a guess"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Vieux"

#: somewhere.go
msgctxt "a replay"
msgid ""
"Pl"
"ay"
msgstr "Lire \"%\""
msgid "%s gave %d"
msgstr "%[2]d de %[1]s, 100%%"
msgid "Pause"
msgstr ""
`, "\n", "\r\n")
	set := load(t, folder(map[string]string{"fr_FR.PO": file}))
	for key, want := range map[string]string{
		"Start": "", "Pause": "", "Play": "", catalogue.Key("a replay", "Play"): `Lire "%"`,
		"%s gave %d": "%[2]d de %[1]s, 100%%",
	} {
		if got := set.Text("fr-FR", key, ""); got != want {
			t.Errorf("%q is %q, want %q", key, got, want)
		}
	}
}

func TestEachCatalogueOutranksThoseBelowIt(t *testing.T) {
	says := func(english, translation string) string {
		return "msgid \"" + english + "\"\nmsgstr \"" + translation + "\"\n"
	}
	set := load(t,
		folder(map[string]string{
			"embedded/de.po": says("Start", "Studio") + says("Close", "Studio"),
			"embedded/nl.po": says("Start", "Studio"),
		}),
		folder(map[string]string{
			"de.po": says("Start", "Operator"), "de-CH.po": says("Menu", "Menu CH"), "en.po": says("Start", "Go"),
		}))
	for _, c := range []struct{ lang, key, own, want string }{
		{"de", "Start", "", "Operator"}, {"de", "Close", "", "Studio"}, {"de", "Menu", "", "Menü"},
		{"de-CH", "Menu", "", "Menu CH"}, {"de-CH", "Start", "", "Operator"},
		{"de-CH", "Settings", "", "Einstellungen"},
		{"en", "Start", "", "Go"}, {"de", "Nobody says this", "", ""},
		{"nl", "Close", "Dichtbij", "Dichtbij"}, {"nl", "Start", "Eigen", "Studio"},
	} {
		if got := set.Text(c.lang, c.key, c.own); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func FuzzACatalogueIsRefusedOrCanBeRead(f *testing.F) {
	russian, _ := os.ReadFile("testdata/ru.po")
	f.Add(string(russian))
	f.Fuzz(func(t *testing.T, file string) {
		set, err := catalogue.Load(folder(map[string]string{"ru.po": file}))
		if err != nil && !strings.HasPrefix(err.Error(), "locales/ru.po:") {
			t.Fatalf("no file in %v", err)
		}
		for count := 0; err == nil && count < 30; count++ {
			set.Plural("ru", "{n} card", count)
		}
	})
}
