package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/operator/overview"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) AdminGetOverview(c echo.Context, params admin.AdminGetOverviewParams) error {
	figures, err := h.overview.Read(contextOf(c), *cmp.Or(params.Days, new(30)))
	if err != nil {
		return err
	}
	stuck, err := h.matches.Stuck(contextOf(c), readerOf(c), maxPage)
	if err != nil {
		return err
	}
	health, err := h.checkHealth(c)
	return answer(c, http.StatusOK, struct {
		overview.Figures
		StuckMatches int            `json:"stuck_matches"`
		Health       openapi.Health `json:"health"`
	}{figures, len(stuck), health}, err)
}
