package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/social/leagues"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) CreateLeague(c echo.Context, params openapi.CreateLeagueParams) error {
	var request leagues.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	id, err := h.leagues.Create(contextOf(c), playerOf(c), request, orZero(params.IdempotencyKey))
	return h.answerLeague(c, http.StatusCreated, id, err)
}

func (h *handlers) ListLeagues(c echo.Context) error {
	items, err := h.leagues.List(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[leagues.Summary]{items}, err)
}

func (h *handlers) GetLeague(c echo.Context, id openapi.ID) error {
	return h.answerLeague(c, http.StatusOK, id, nil)
}

func (h *handlers) RenameLeague(c echo.Context, id openapi.ID) error {
	var change openapi.LeagueChange
	if err := bind(c, &change); err != nil {
		return err
	}
	return h.answerLeague(c, http.StatusOK, id, h.leagues.Rename(contextOf(c), id, playerOf(c), change.Name))
}

func (h *handlers) CancelLeague(c echo.Context, id openapi.ID) error {
	return noContent(c, h.leagues.Cancel(contextOf(c), id, playerOf(c)))
}

func (h *handlers) StartLeague(c echo.Context, id openapi.ID) error {
	return h.answerLeague(c, http.StatusOK, id, h.leagues.Start(contextOf(c), id, playerOf(c)))
}

func (h *handlers) JoinNextSeason(c echo.Context, id openapi.ID) error {
	next, err := h.leagues.JoinNext(contextOf(c), id, playerOf(c))
	return h.answerLeague(c, http.StatusOK, next, err)
}

func (h *handlers) InviteToLeague(c echo.Context, id openapi.ID) error {
	var request openapi.InvitationRequest
	if err := bind(c, &request); err != nil {
		return err
	}
	return noContent(c, h.leagues.Invite(contextOf(c), id, playerOf(c), request.PlayerID))
}

func (h *handlers) RemoveFromLeague(c echo.Context, id openapi.ID, player uuid.UUID) error {
	return noContent(c, h.leagues.Remove(contextOf(c), id, playerOf(c), player))
}

func (h *handlers) ListFixtures(c echo.Context, id openapi.ID, params openapi.ListFixturesParams) error {
	reader, err := h.leagueReader(c)
	if err != nil {
		return err
	}
	all, err := h.leagues.Fixtures(contextOf(c), id, reader, orZero(params.PlayerID))
	if err != nil {
		return err
	}
	page, err := pageOfAll(all, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) PreviewLeague(c echo.Context, code openapi.LeagueCode) error {
	reader, err := h.leagueReader(c)
	if err != nil {
		return err
	}
	view, err := h.leagues.Preview(contextOf(c), code, reader)
	return h.sendLeague(c, http.StatusOK, view, err)
}

func (h *handlers) JoinLeague(c echo.Context, code openapi.LeagueCode) error {
	id, err := h.leagues.Join(contextOf(c), code, playerOf(c))
	return h.answerLeague(c, http.StatusOK, id, err)
}

func (h *handlers) leagueReader(c echo.Context) (leagues.Reader, error) {
	lang, err := h.langOf(c)
	return leagues.Reader{Player: playerOf(c), Lang: lang}, err
}

// answerLeague sends a season as it stands, or hands on the error of the change that came before.
func (h *handlers) answerLeague(c echo.Context, status int, id uuid.UUID, err error) error {
	if err != nil {
		return err
	}
	reader, err := h.leagueReader(c)
	if err != nil {
		return err
	}
	view, err := h.leagues.Get(contextOf(c), id, reader)
	return h.sendLeague(c, status, view, err)
}

func (h *handlers) sendLeague(c echo.Context, status int, view *leagues.View, err error) error {
	if err == nil {
		view.InviteURL = h.link(c, "/join-league/"+view.InviteCode)
	}
	return answer(c, status, view, err)
}
