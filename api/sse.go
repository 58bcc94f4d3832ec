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
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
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
	err = aside(contextOf(c), func(ctx context.Context) error {
		reading, err := h.matches.Open(ctx, id, f.reader)
		if err != nil {
			return err
		}
		after, err := versionAfter(params.After, "Last-Event-ID", params.LastEventID)
		f.sent[id], spent = eventstore.Position{Version: after}, reading.Over() && after == reading.Position().Version
		return err
	})
	if err != nil || spent {
		return noContent(c, err)
	}
	out := openSSE(c)
	f.beat, f.removed = out.beat, func(uuid.UUID) error { return errStreamOver }
	f.update = func(ctx context.Context, reading *matches.Reading, from eventstore.Position) error {
		if !reading.Holds(from) {
			_ = out.write("event: reset\n", map[string]int{"version": reading.Position().Version}) // it ends either way
			return errStreamOver
		}
		// All are read before any is sent, so that an outage in between cannot lead to a repeat.
		page, err := reading.Events(ctx, from.Version, reading.Position().Version)
		for i := 0; err == nil && i < len(page.Items); i++ {
			err = out.write(fmt.Sprintf("id: %d\n", page.Items[i].Version), &page.Items[i])
		}
		if err == nil && (out.flush() != nil || reading.Over()) {
			return errStreamOver
		}
		return err
	}
	return f.run(contextOf(c), map[uuid.UUID]int{id: 0})
}

func (h *handlers) StreamMyMatches(c echo.Context, params openapi.StreamMyMatchesParams) error {
	f, err := h.follow(c, uuid.Nil, orZero(params.Game))
	if err != nil {
		return err
	}
	defer f.watcher.Close()
	var out sse
	err = aside(contextOf(c), func(ctx context.Context) error {
		open, err := h.inbox.List(ctx, f.reader, inbox.Query{Game: f.game, OpenOnly: true, Limit: maxPage})
		if err != nil {
			return err
		}
		finished, err := h.inbox.List(ctx, f.reader, inbox.Query{Game: f.game, Status: domain.StatusFinished, Limit: latestFinished})
		if err != nil {
			return err
		}
		out = openSSE(c)
		for _, summary := range append(open.Items, finished.Items...) {
			f.sent[summary.ID] = eventstore.Position{Version: summary.Version}
			_ = out.write("", summary) // a client that has gone is noticed by run
		}
		_ = out.flush()
		return nil
	})
	if err != nil {
		return err
	}
	f.beat = out.beat
	f.removed = func(id uuid.UUID) error { return out.send("event: removed\n", map[string]uuid.UUID{"match_id": id}) }
	f.update = func(_ context.Context, reading *matches.Reading, from eventstore.Position) error {
		if from.Version == reading.Position().Version && reading.Holds(from) {
			return nil
		}
		return out.send("", reading.Summary())
	}
	return f.run(contextOf(c), nil)
}

// sse writes server-sent events. Every failure to write is errStreamOver.
type sse struct {
	response *echo.Response
	control  *http.ResponseController
}

func openSSE(c echo.Context) sse {
	out := sse{c.Response(), http.NewResponseController(c.Response().Writer)}
	header := out.response.Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no") // or nginx holds the events back
	_ = out.control.SetReadDeadline(time.Time{})
	out.response.WriteHeader(http.StatusOK)
	_ = out.beat()
	return out
}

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
