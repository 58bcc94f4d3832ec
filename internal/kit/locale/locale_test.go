package locale_test

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/locale"
)

func TestWhateverAPlatformCallsALocaleIsUnderstood(t *testing.T) {
	const preferences = "-u-ca-gregory-fw-mon-hc-h23-ms-metric-mu-celsius-nu-latn-rg-nlzzzz"
	for _, c := range []struct{ name, tag string }{
		{" pt_br ", "pt-BR"},
		{"ca-ES-valencia", "ca-ES-valencia"},
		{"nld", "nl"},
		// iOS
		{"nl_NL@rg=bezzzz", "nl-NL"},
		{"en@calendar=buddhist;currency=EUR", "en"},
		{"sr-Latn_RS", "sr-Latn-RS"},
		{"en_001", "en-001"},
		{"en-US" + preferences, "en-US"},
		{"Base", ""},
		// Android
		{"b+sr+Latn", "sr-Latn"},
		{"b+pt+BR", "pt-BR"},
		{"b nl BE", "nl-BE"},
		{"pt-rBR", "pt-BR"},
		{"en-rUS", "en-US"},
		{"ro-RO", "ro-RO"},
		// Java
		{"zh_CN_#Hans", "zh-Hans-CN"},
		{"sr__#Latn", "sr-Latn"},
		{"zh_TW_#Hant_x-java", "zh-Hant-TW"},
		{"en_US_#u-fw-mon-mu-celsius", "en-US"},
		{"ja_JP_JP_#u-ca-japanese", "ja-JP"},
		{"no_NO_NY", "no-NO"},
		{"iw_IL", "he-IL"},
		{"in_ID", "id-ID"},
		// POSIX
		{"pt_BR.UTF-8", "pt-BR"},
		{"nl.UTF-8", "nl"},
		{"nl_BE.ISO-8859-15@euro", "nl-BE"},
		{"sr_RS.UTF-8@latin", "sr-Latn-RS"},
		{"C", ""},
		{"C.UTF-8", ""},
		{"POSIX", ""},
		{"", ""},
	} {
		if tag, err := locale.Canonical(c.name); tag != c.tag || err != nil {
			t.Errorf("%q gives %q, %v; want %q", c.name, tag, err, c.tag)
		}
		if again, err := locale.Canonical(c.tag); again != c.tag || err != nil {
			t.Errorf("once stored, %q gives %q, %v", c.tag, again, err)
		}
		want := locale.Of(c.tag)
		if asked, accepted := locale.Of(c.name), locale.Accepted(c.name); asked != want || accepted != want {
			t.Errorf("%q is %q in a query and %q in a header, want %q", c.name, asked, accepted, want)
		}
	}
}

func TestWhatIsNoLocaleIsRefused(t *testing.T) {
	for _, name := range []string{"not a tag", "Portuguese", "12", "<en>", "en\n-US", strings.Repeat("en-", 200)} {
		if tag, err := locale.Canonical(name); domain.CodeOf(err) != "invalid_request" {
			t.Errorf("%q gives %q, %v", name, tag, err)
		}
	}
}

func TestTheHeadersHeaviestLanguageThatWeHaveIsChosen(t *testing.T) {
	for header, want := range map[string]domain.Lang{
		"fr, nl;q=0.8, en;q=0.7":                    domain.Dutch,
		"en;q=0.1, pt-PT ; Q = 0.9":                 domain.Portuguese,
		"pt, nl":                                    domain.Portuguese,
		"zh_CN_#Hans, nl_NL@rg=bezzzz;fw=mon;q=0.5": domain.Dutch,
		"nl;q=0, en;q=much, *":                      "",
		strings.Repeat("fr-CH;q=0.9, ", 40) + "nl":  domain.Dutch,
	} {
		if got := locale.Accepted(header); got != want {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}
