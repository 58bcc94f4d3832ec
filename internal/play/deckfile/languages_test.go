package deckfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

func TestAColumnCanBeInAnyLanguage(t *testing.T) {
	for heading, lang := range map[string]domain.Lang{
		"text_de": "de", "Text (Deutsch)": "de", "Text auf Deutsch": "de", "Texto em alemão": "de", "de": "de",
		"text_da": "da", "text_ru": "ru", "Русский": "ru", "Tekst (Frans)": "fr", "fr": "fr", "text_fil": "fil",
		"text_zh-Hant": "zh-Hant", "text_pt_PT": "pt-PT", "text_es-419": "es-419", "text_id": "id", "text_no": "no",
		"Portuguese": "pt-BR", "text_br": "pt-BR", "Texto de carta": "en", "Texto da carta em inglês": "en",
	} {
		t.Run(heading, func(t *testing.T) {
			want := deckfile.Card{Card: domain.Card{Kind: "item"}, Text: deckfile.Texts{lang: "words"}}
			wantExportsToLoadUnchanged(t, wantCards(t, "kind,"+heading+"\nitem,words\n", want).Deck)
		})
	}
}

func TestAHeadingThatOnlyLooksLikeALanguageIsIgnored(t *testing.T) {
	const text = "No,kind,text,set,age,text_old,art\n1,item,a goat,base,8,a ram,goat.png\n"
	file := wantCards(t, text, card("item", "a goat"))
	if diff := cmp.Diff([]string{"No", "set", "age", "text_old", "art"}, file.Ignored); diff != "" {
		t.Error(diff)
	}
}

func TestAGermanSpreadsheetIsRead(t *testing.T) {
	twist := card("perrengue", "Es regnet.")
	twist.Effect = "twist"
	wantCards(t, "Art;Text;Wirkung;Anzahl\nGegenstand;ein Käse;;2\nPerrengue-Karte;Es regnet.;Wendung;1\n",
		card("item", "ein Käse"), card("item", "ein Käse"), twist)
}

func TestAReaderGetsTheirLanguageOrItsKinOrEnglishOrAny(t *testing.T) {
	texts := deckfile.Texts{"en": "bus", "pt-PT": "autocarro", "de": "Bus", "de-CH": "Car"}
	for lang, want := range map[domain.Lang]string{"de-CH": "Car", "de-AT": "Bus", "pt-BR": "autocarro", "nl": "bus"} {
		if got := texts.In(lang); got != want {
			t.Errorf("%s reads %q, want %q", lang, got, want)
		}
	}
	if got := (deckfile.Texts{"ru": "автобус"}).In(domain.English); got != "автобус" {
		t.Errorf("a deck in Russian alone gives %q", got)
	}
}

func TestAPlayersWordsAreNeverTranslated(t *testing.T) {
	file := wantCards(t, "kind,text\nitem,a rubber chicken\n", card("item", "a rubber chicken"))
	if got := file.Cards[0].Face("de").Text; got != "a rubber chicken" {
		t.Errorf("the card says %q", got)
	}
}

func TestCyrillicInItsOwnCodePageIsRefusedAndNotMisread(t *testing.T) {
	_, err := read(encode(t, charmap.Windows1251, "kind,text_ru\nitem,резиновая курица\n"))
	if err == nil || !strings.Contains(err.Error(), "row 2") || !strings.Contains(err.Error(), "UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestAFaultIsToldInThePlayersLanguageWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"Tipo,Texto\nitem,a\nanimal,b\nanimal,c\nitem,\n": "Linha 3, coluna “Tipo”: “animal” é desconhecido. " +
			"Use um destes: item, story, perrengue. (O mesmo nas linhas: 4) Há mais um erro.",
		"kind,text,copies\nitem,a,1500\nitem,b,501\n": "Com a linha 3, o baralho passa de 2000 cartas, " +
			"contando as cópias. Divida-o em vários.",
		`{"cards": 3}`: "Este arquivo JSON não é um baralho. Exporte um baralho para ver como ele é.",
	} {
		_, err := read(text)
		refusal, _ := errors.AsType[*domain.Refusal](err)
		if got := refusal.Message.In(domain.Portuguese); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
