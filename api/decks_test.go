package api_test

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/openapi"
)

const goatDeck = "kind,text\nitem,a goat\n"

// playableDeck is large enough to play alone, and says one word on every card.
func playableDeck(word string) string {
	return fmt.Sprintf("kind,text,effect,copies\nitem,a %[1]s goat,,200\nstory,a %[1]s day,,200\n"+
		"perrengue,a %[1]s storm,twist,20\n", word)
}

func uploadDeck(c *apitest.Client, query string, file any, headers ...string) openapi.Deck {
	return apitest.As[openapi.Deck](c.Post("/v1/decks"+query, file, headers...), http.StatusCreated)
}

func deckForm(t *testing.T, fields ...string) (body []byte, contentType string) {
	t.Helper()
	var out bytes.Buffer
	form := multipart.NewWriter(&out)
	for i := 0; i < len(fields); i += 2 {
		part, err := form.CreateFormFile(fields[i], "Farm.csv")
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(part, fields[i+1])
	}
	if err := form.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), form.FormDataContentType()
}

func TestAMatchKeepsItsDecksRevision(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for _, mixedWith := range []string{"", `, "builtin"`} {
		ana := s.Guest("Ana")
		deck := uploadDeck(ana, "", playableDeck("purple"))
		request := fmt.Sprintf(`{"game": "perrengue", "seats": 3, "decks": [%q%s]}`, deck.ID, mixedWith)
		table := s.Table(request, ana)
		table.Step()

		ana.Do(http.MethodPut, "/v1/decks/"+deck.ID, playableDeck("orange")).Want(http.StatusOK)
		later := s.Table(request, ana)
		table.Step()
		ana.Do(http.MethodDelete, "/v1/decks/"+deck.ID, nil).Want(http.StatusNoContent)
		ana.Post("/v1/matches", request).WantProblem(http.StatusBadRequest, "invalid_request", "decks")

		for i, c := range []struct {
			*apitest.Table
			shows, lacks string
		}{{table, "purple", "orange"}, {later, "orange", "purple"}} {
			if pin := (*c.Finish().Decks)[0]; pin.ID != deck.ID || pin.Revision != i+1 {
				t.Errorf("match %d pins %+v", i, pin)
			}
			frames := string(c.Players[1].Get(c.Path + "/frames").Want(http.StatusOK).Body)
			if !strings.Contains(frames, c.shows) || strings.Contains(frames, c.lacks) {
				t.Errorf("match %d should show only %s cards", i, c.shows)
			}
			verify(t, ana.Get(c.Path+"/replay"))
		}
	}
	if n := s.CountEvents("goat"); n > 0 {
		t.Errorf("%d events hold a card's text", n)
	}
}

func TestADeckTooSmallToPlayAloneCanBeMixed(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	request := `{"game": "perrengue", "seats": 3, "decks": ["` + uploadDeck(ana, "", goatDeck).ID + `"%s]}`
	ana.Post("/v1/matches", fmt.Sprintf(request, "")).WantProblem(http.StatusBadRequest, "invalid_request", "decks")
	ana.Create(fmt.Sprintf(request, `, "builtin"`))
}

func TestADeckIsUploadedRawOrInAForm(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	contentTypes := []string{
		"text/csv", "application/json", "application/x-www-form-urlencoded", "multipart/form-data", "",
	}
	for _, contentType := range contentTypes {
		deck := uploadDeck(ana, "?name=F%C3%A9rias&game=perrengue",
			"tipo;texto;autor\nitem;p\xe3o;Ana", "Content-Type", contentType)
		if deck.Name != "Férias" || deck.Counts["item"] != 1 || !slices.Equal(*deck.IgnoredColumns, []string{"autor"}) {
			t.Errorf("as %q: %+v", contentType, deck)
		}
	}
	forms := map[string][]string{
		"Farm": {"file", goatDeck},
		"Zoo":  {"name", "Zoo", "file", goatDeck, "game", "perrengue"},
	}
	for name, fields := range forms {
		body, contentType := deckForm(t, fields...)
		if deck := uploadDeck(ana, "", body, "Content-Type", contentType); deck.Name != name {
			t.Errorf("named %q, want %q", deck.Name, name)
		}
		ana.Post("/v1/decks", body[:len(body)-20], "Content-Type", contentType).
			WantProblem(http.StatusBadRequest, "invalid_request", "multipart")
	}
	for mention, fields := range map[string][]string{
		"is required": {"name", "Zoo"}, "twice": {"file", goatDeck, "file", goatDeck}, "colour": {"colour", "red"},
	} {
		body, contentType := deckForm(t, fields...)
		ana.Post("/v1/decks", body, "Content-Type", contentType).
			WantProblem(http.StatusBadRequest, "invalid_request", mention)
	}
	uploadDeck(ana, "", goatDeck+strings.Repeat("\n", 1<<20-len(goatDeck)))
}

