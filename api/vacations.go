package api

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
)

func (h *handlers) GetVacation(c echo.Context) error {
	status, err := h.vacations.Get(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, status, err)
}

func (h *handlers) SetVacation(c echo.Context) error {
	var body struct {
		Until string `json:"until"`
	}
	if err := bind(c, &body); err != nil {
		return err
	}
	until, err := time.Parse(time.RFC3339, body.Until)
	if err != nil {
		return domain.Invalid("until", "is required, as a time such as 2027-01-10T00:00:00Z")
	}
	if err := h.vacations.Set(contextOf(c), playerOf(c), until); err != nil {
		return err
	}
	return h.GetVacation(c)
}

func (h *handlers) EndVacation(c echo.Context) error {
	return noContent(c, h.vacations.End(contextOf(c), playerOf(c)))
}
