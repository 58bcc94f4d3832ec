package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestAnAddedLanguageReachesThePageAndTheServerAndFallsBackToEnglish(t *testing.T) {
	room := newRoom(t, func(c *apitest.Config) { c.Node.Locales = "../../internal/catalogue/testdata" })
	config := apitest.As[openapi.AppConfig](room.Nobody().Get("/v1/config"), http.StatusOK)
	if want := []string{"en", "pt-BR", "nl", "de", "ru"}; !slices.Equal(*config.Languages, want) {
		t.Errorf("the languages are %q", *config.Languages)
	}
	reader := room.visit(lan(room.URL) + "/settings")
	reader.see("[name=language]", "Русский")
	reader.fill("[name=language]", "ru")
	reader.see("h1", "Настройки")
	reader.see("main", "Look and sound")

	reader.reload()
	reader.see("h1", "Настройки")
	loaded := run[[]string](reader, `() => performance.getEntriesByType("resource").map(({ name }) => name)`)
	for _, address := range loaded {
		if strings.Contains(address, "/locales/") && !strings.HasSuffix(address, "/ru.json") {
			t.Errorf("the page loaded %s", address)
		}
	}
	counted := run[string](reader, `async () => {
		const say = (await import("/js/lib/language.js")).phrases({ cards: ["{n} card", "{n} cards"] });
		return [1, 3, 11, 21, 1024].map((n) => say.cards({ n })).join(", ");
	}`)
	if want := "1 карта, 3 карты, 11 карт, 21 карта, 1024 карты"; counted != want {
		t.Errorf("the page counts %s", counted)
	}
	for size, want := range map[string]string{"1": "1 карту.", "3": "3 карты.", "11": "11 карт."} {
		request := `{"game": "pesten", "seats": 2, "rules": {"hand_size": ` + size + `}}`
		match := apitest.As[openapi.Match](room.Guest("Аня").Post("/v1/matches?locale=ru", request), http.StatusCreated)
		if got := match.RuleChanges[0]; got != "Каждый получает "+want {
			t.Errorf("the server counts %s", got)
		}
	}
}
