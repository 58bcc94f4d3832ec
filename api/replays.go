package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/openapi"
)

// A member reaches a match by its id, and anyone else by a link's token. From there the answers are alike.

func (h *handlers) ListFrames(c echo.Context, id openapi.ID, params openapi.ListFramesParams) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	return answerFrames(c, reading, params)
}

func (h *handlers) ListSharedFrames(c echo.Context, token string, params openapi.ListSharedFramesParams) error {
	reading, err := h.openShared(c, token)
	if err != nil {
		return err
	}
	return answerFrames(c, reading, openapi.ListFramesParams(params))
}

func answerFrames(c echo.Context, reading *matches.Reading, params openapi.ListFramesParams) error {
	after, limit, err := logPage(params.After, params.Cursor, params.Limit)
	if err != nil {
		return err
	}
	page, err := reading.Frames(contextOf(c), orZero(params.Seat), after, limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) GetReplay(c echo.Context, id openapi.ID) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	replay, err := reading.Replay(contextOf(c))
	return answer(c, http.StatusOK, replay, err)
}

func (h *handlers) GetSharedReplay(c echo.Context, token openapi.ShareToken) error {
	reading, err := h.openShared(c, token)
	if err != nil {
		return err
	}
	replay, err := reading.Replay(contextOf(c))
	return answer(c, http.StatusOK, replay, err)
}

func (h *handlers) ForkMatch(c echo.Context, id openapi.ID, params openapi.ForkMatchParams) error {
	reading, err := h.open(c, id)
	if err != nil {
		return err
	}
	return h.answerFork(c, reading, orZero(params.IdempotencyKey))
}

func (h *handlers) ForkSharedMatch(c echo.Context, token string, params openapi.ForkSharedMatchParams) error {
	reading, err := h.openShared(c, token)
	if err != nil {
		return err
	}
	return h.answerFork(c, reading, orZero(params.IdempotencyKey))
}

func (h *handlers) answerFork(c echo.Context, reading *matches.Reading, key string) error {
	var body struct {
		Version *int `json:"version"`
		Seat    *int `json:"seat"`
	}
	switch err := bind(c, &body); {
	case err != nil:
		return err
	case body.Version == nil:
		return domain.Invalid("version", "is required: the move to play on from")
	case body.Seat == nil:
		return domain.Invalid("seat", "is required: the seat to take")
	}
	if err := h.limit(c, min(max(*body.Version, 0), domain.MaxEvents)/eventsPerMatch); err != nil {
		return err
	}
	match, err := reading.Fork(contextOf(c), *body.Version, *body.Seat, key)
	return h.answerMatch(c, http.StatusCreated, match, err)
}

func (h *handlers) GetSharedMatch(c echo.Context, token openapi.ShareToken) error {
	reading, err := h.openShared(c, token)
	if err != nil {
		return err
	}
	match, err := reading.Match(contextOf(c))
	return answer(c, http.StatusOK, match, err)
}

func (h *handlers) Rematch(c echo.Context, id openapi.ID, params openapi.RematchParams) error {
	var body openapi.RematchRequest
	if err := bind(c, &body); err != nil {
		return err
	}
	match, err := h.matches.Rematch(contextOf(c), id, readerOf(c), orZero(body.Entropy), orZero(params.IdempotencyKey))
	if err == nil { // or the offer would come back if they left the lobby
		err = h.invitations.Dismiss(contextOf(c), match.ID, playerOf(c))
	}
	return h.answerMatch(c, http.StatusOK, match, err)
}

func (h *handlers) openShared(c echo.Context, token string) (*matches.Reading, error) {
	id, err := h.shares.Find(contextOf(c), token)
	if err != nil {
		return nil, err
	}
	reader, err := h.outsideReader(c)
	if err != nil {
		return nil, err
	}
	return h.matches.OpenShared(contextOf(c), id, reader)
}