func TestAWrongUploadIsRefusedAndStoresNothing(t *testing.T) {
	t.Parallel()
	filter := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(filter, []byte("turnip\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := apitest.New(t, func(c *apitest.Config) { c.Node.WordFilter = filter })
	ana := s.Guest("Ana")
	for _, c := range []struct {
		query, file   string
		status        int
		code, mention string
	}{
		{"", goatDeck + "animal,a cow", 400, "invalid_request", `"row":3,"column":"kind"`},
		{"", "", 400, "invalid_request", "is empty"},
		{"?game=pesten", goatDeck, 400, "invalid_request", "without uploaded decks"},
		{"?game=chess", goatDeck, 400, "invalid_request", "use one of perrengue"},
		{"?game=perrengue", `{"game": "pesten", "cards": []}`, 400, "invalid_request", "the file is for"},
		{"?name=%00a", goatDeck, 400, "invalid_request", "name"},
		{"?name=%ff", goatDeck, 400, "invalid_request", "name"},
		{"", goatDeck + strings.Repeat("\n", 1<<20), 413, "too_large", "1 MiB"},
		{"?name=Turnip", goatDeck, 422, "word_not_allowed", "Turnip"},
		{"", goatDeck + "item,a TURNIP", 422, "word_not_allowed", "a TURNIP"},
	} {
		ana.Post("/v1/decks"+c.query, c.file).WantProblem(c.status, c.code, c.mention)
	}
	if n := s.Count(`SELECT count(*) FROM decks`); n > 0 {
		t.Errorf("%d decks were stored", n)
	}
}

func TestAnExportUploadsAgainUnchanged(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	builtIn := ana.Get("/v1/decks/builtin/export").Want(http.StatusOK).Body
	path := "/v1/decks/" + uploadDeck(ana, "?name=A%2F%C3%A9%0Ab", string(builtIn)+"story,=1+1\r\n").ID
	for _, format := range []string{"csv", "json"} {
		export := ana.Get(path + "/export?format=" + format).Want(http.StatusOK)
		got, want := export.Header.Get("Content-Disposition"), "attachment; filename*=utf-8''A_%C3%A9_b."+format
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		deck := apitest.As[openapi.Deck](ana.Do(http.MethodPut, path, export.Body), http.StatusOK)
		if deck.Revision != 1 {
			t.Errorf("the %s export made revision %d", format, deck.Revision)
		}
	}
	cards := *apitest.As[openapi.Deck](ana.Get(path, "Accept-Language", "nl"), http.StatusOK).Cards
	if cards[0].Text != "een rubberen kip" || cards[120].Text != "=1+1" {
		t.Errorf("the cards read %q and %q", cards[0].Text, cards[120].Text)
	}
	ana.Get(path+"/export?format=xlsx").WantProblem(http.StatusBadRequest, "invalid_request", "csv, json")
}

func TestDecksAreListedInPagesAndOnlyToThoseWhoMayUseThem(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	own := uploadDeck(ana, "", goatDeck).ID
	shared, err := s.Decks.Add(t.Context(), decks.Operator, decks.Upload{Data: []byte(playableDeck("purple"))})
	if err != nil {
		t.Fatal(err)
	}
	first := apitest.As[openapi.DeckList](ana.Get("/v1/decks?limit=2"), http.StatusOK)
	last := apitest.As[openapi.DeckList](ana.Get("/v1/decks?limit=2&cursor="+*first.NextCursor), http.StatusOK)
	if first.Items[0].ID != "builtin" || first.Items[1].ID != shared.ID || last.Items[0].ID != own ||
		last.NextCursor != nil {
		t.Errorf("the pages are %+v and %+v", first, last)
	}
	if list := apitest.As[openapi.DeckList](bob.Get("/v1/decks?game=perrengue"), http.StatusOK); len(list.Items) != 2 {
		t.Errorf("Bob sees %+v", list)
	}
	bob.Get("/v1/decks/"+own).WantProblem(http.StatusNotFound, "not_found")
	bob.Get("/v1/decks/"+own+"/export").WantProblem(http.StatusNotFound, "not_found")
	bob.Do(http.MethodDelete, "/v1/decks/"+shared.ID, nil).WantProblem(http.StatusForbidden, "forbidden")
	bob.Create(`{"game": "perrengue", "seats": 3, "decks": ["` + shared.ID + `"]}`)
}

func TestAListOrAWorkbookIsPreviewedAndUploaded(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	const list = "a tent, no poles\na goat\n"
	preview := apitest.As[openapi.DeckPreview](ana.Post("/v1/deck-previews?kind=item", list), http.StatusOK)
	same(t, "the first card", preview.Deck.Cards[0].Text, openapi.DeckWords("a tent, no poles"))
	same(t, "stored decks", s.Count(`SELECT count(*) FROM decks`), 0)
	ana.Post("/v1/deck-previews", list).WantProblem(http.StatusBadRequest, "invalid_request", "?kind=item")
	ana.Post("/v1/decks?kind=goat", list).WantProblem(http.StatusBadRequest, "invalid_request", "item, story")

	deck := uploadDeck(ana, "?kind=item", list)
	same(t, "counts", deck.Counts, map[string]int{"item": 2})
	revised := ana.Do(http.MethodPut, "/v1/decks/"+deck.ID+"?kind=story", list)
	same(t, "counts", apitest.As[openapi.Deck](revised, http.StatusOK).Counts, map[string]int{"story": 2})

	book, err := os.ReadFile("../internal/play/deckfile/testdata/xlsxwriter.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the workbook's name", uploadDeck(ana, "", book).Name, "Férias")
}
