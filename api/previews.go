package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/play/matches"
)

func (h *handlers) PreviewMatch(c echo.Context) error {
	var request matches.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	lang, err := h.langOf(c)
	if err != nil {
		return err
	}
	plan, err := h.matches.Plan(contextOf(c), playerOf(c), request, lang)
	return answer(c, http.StatusOK, plan, err)
}
