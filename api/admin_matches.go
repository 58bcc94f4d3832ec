package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/openapi"
)

// inspect reads a match from no seat, so that it shows no hidden card while it runs.
func (h *handlers) inspect(c echo.Context, id uuid.UUID) (*matches.Reading, error) {
	return h.matches.OpenAsReferee(contextOf(c), id, readerOf(c))
}

func (h *handlers) AdminFindMatches(c echo.Context, params admin.AdminFindMatchesParams) error {
	found, err := h.matches.Find(contextOf(c), readerOf(c), params.Q)
	if len(found) > 0 {
		auditOf(c).Target = found[0].ID.String()
	}
	return answer(c, http.StatusOK, list[matches.Outline]{Items: found}, err)
}

func (h *handlers) AdminListStuckMatches(c echo.Context) error {
	stuck, err := h.matches.Stuck(contextOf(c), readerOf(c), adminPage)
	return answer(c, http.StatusOK, list[matches.Outline]{Items: stuck}, err)
}

func (h *handlers) AdminGetMatch(c echo.Context, id uuid.UUID) error {
	reading, err := h.inspect(c, id)
	if matches.IsDamaged(err) {
		damaged, err := h.matches.Salvage(contextOf(c), id, readerOf(c), err)
		return answer(c, http.StatusOK, damaged, err)
	} else if err != nil {
		return err
	}
	match, err := reading.Match(contextOf(c))
	return answer(c, http.StatusOK, match, err)
}

func (h *handlers) AdminListEvents(c echo.Context, id uuid.UUID, params admin.AdminListEventsParams) error {
	reading, err := h.inspect(c, id)
	if err != nil {
		return err
	}
	return answerEvents(c, reading, openapi.ListEventsParams(params))
}

func (h *handlers) AdminListFrames(c echo.Context, id uuid.UUID, params admin.AdminListFramesParams) error {
	reading, err := h.inspect(c, id)
	if err != nil {
		return err
	}
	return answerFrames(c, reading, openapi.ListFramesParams(params))
}

func (h *handlers) AdminGetReplay(c echo.Context, id uuid.UUID) error {
	reading, err := h.inspect(c, id)
	if err != nil {
		return err
	}
	replay, err := reading.Replay(contextOf(c))
	return answer(c, http.StatusOK, replay, err)
}

func (h *handlers) AdminListStories(c echo.Context, id uuid.UUID) error {
	reading, err := h.inspect(c, id)
	if err != nil {
		return err
	}
	stories, err := h.moderation.WordsIn(contextOf(c), reading)
	return answer(c, http.StatusOK, list[moderation.Words]{Items: stories}, err)
}

func (h *handlers) AdminRemoveStory(c echo.Context, id uuid.UUID, version int) error {
	auditOf(c).Note("version", version)
	return noContent(c, h.moderation.RemoveWordsAt(contextOf(c), id, version))
}

func (h *handlers) AdminListMessages(c echo.Context, id uuid.UUID) error {
	if _, err := h.inspect(c, id); err != nil && !matches.IsDamaged(err) {
		return err
	}
	lines, err := h.chat.All(contextOf(c), id)
	return answer(c, http.StatusOK, list[chat.Line]{Items: lines}, err)
}

func (h *handlers) AdminRemoveMessage(c echo.Context, id uuid.UUID, message int) error {
	auditOf(c).Note("message", message)
	if _, err := h.chat.Find(contextOf(c), id, message); err != nil {
		return err
	}
	return noContent(c, h.chat.Remove(contextOf(c), id, message))
}
