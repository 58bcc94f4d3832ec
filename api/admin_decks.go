package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/social/matchmaking"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) AdminListDecks(c echo.Context, params admin.AdminListDecksParams) error {
	return h.listDecks(c, decks.Operator, openapi.ListDecksParams(params))
}

func (h *handlers) AdminExportDeck(c echo.Context, id string, params admin.AdminExportDeckParams) error {
	return h.exportDeck(c, decks.Operator, id, openapi.ExportDeckParams(params))
}

func (h *handlers) AdminAddDeck(c echo.Context, params admin.AdminAddDeckParams) error {
	said := openapi.UploadDeckParams(params)
	return h.saveDeck(c, http.StatusCreated, said, func(upload decks.Upload) (decks.Saved, error) {
		upload.Screen = nil // the word filter is for players
		saved, err := h.decks.Add(contextOf(c), decks.Operator, upload)
		auditOf(c).Target = saved.ID
		return saved, err
	})
}

func (h *handlers) AdminReviseDeck(c echo.Context, id string, params admin.AdminReviseDeckParams) error {
	said := openapi.UploadDeckParams(params)
	return h.saveDeck(c, http.StatusOK, said, func(upload decks.Upload) (decks.Saved, error) {
		upload.Screen = nil
		return h.decks.Revise(contextOf(c), decks.Operator, id, upload)
	})
}

func (h *handlers) AdminDeleteDeck(c echo.Context, id string) error {
	return noContent(c, h.decks.Delete(contextOf(c), decks.Operator, id))
}

func (h *handlers) AdminListQueueDecks(c echo.Context) error {
	inUse, err := h.matchmaking.Decks(contextOf(c))
	return answer(c, http.StatusOK, list[matchmaking.DecksInUse]{Items: inUse}, err)
}

func (h *handlers) AdminChooseQueueDecks(c echo.Context) error {
	var choice matchmaking.DeckChoice
	if err := bind(c, &choice); err != nil {
		return err
	}
	if err := h.matchmaking.ChooseDecks(contextOf(c), choice); err != nil {
		return err
	}
	auditOf(c).Target = choice.Game
	auditOf(c).Note("language", choice.Language)
	auditOf(c).Note("decks", choice.Decks)
	return h.AdminListQueueDecks(c)
}
