package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func (v *visitor) upload(name, content string) {
	v.t.Helper()
	path := filepath.Join(v.t.TempDir(), name)
	v.must("write the file", os.WriteFile(path, []byte(content), 0o600))
	v.see(".decks li", "")
	v.do("upload "+name, chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
}

func TestAMatchIsMadeFromSavedRulesOrAnUploadedDeck(t *testing.T) {
	room := newRoom(t)
	host := room.visit(lan(room.URL) + "/new?game=pesten")

	host.tap("[name=preset][value=mau-mau]", "[data-name=rules] > summary", "[data-name=effects] > summary",
		"[data-name='7'] > summary", "[data-name='7'] [name=reverse]")
	host.submit("rule_set", markupName)
	host.see(".saved", markupName)
	host.reload()
	host.tap("[data-do=use-rules]", "[data-do=create]")
	host.see("h1", "Mau")
	host.see(".specials", "Draw 2, Reverse")

	host.open(lan(room.URL) + "/new?game=perrengue")
	host.upload("wrong.csv", "kind,text\nitem,a goat\nspaceship,a rocket\n")
	host.see(".remarks", "Row 3")
	host.upload("Holiday.csv", "kind,text,colour\nitem,<i>a tent</i>,red\n")
	host.see(".remarks", "colour")
	host.see(".decks", "Holiday")

	host.tap("[name=constant]", "[name=calm]", "[data-do=create]")
	host.isTold("Calm")
	host.tap("[name=calm]", "[data-do=create]")
	host.see(".lobby", "")
	if match := apitest.As[openapi.Match](host.client().Get(host.matchPath()), http.StatusOK); len(*match.Decks) != 2 {
		t.Errorf("the match has the decks %v, want the built-in one and the upload", *match.Decks)
	}
}
