package domain_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
)

type form struct {
	Name  string `json:"name"`
	Inner struct {
		Count int8 `json:"count"`
		On    bool `json:"on"`
	} `json:"inner"`
	Tags []string `json:"tags"`
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	for input, want := range map[string]string{
		`{"nme": "x"}`:                  "nme: is not a known field",
		`{"inner": {"cnt": 1}}`:         "inner.cnt: is not a known field",
		`{"inner": {"count": "1"}}`:     "inner.count: must be a whole number",
		`{"inner": {"count": 1.5}}`:     "inner.count: must be a whole number",
		`{"inner": {"count": 999}}`:     "inner.count: is out of range",
		`{"inner": {"on": 1}}`:          "inner.on: must be true or false",
		`{"tags": "a"}`:                 "tags: must be a list",
		`{"name": 1}`:                   "name: must be a string",
		`{"name": "a", "name": "b"}`:    "name: is given twice",
		`{"name": "a\u0000"}`:           "name: holds a NUL",
		"{\"name\": \"\xff\"}":          "body: is not valid UTF-8",
		`{"name": "\ud800"}`:            "body: is not valid JSON",
		`{"name": null} {"name": null}`: "body: is not valid JSON",
		`{"name": `:                     "body: is not valid JSON",
		`[]`:                            "body: must be an object",
	} {
		err := domain.Decode([]byte(input), &form{})
		refusal, ok := errors.AsType[*domain.Refusal](err)
		if !ok || len(refusal.Fields) != 1 || !strings.HasPrefix(refusal.Detail, want) {
			t.Errorf("%s: got %v, want %s", input, err, want)
		}
	}
}

func TestDecodeTakesNullAndNothingAsAbsent(t *testing.T) {
	empties := []string{"", " \n", "null", "\ufeff{}", `{"name": null, "inner": {"on": null}, "unknown": null}`}
	for _, input := range empties {
		got := form{Name: "kept"}
		got.Inner.On = true
		if err := domain.Decode([]byte(input), &got); err != nil || got.Name != "kept" || !got.Inner.On {
			t.Errorf("%q: got %+v, %v", input, got, err)
		}
	}
}

func TestOneEmojiIsOneAsPeopleCountThem(t *testing.T) {
	for text, want := range map[string]bool{
		"🎉":       true,
		"❤️":      true,
		"👍🏽":      true,
		"👨‍👩‍👧‍👦": true,
		"🇧🇷":      true,
		"7️⃣":     true,
		"":        false,
		"a":       false,
		"7":       false,
		"é":       false,
		"漢":       false,
		"🎉🎉":      false,
		"🎉x":      false,
		"🇧":       false,
		"\u200d":  false,
		"\ufe0f":  false,
	} {
		if domain.IsOneEmoji(text) != want {
			t.Errorf("IsOneEmoji(%q) is %v", text, !want)
		}
	}
}

func TestWordsAreMeasuredAsPeopleCountThem(t *testing.T) {
	if got := *domain.Measure("é👨‍👩‍👧\r\n", 4); got != (domain.Words{Ref: 4, Length: 3, Bytes: 22}) {
		t.Errorf("got %+v", got)
	}
	if !domain.Measure("🐈 🎈\n🇳🇱", 1).EmojiOnly {
		t.Error("white space between emoji counts as text")
	}
	if got := domain.Measure(" \u200b\n\u3164", 1); got != nil {
		t.Errorf("an invisible text is measured as %+v", got)
	}
}

func FuzzParseCommand(f *testing.F) {
	for _, seed := range []string{
		`{"type":"play","card":"7h","suit":"s","call":true,"turn":3}`, `{"type":"tell","text":"x","more":true}`,
		`{"type":"vote","seat":null,"cat":true}`, `{"type":"react","emoji":"🎉"}`, "\ufeff{}", `{"type":[`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, game := range games.All() {
			if _, err := domain.ParseCommand(game, data); err != nil && domain.CodeOf(err) == "" {
				t.Errorf("%q gives an error that is no refusal: %v", data, err)
			}
		}
	})
}

func TestPlainTextIsCountedAsAnyOther(t *testing.T) {
	runes := []rune("a7# \r\n\t\u0301\u200d\ufe0f\u20e3\u0600é👩🇧🇷")
	for i := range 1 << 16 {
		text := string([]rune{'a', runes[i&15], runes[i>>4&15], runes[i>>8&15], runes[i>>12]})
		if got, want := domain.Measure(text, 1).Length, uniseg.GraphemeClusterCount(text); got != want {
			t.Fatalf("%+q: got %d, want %d", text, got, want)
		}
	}
}
