package api

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/openapi"
)

// deckView is a deck in one language.
type deckView struct {
	ID        string         `json:"id"`
	Game      string         `json:"game"`
	Name      string         `json:"name"`
	Source    string         `json:"source"`
	Revision  int            `json:"revision"`
	Counts    map[string]int `json:"counts"`
	UpdatedAt time.Time      `json:"updated_at,omitzero"`
	Cards     []deckCardView `json:"cards,omitempty"`
	Ignored   []string       `json:"ignored_columns,omitempty"`
}

type deckCardView struct {
	domain.Card
	domain.Face
}

func viewDeck(deck decks.Summary, lang domain.Lang) deckView {
	return deckView{
		ID: deck.ID, Game: deck.Game, Name: deck.Name.In(lang), Source: deck.Source,
		Revision: deck.Revision, Counts: deck.Counts, UpdatedAt: deck.UpdatedAt,
	}
}

func (h *handlers) ListDecks(c echo.Context, params openapi.ListDecksParams) error {
	return h.listDecks(c, playerOf(c), params)
}

func (h *handlers) listDecks(c echo.Context, owner uuid.UUID, params openapi.ListDecksParams) error {
	all, err := h.decks.List(contextOf(c), owner, orZero(params.Game))
	if err != nil {
		return err
	}
	lang, err := h.langOf(c)
	if err != nil {
		return err
	}
	views := make([]deckView, len(all))
	for i, deck := range all {
		views[i] = viewDeck(deck, lang)
	}
	page, err := pageOfAll(views, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) GetDeck(c echo.Context, id string, params openapi.GetDeckParams) error {
	deck, err := h.decks.Get(contextOf(c), playerOf(c), id, orZero(params.Game))
	if err != nil {
		return err
	}
	lang, err := h.langOf(c)
	view := viewDeck(deck.Summary, lang)
	for _, card := range deck.Cards {
		view.Cards = append(view.Cards, deckCardView{card.Card, card.Face(lang)})
	}
	return answer(c, http.StatusOK, view, err)
}

func (h *handlers) UploadDeck(c echo.Context, params openapi.UploadDeckParams) error {
	return h.saveDeck(c, http.StatusCreated, params, func(upload decks.Upload) (decks.Saved, error) {
		return h.decks.Add(contextOf(c), playerOf(c), upload)
	})
}

func (h *handlers) ReviseDeck(c echo.Context, id string, params openapi.ReviseDeckParams) error {
	said := openapi.UploadDeckParams(params)
	return h.saveDeck(c, http.StatusOK, said, func(upload decks.Upload) (decks.Saved, error) {
		return h.decks.Revise(contextOf(c), playerOf(c), id, upload)
	})
}

func (h *handlers) DeleteDeck(c echo.Context, id string) error {
	return noContent(c, h.decks.Delete(contextOf(c), playerOf(c), id))
}

func (h *handlers) ExportDeck(c echo.Context, id string, params openapi.ExportDeckParams) error {
	return h.exportDeck(c, playerOf(c), id, params)
}

func (h *handlers) exportDeck(c echo.Context, owner uuid.UUID, id string, params openapi.ExportDeckParams) error {
	deck, err := h.decks.Get(contextOf(c), owner, id, orZero(params.Game))
	if err != nil {
		return err
	}
	format := cmp.Or(strings.ToLower(orZero(params.Format)), "csv")
	file, err := deck.File(format)
	if err != nil {
		return err
	}
	filename := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return '_'
		}
		return r
	}, deck.Name.In(domain.English)+"."+format)
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition,
		mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
	if format == "json" {
		return send(c, http.StatusOK, echo.MIMEApplicationJSON, file)
	}
	return send(c, http.StatusOK, "text/csv; charset=utf-8", file)
}

// PreviewDeck goes the way of an upload, and answers with the deck as a JSON file instead of storing it.
func (h *handlers) PreviewDeck(c echo.Context, params openapi.PreviewDeckParams) error {
	upload, err := h.readUpload(c, openapi.UploadDeckParams(params))
	if err != nil {
		return err
	}
	file, err := upload.Read(h.games)
	if err != nil {
		return err
	}
	preview := struct {
		Deck    jsontext.Value `json:"deck"`
		Ignored []string       `json:"ignored_columns,omitempty"`
	}{deckfile.JSON(file.Game, file.Deck), file.Ignored}
	return answer(c, http.StatusOK, preview, file.Screen(upload.Screen))
}

func (h *handlers) readUpload(c echo.Context, said openapi.UploadDeckParams) (upload decks.Upload, err error) {
	upload = decks.Upload{
		Data: requestOf(c).body, Game: orZero(said.Game), Name: orZero(said.Name), Kind: orZero(said.Kind),
		Screen: func(text string) error { return h.filter.Check("file", text) },
	}
	media, params, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
	if media == echo.MIMEMultipartForm && params["boundary"] != "" {
		err = readDeckForm(&upload, params["boundary"])
	}
	return upload, err
}

func (h *handlers) saveDeck(
	c echo.Context, status int, said openapi.UploadDeckParams, save func(decks.Upload) (decks.Saved, error),
) error {
	upload, err := h.readUpload(c, said)
	if err != nil {
		return err
	}
	lang, err := h.langOf(c)
	if err != nil {
		return err
	}
	saved, err := save(upload)
	view := viewDeck(saved.Summary, lang)
	view.Ignored = saved.Ignored
	return answer(c, status, view, err)
}

// readDeckForm replaces an upload's data, which is a multipart form, by the file in it.
func readDeckForm(upload *decks.Upload, boundary string) error {
	form, seen := multipart.NewReader(bytes.NewReader(upload.Data), boundary), map[string]bool{}
	for {
		part, err := form.NextPart()
		// Only the bare io.EOF is the form's end; a wrapped one means that it was cut short.
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil {
			break
		}
		var value []byte
		if err == nil {
			value, err = io.ReadAll(part)
		}
		if err != nil {
			return domain.Invalid("body", "is not a whole multipart form; send it again, or send the file as the body")
		}
		field := part.FormName()
		switch {
		case seen[field]:
			return domain.Invalid(field, "is given twice")
		case field == "file":
			upload.Data, upload.Filename = value, part.FileName()
		case field == "name":
			upload.Name = cmp.Or(upload.Name, string(value))
		case field == "game":
			upload.Game = cmp.Or(upload.Game, string(value))
		case field == "kind":
			upload.Kind = cmp.Or(upload.Kind, string(value))
		default:
			return domain.Invalid("body", "has the unknown field %s; a form takes file, name, game and kind",
				domain.Quote(field))
		}
		seen[field] = true
	}
	if !seen["file"] {
		return domain.Invalid("file", "is required in a form")
	}
	return nil
}
