package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/openapi"
)

func (h *handlers) GetMyStats(c echo.Context) error { return h.GetPlayerStats(c, playerOf(c)) }

func (h *handlers) GetPlayerStats(c echo.Context, id openapi.ID) error {
	stats, err := h.ratings.Stats(contextOf(c), playerOf(c), id)
	return answer(c, http.StatusOK, stats, err)
}

func (h *handlers) GetRatingChange(c echo.Context, id openapi.ID) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	change, err := h.ratings.Change(contextOf(c), reading, playerOf(c))
	return answer(c, http.StatusOK, change, err)
}

func (h *handlers) GetLeaderboard(c echo.Context, game string, params openapi.GetLeaderboardParams) error {
	limit, err := pageSize(params.Limit, 50)
	if err != nil {
		return err
	}
	reader, err := h.outsideReader(c)
	if err != nil {
		return err
	}
	page, err := h.ratings.Leaderboard(contextOf(c), reader, game, orZero(params.Cursor), limit)
	return answer(c, http.StatusOK, page, err)
}
