package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/social/ratings"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) GetFriendCode(c echo.Context) error {
	code, err := h.friends.Code(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, code, err)
}

func (h *handlers) RenewFriendCode(c echo.Context) error {
	code, err := h.friends.RenewCode(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, code, err)
}

func (h *handlers) FindByFriendCode(c echo.Context, code string) error {
	player, err := h.friends.FindByCode(contextOf(c), playerOf(c), code)
	return answer(c, http.StatusOK, player, err)
}

func (h *handlers) GetMyRank(c echo.Context, game string) error {
	rank, err := h.ratings.Rank(contextOf(c), playerOf(c), game)
	return answer(c, http.StatusOK, rank, err)
}

func (h *handlers) GetFriendsLeaderboard(c echo.Context, game string) error {
	items, err := h.ratings.AmongFriends(contextOf(c), playerOf(c), game)
	return answer(c, http.StatusOK, list[ratings.Rival]{items}, err)
}

func (h *handlers) ListRecords(c echo.Context, params openapi.ListRecordsParams) error {
	limit, err := pageSize(params.Limit, 50)
	if err != nil {
		return err
	}
	query := ratings.RecordQuery{
		Opponent: orZero(params.Opponent), Game: orZero(params.Game), Cursor: orZero(params.Cursor), Limit: limit,
	}
	page, err := h.ratings.Records(contextOf(c), playerOf(c), query)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) GetSeries(c echo.Context, id openapi.ID) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	series, err := h.ratings.Series(contextOf(c), reading)
	return answer(c, http.StatusOK, series, err)
}
