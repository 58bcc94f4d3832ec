package api

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/openapi"
)

// latestFinished is how many finished matches a stream begins with, for those that ended while the app was closed.
const latestFinished = 10

func (h *handlers) StreamMatch(c echo.Context, id openapi.ID, params openapi.StreamMatchParams) error {
	f, err := h.follow(c, id, "")
	if err != nil {
		return err
	}
	defer f.watcher.Close()
	var spent bool
	err = f.inTurn(contextOf(c), func(ctx context.Context) error {
		reading, err := h.matches.Open(ctx, id, f.reader)
		if err != nil {
			return err
		}
		from, err := resumeFrom(params)
		f.sent[id] = from
		spent = reading.Over() && reading.IsAt(from)
		return err
	})
	var out sse
	if err == nil && params.MessagesAfter != nil {
		scope := chat.Scope{Match: id, After: map[uuid.UUID]int{id: *params.MessagesAfter}}
		//nolint:gocritic // out.chat would bind the stream before it is opened
		err = h.followChat(contextOf(c), f, scope, func(update *chat.Update) error { return out.chat(update) })
	}
	if err != nil || spent && f.chat == nil {
		return noContent(c, err)
	}
	out = openSSE(c)
	out.outlivesMatch = f.chat != nil
	f.beat = out.beat
	f.removed = func(uuid.UUID) error { return errStreamOver }
	f.failed = func(uuid.UUID, string) error { return errStreamOver } // connecting again gets the problem
	f.update = out.events
	return f.run(contextOf(c), map[uuid.UUID]int{id: 0, live.Chat: 0})
}

func resumeFrom(params openapi.StreamMatchParams) (eventstore.Position, error) {
	switch {
	case orZero(params.LastEventID) != "":
		return matches.ParsePosition("Last-Event-ID", *params.LastEventID)
	case orZero(params.Position) != "":
		return matches.ParsePosition("position", *params.Position)
	}
	version, err := versionAfter(params.After, "", nil)
	return eventstore.Position{Version: version}, err
}

// events prepares a match's next events, or its reset.
func (s sse) events(ctx context.Context, reading *matches.Reading, from eventstore.Position) (parcel, error) {
	latest := reading.Position()
	holds, err := reading.Holds(ctx, from)
	if err != nil {
		return parcel{}, err
	}
	if !holds {
		return parcel{latest, func() error {
			_ = s.send("event: reset\n", map[string]int{"version": latest.Version}) // it ends either way
			return errStreamOver
		}}, nil
	}
	events, through, err := nextPage(ctx, reading, from.Version)
	return parcel{through, func() error {
		if err := s.writeEvents(events); err != nil {
			return err
		}
		// A message without data fires no event. It only changes the id that the client resumes with.
		_ = s.print("id: %s\n\n", matches.FormatPosition(through))
		if s.flush() != nil || reading.Over() && through == latest && !s.outlivesMatch {
			return errStreamOver
		}
		return nil
	}}, err
}

func (h *handlers) StreamMyMatches(c echo.Context, params openapi.StreamMyMatchesParams) error {
	f, err := h.follow(c, uuid.Nil, orZero(params.Game))
	if err != nil {
		return err
	}
	defer f.watcher.Close()
	var out sse
	unread := unreadCounts{}
	err = h.followChat(contextOf(c), f, chat.Scope{Game: f.game}, func(update *chat.Update) error {
		unread.set(update.MatchID, update.Unread)
		return out.chat(update)
	})
	if err != nil {
		return err
	}
	var first []matches.Summary
	err = f.inTurn(contextOf(c), func(ctx context.Context) error {
		for _, query := range []inbox.Query{
			{Game: f.game, OpenOnly: true, Limit: maxPage},
			{Game: f.game, Status: domain.StatusFinished, Limit: latestFinished},
		} {
			page, err := h.inbox.List(ctx, f.reader, query)
			if err != nil {
				return err
			}
			first = append(first, page.Items...)
		}
		return h.countUnread(ctx, f, unread, first)
	})
	if err != nil {
		return err
	}
	out = openSSE(c)
	_ = tell(contextOf(c), func() error { // a client that has gone is noticed by run
		for _, summary := range first {
			f.sent[summary.ID] = eventstore.Position{Version: summary.Version}
			_ = out.write("", h.timed(summary))
		}
		first = nil
		return out.flush()
	})
	f.beat = out.beat
	f.lists = h.followLists(f, func(l *lists) error { return out.send("event: lists\n", l) })
	f.removed = func(id uuid.UUID) error { return out.send("event: removed\n", map[string]any{"match_id": id}) }
	f.failed = func(id uuid.UUID, code string) error {
		return out.send("event: failed\n", map[string]any{"match_id": id, "code": code})
	}
	f.update = func(ctx context.Context, reading *matches.Reading, from eventstore.Position) (next parcel, err error) {
		next.through = reading.Position()
		if reading.IsAt(from) {
			return next, nil
		}
		summary := reading.Summary()
		if from.Version == 0 {
			err = h.countUnread(ctx, f, unread, []matches.Summary{summary})
		}
		summary.Unread = unread[summary.ID]
		next.send = func() error { return out.send("", h.timed(summary)) }
		return next, err
	}
	return f.run(contextOf(c), map[uuid.UUID]int{live.Lists: 0})
}

// sse writes server-sent events. Every failure to write is errStreamOver.
type sse struct {
	response *echo.Response
	control  *http.ResponseController
	// outlivesMatch is for a stream with the chat, which goes on after the last event.
	outlivesMatch bool
}

func openSSE(c echo.Context) sse {
	out := sse{response: c.Response(), control: http.NewResponseController(c.Response().Writer)}
	header := out.response.Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no") // or nginx holds the events back
	_ = out.control.SetReadDeadline(time.Time{})
	out.response.WriteHeader(http.StatusOK)
	_ = out.beat()
	return out
}

// chat has a type, so that no reader takes it for an event or a summary, and no id, so that resuming is as without it.
func (s sse) chat(update *chat.Update) error { return s.send("event: chat\n", update) }

func (s sse) beat() error {
	if err := s.print(":\n\n"); err != nil {
		return err
	}
	return s.flush()
}

// write adds a message with its fields. JSON has no raw line break, so no text can end the message early.
func (s sse) write(fields string, data any) error {
	return encoded(data, func(body []byte) error { return s.print("%sdata: %s\n\n", fields, body) })
}

func (s sse) writeEvents(events []domain.EventView) error {
	for i, event := range events {
		if err := s.write(fmt.Sprintf("id: %d\n", event.Version), &events[i]); err != nil {
			return err
		}
	}
	return nil
}

func (s sse) send(fields string, data any) error {
	if err := s.write(fields, data); err != nil {
		return err
	}
	return s.flush()
}

func (s sse) print(format string, args ...any) error {
	_ = s.control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := fmt.Fprintf(s.response, format, args...); err != nil {
		return errStreamOver
	}
	return nil
}

// flush lifts the deadline afterwards, or an idle stream could not even be ended properly.
func (s sse) flush() error {
	if s.control.Flush() != nil {
		return errStreamOver
	}
	return s.control.SetWriteDeadline(time.Time{})
}
