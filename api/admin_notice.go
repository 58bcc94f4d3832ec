package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/operator/notice"
)

func (h *handlers) AdminGetNotice(c echo.Context) error {
	current, err := h.notice.Read(contextOf(c))
	return answer(c, http.StatusOK, current, err)
}

func (h *handlers) AdminSetNotice(c echo.Context) error {
	var body struct {
		notice.Notice
		Text *string `json:"text"` // to tell a missing one from an empty one
	}
	if err := bind(c, &body); err != nil {
		return err
	} else if body.Text == nil {
		return domain.Invalid("text", "is required; DELETE removes the notice")
	}
	body.Notice.Text = *body.Text
	current, err := h.notice.Put(contextOf(c), body.Notice)
	if err == nil {
		auditOf(c).Note("text", current.Text)
	}
	return answer(c, http.StatusOK, current, err)
}

func (h *handlers) AdminRemoveNotice(c echo.Context) error {
	return noContent(c, h.notice.Remove(contextOf(c)))
}
