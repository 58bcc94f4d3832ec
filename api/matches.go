package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) PostCommand(c echo.Context, id openapi.ID, params openapi.PostCommandParams) error {
	outcome, err := h.matches.Command(contextOf(c), id, readerOf(c), requestOf(c).body, orZero(params.IdempotencyKey))
	h.addInviteURL(c, outcome.Match)
	return answer(c, http.StatusOK, &outcome, err)
}

func (h *handlers) CreateMatch(c echo.Context, params openapi.CreateMatchParams) error {
	var request matches.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	match, err := h.matches.Create(contextOf(c), readerOf(c), request, orZero(params.IdempotencyKey))
	return h.answerMatch(c, http.StatusCreated, match, err)
}

func (h *handlers) PreviewInvite(c echo.Context, code openapi.InviteCode) error {
	reader, err := h.outsideReader(c)
	if err != nil {
		return err
	}
	if id, isRematch := rematchInCode(code); isRematch {
		invite, err := h.invitations.Preview(contextOf(c), id, reader)
		return answer(c, http.StatusOK, invite, err)
	}
	invite, err := h.matches.Preview(contextOf(c), code, reader)
	return answer(c, http.StatusOK, invite, err)
}

func (h *handlers) AcceptInvite(c echo.Context, code openapi.InviteCode) error {
	if id, isRematch := rematchInCode(code); isRematch {
		return h.AcceptInvitation(c, id)
	}
	var acceptance matches.Acceptance
	if err := bind(c, &acceptance); err != nil {
		return err
	}
	match, err := h.matches.Accept(contextOf(c), code, readerOf(c), acceptance)
	return h.answerMatch(c, http.StatusOK, match, err)
}

// rematchInCode lets an app that opens invitations by their code open a rematch's, which has only its id for one.
func rematchInCode(code string) (uuid.UUID, bool) {
	id, err := uuid.Parse(code)
	return id, err == nil
}

func (h *handlers) GetMatch(c echo.Context, id openapi.ID, params openapi.GetMatchParams) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	var match *matches.View
	if params.Version == nil {
		match, err = reading.Match(contextOf(c))
	} else {
		match, err = reading.MatchAt(contextOf(c), *params.Version)
	}
	if err != nil {
		return err
	}
	h.addInviteURL(c, match)
	return answerTagged(c, match)
}

func (h *handlers) ListEvents(c echo.Context, id openapi.ID, params openapi.ListEventsParams) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	return answerEvents(c, reading, params)
}

func answerEvents(c echo.Context, reading *matches.Reading, params openapi.ListEventsParams) error {
	after, limit, err := logPage(params.After, params.Cursor, params.Limit)
	if err != nil {
		return err
	}
	page, err := reading.Events(contextOf(c), after, limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) ListMyMatches(c echo.Context, params openapi.ListMyMatchesParams) error {
	limit, err := pageSize(params.Limit, 50)
	if err != nil {
		return err
	}
	page, err := h.inbox.List(contextOf(c), readerOf(c), inbox.Query{
		Status: domain.Status(orZero(params.Status)), Game: orZero(params.Game),
		Cursor: orZero(params.Cursor), Limit: limit,
	})
	if err == nil {
		err = h.chat.CountUnread(contextOf(c), playerOf(c), page.Items)
	}
	return answer(c, http.StatusOK, page, err)
}

// open returns the caller's look at one of their matches.
func (h *handlers) open(c echo.Context, id openapi.ID) (*matches.Reading, error) {
	return h.matches.Open(contextOf(c), id, readerOf(c))
}

// outsideReader is for a match whose roster may not have the caller's language.
func (h *handlers) outsideReader(c echo.Context) (reader matches.Reader, err error) {
	reader = readerOf(c)
	reader.Asked, err = h.langOf(c)
	return reader, err
}

func (h *handlers) answerMatch(c echo.Context, status int, match *matches.View, err error) error {
	if err == nil && status == http.StatusCreated {
		c.Response().Header().Set(echo.HeaderLocation, "/v1/matches/"+match.ID.String())
	}
	h.addInviteURL(c, match)
	return answer(c, status, match, err)
}

// addInviteURL gives a link while there is a seat to invite to.
func (h *handlers) addInviteURL(c echo.Context, match *matches.View) {
	if match != nil && match.InviteCode != "" && match.Status == domain.StatusLobby {
		match.InviteURL = h.link(c, "/join/"+match.InviteCode)
	}
}

// logPage reads which part of a log is wanted.
func logPage(after *int, cursor *string, limit *int) (version, size int, err error) {
	version, err = versionAfter(after, "cursor", cursor)
	if err == nil {
		size, err = pageSize(limit, 500)
	}
	return version, size, err
}
