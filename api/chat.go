package api

import (
	"context"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) PostMessage(c echo.Context, id openapi.ID, params openapi.PostMessageParams) error {
	var draft chat.Draft
	room, err := h.enterChat(c, id, &draft)
	if err != nil {
		return err
	}
	message, err := room.Post(contextOf(c), draft, orZero(params.IdempotencyKey))
	return answer(c, http.StatusCreated, message, err)
}

func (h *handlers) ListMessages(c echo.Context, id openapi.ID, params openapi.ListMessagesParams) error {
	room, err := h.chat.Enter(contextOf(c), id, readerOf(c))
	if err != nil {
		return err
	}
	after, limit, err := logPage(params.After, params.Cursor, params.Limit)
	if err != nil {
		return err
	}
	page, err := room.List(contextOf(c), after, limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) MarkMessagesRead(c echo.Context, id openapi.ID) error {
	var mark openapi.ReadMark
	room, err := h.enterChat(c, id, &mark)
	if err != nil {
		return err
	}
	return noContent(c, room.MarkRead(contextOf(c), mark.Through))
}

func (h *handlers) GetChat(c echo.Context, id openapi.ID) error {
	room, err := h.chat.Enter(contextOf(c), id, readerOf(c))
	if err != nil {
		return err
	}
	overview, err := room.Overview(contextOf(c))
	return answer(c, http.StatusOK, overview, err)
}

func (h *handlers) UpdateChat(c echo.Context, id openapi.ID) error {
	var choices chat.Choices
	room, err := h.enterChat(c, id, &choices)
	if err != nil {
		return err
	}
	overview, err := room.Choose(contextOf(c), choices)
	return answer(c, http.StatusOK, overview, err)
}

// enterChat reads the body only for a member, so that anyone else learns nothing but 404.
func (h *handlers) enterChat(c echo.Context, id openapi.ID, body any) (*chat.Room, error) {
	room, err := h.chat.Enter(contextOf(c), id, readerOf(c))
	if err != nil {
		return nil, err
	}
	return room, bind(c, body)
}

// followChat has a stream send its player's chats from now on. It comes before the stream reads any unread count.
func (h *handlers) followChat(ctx context.Context, f *follower, scope chat.Scope, send func(*chat.Update) error) error {
	if h.chat.Off {
		return nil
	}
	var feed *chat.Feed
	f.chat = func(ctx context.Context) error {
		err := f.inTurn(ctx, feed.Look)
		for err == nil && feed.Behind() {
			var update *chat.Update
			err = f.inTurn(ctx, func(ctx context.Context) (err error) {
				update, err = feed.Next(ctx)
				return err
			})
			if update != nil {
				err = tell(ctx, func() error { return send(update) })
			}
		}
		return err
	}
	return f.inTurn(ctx, func(ctx context.Context) (err error) {
		feed, err = h.chat.Follow(ctx, f.reader, scope)
		return err
	})
}

// unreadCounts is what a stream of summaries last said, so that a move costs it no count. It holds no zeros.
type unreadCounts map[uuid.UUID]int

func (u unreadCounts) set(match uuid.UUID, count int) {
	if count == 0 {
		delete(u, match)
	} else {
		u[match] = count
	}
}

// countUnread completes the summaries of matches that are new to a stream.
func (h *handlers) countUnread(ctx context.Context, f *follower, u unreadCounts, summaries []matches.Summary) error {
	if err := h.chat.CountUnread(ctx, f.reader.Player, summaries); err != nil {
		return err
	}
	for _, summary := range summaries {
		u.set(summary.ID, summary.Unread)
	}
	return nil
}
