package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/openapi"
)

func (h *handlers) GetSharing(c echo.Context, id openapi.ID) error {
	return h.answerSharing(c, http.StatusOK, id)
}

func (h *handlers) Share(c echo.Context, id openapi.ID) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	if err := reading.CheckFinished(); err != nil {
		return err
	}
	if err := h.changeSharing(c, id); err != nil {
		return err
	}
	if err := h.shares.Link(contextOf(c), id, playerOf(c)); err != nil {
		return err
	}
	return h.answerSharing(c, http.StatusCreated, id)
}

func (h *handlers) UpdateSharing(c echo.Context, id openapi.ID) error {
	if err := h.changeSharing(c, id); err != nil {
		return err
	}
	return h.answerSharing(c, http.StatusOK, id)
}

func (h *handlers) Unshare(c echo.Context, id openapi.ID) error {
	if _, err := h.open(c, id); err != nil {
		return err
	}
	return noContent(c, h.shares.Withdraw(contextOf(c), id, playerOf(c)))
}

func (h *handlers) changeSharing(c echo.Context, id openapi.ID) error {
	var change openapi.SharingChange
	if err := bind(c, &change); err != nil || change.ShareWords == nil {
		return err
	}
	return h.matches.ShareWords(contextOf(c), id, playerOf(c), *change.ShareWords)
}

func (h *handlers) answerSharing(c echo.Context, status int, id openapi.ID) error {
	sharing, err := h.shares.Get(contextOf(c), id, playerOf(c))
	if sharing.Token != "" {
		sharing.URL = h.link(c, "/replay/"+sharing.Token)
	}
	return answer(c, status, sharing, err)
}
