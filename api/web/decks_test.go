package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestADeckIsTypedPastedAndEditedWithoutLosingALanguage(t *testing.T) {
	i := newInspector(t)
	i.goTo("/new?game=perrengue", ".decks")
	i.tap("[data-do=write-deck]")
	i.fill("[name=deck_name]", "Urlaub")
	i.fill("[name=typed]", "text_de\ttext_nl\temoji\nein Zelt\teen tent\t⛺\n")
	i.tap("[data-do=add-cards]")
	i.see(".deck-cards li", "")
	i.tap("[name=kind][value=perrengue]", "[data-do=add-card]", "[data-do=save-deck]")
	i.inspect(".deck-cards .faults")
	i.fill("[name=card_text]", "Es regnet.")
	i.tap("[name=kind][value=story]")
	i.fill("[name=typed]", "- Na, dann\n- <i>Gestern</i>")

	i.reload()
	i.tap("[data-do=write-deck]", "[data-do=save-deck]")
	i.see(".decks li:nth-child(2)", "4 Karten")
	i.tap(".decks li:nth-child(2) [data-do=pencil]")
	i.fill("[name=card_text]", "ein nasses Zelt")
	i.tap("[name=kind][value=story]", ".deck-cards [data-do=trash]", "[data-do=save-deck]")
	i.see(".decks li:nth-child(2):last-child", "3 Karten")

	me := i.client()
	deck := apitest.As[openapi.DeckList](me.Get("/v1/decks"), http.StatusOK).Items[1]
	saved := string(me.Get("/v1/decks/" + deck.ID + "/export?format=json").Body)
	for _, want := range []string{`{"nl":"een tent","de":"ein nasses Zelt"},"emoji":"⛺"`, `"Na, dann"`, `"effect"`} {
		if !strings.Contains(saved, want) {
			t.Errorf("the deck lacks %s: %s", want, saved)
		}
	}

	i.upload("list.txt", "eine Ziege\nein Kanu\n")
	if typed := i.value("[name=typed]"); !strings.HasPrefix(typed, "eine Ziege") {
		t.Errorf("the editor starts with %q", typed)
	}
}
