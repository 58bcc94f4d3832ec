package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/matchmaking"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) ListFriends(c echo.Context) error {
	items, err := h.friends.List(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[friends.Friend]{items}, err)
}

func (h *handlers) AddFriend(c echo.Context, id openapi.ID) error {
	friend, err := h.friends.Add(contextOf(c), playerOf(c), id)
	return answer(c, http.StatusOK, friend, err)
}

func (h *handlers) AcceptFriend(c echo.Context, id openapi.ID) error {
	friend, err := h.friends.Accept(contextOf(c), playerOf(c), id)
	return answer(c, http.StatusOK, friend, err)
}

func (h *handlers) RemoveFriend(c echo.Context, id openapi.ID) error {
	return noContent(c, h.friends.Remove(contextOf(c), playerOf(c), id))
}

func (h *handlers) InviteFriend(c echo.Context, id openapi.ID) error {
	if _, err := h.open(c, id); err != nil {
		return err
	}
	var request openapi.InvitationRequest
	if err := bind(c, &request); err != nil {
		return err
	}
	return noContent(c, h.invitations.Send(contextOf(c), id, playerOf(c), request.PlayerID))
}

func (h *handlers) ListInvitations(c echo.Context) error {
	items, err := h.invitations.List(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[invitations.Invitation]{items}, err)
}

func (h *handlers) AcceptInvitation(c echo.Context, id openapi.ID) error {
	var acceptance matches.Acceptance
	if err := bind(c, &acceptance); err != nil {
		return err
	}
	match, err := h.invitations.Accept(contextOf(c), id, readerOf(c), acceptance)
	return h.answerMatch(c, http.StatusOK, match, err)
}

func (h *handlers) DeclineInvitation(c echo.Context, id openapi.ID) error {
	return noContent(c, h.invitations.Dismiss(contextOf(c), id, playerOf(c)))
}

func (h *handlers) JoinQueue(c echo.Context, params openapi.JoinQueueParams) error {
	var request matchmaking.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	lang, err := h.langOf(c)
	if err != nil {
		return err
	}
	entry, err := h.matchmaking.Join(contextOf(c), playerOf(c), request, lang, orZero(params.IdempotencyKey))
	return answer(c, http.StatusCreated, entry, err)
}

func (h *handlers) ListQueueEntries(c echo.Context) error {
	items, err := h.matchmaking.List(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[matchmaking.Entry]{items}, err)
}

func (h *handlers) GetQueueEntry(c echo.Context, id openapi.ID) error {
	entry, err := h.matchmaking.Get(contextOf(c), playerOf(c), id)
	return answer(c, http.StatusOK, entry, err)
}

func (h *handlers) LeaveQueue(c echo.Context, id openapi.ID) error {
	return noContent(c, h.matchmaking.Leave(contextOf(c), playerOf(c), id))
}

func (h *handlers) ListQueueLines(c echo.Context, params openapi.ListQueueLinesParams) error {
	items, err := h.matchmaking.Lines(contextOf(c), orZero(params.Game))
	return answer(c, http.StatusOK, list[matchmaking.Line]{items}, err)
}
