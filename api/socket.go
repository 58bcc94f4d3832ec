package api

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/coder/websocket"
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

// closeSignedOut is in the range that WebSockets leave to applications, and echoes HTTP's 401.
const closeSignedOut websocket.StatusCode = 4401

type socketMessage struct {
	Type    string             `json:"type"`
	MatchID uuid.UUID          `json:"match_id,omitzero"`
	Match   *matches.View      `json:"match,omitzero"`
	Events  []domain.EventView `json:"events,omitzero"`
	Lists   *lists             `json:"lists,omitzero"`
	Chat    *chat.Update       `json:"chat,omitzero"`
	Code    string             `json:"code,omitempty"`
	Reset   bool               `json:"reset,omitzero"`

	ServerTime time.Time `json:"server_time"`
}

func (h *handlers) OpenSocket(c echo.Context, params openapi.OpenSocketParams) error {
	if !strings.EqualFold(c.Request().Header.Get(echo.HeaderUpgrade), "websocket") {
		return domain.Invalid("Upgrade", "must be websocket; for plain HTTP, use /v1/me/stream")
	}
	f, err := h.follow(c, uuid.Nil, orZero(params.Game))
	if err != nil {
		return err
	}
	defer f.watcher.Close()
	// Any origin may connect: it takes a token or a ticket, and never a cookie.
	var conn *websocket.Conn
	if err := aside(contextOf(c), func(context.Context) (err error) {
		conn, err = websocket.Accept(c.Response(), c.Request(), &websocket.AcceptOptions{InsecureSkipVerify: true})
		return err
	}); err != nil {
		return nil // Accept has answered
	}
	err = h.serveSocket(c, conn, f, orZero(params.Resume))
	status, reason := websocket.StatusGoingAway, "connect again"
	switch {
	case h.accounts.Check(requestOf(c).caller) != nil:
		status, reason = closeSignedOut, "this sign-in has ended"
	case mayPass(err):
		status = websocket.StatusTryAgainLater
	case domain.CodeOf(err) != "":
		status = websocket.StatusPolicyViolation
		reason = `with resume=true, first send {"versions": {"<match id>": <version>}}`
	}
	_ = conn.Close(status, reason) // the client may have gone
	return err
}

func (h *handlers) serveSocket(c echo.Context, conn *websocket.Conn, f *follower, resume bool) error {
	ctx := contextOf(c)
	chats := chat.Scope{Game: f.game}
	if resume {
		if err := readResume(ctx, conn, f, &chats); err != nil {
			return err
		}
	}
	ctx = conn.CloseRead(ctx)
	send := func(m socketMessage) error {
		m.ServerTime = h.serverTime()
		return encoded(&m, func(body []byte) error {
			ctx, cancel := context.WithTimeout(ctx, writeTimeout)
			defer cancel()
			if conn.Write(ctx, websocket.MessageText, body) != nil {
				return errStreamOver
			}
			return nil
		})
	}
	f.beat = func() error { return send(socketMessage{Type: "heartbeat"}) }
	f.lists = h.followLists(f, func(l *lists) error { return send(socketMessage{Type: "lists", Lists: l}) })
	f.removed = func(id uuid.UUID) error { return send(socketMessage{Type: "removed", MatchID: id}) }
	f.failed = func(id uuid.UUID, code string) error {
		return send(socketMessage{Type: "failed", MatchID: id, Code: code})
	}
	f.update = func(ctx context.Context, reading *matches.Reading, from eventstore.Position) (parcel, error) {
		holds, err := reading.Holds(ctx, from)
		if err != nil {
			return parcel{}, err
		}
		if _, known := f.sent[reading.ID()]; !known || !holds {
			from = reading.Position()
		} else if from == reading.Position() && !reading.Over() { // a finished match can still gain a rematch
			return parcel{through: from}, nil
		}
		match, err := reading.Match(ctx)
		if err != nil {
			return parcel{}, err
		}
		h.addInviteURL(c, match)
		events, through, err := nextPage(ctx, reading, from.Version)
		events = append([]domain.EventView{}, events...)
		message := socketMessage{Type: "update", MatchID: reading.ID(), Match: match, Events: events, Reset: !holds}
		return parcel{through, func() error { return send(message) }}, err
	}

	err := h.followChat(ctx, f, chats, func(update *chat.Update) error {
		return send(socketMessage{Type: "chat", MatchID: update.MatchID, Chat: update})
	})
	if err != nil {
		return err
	}

	due := map[uuid.UUID]int{live.Lists: 0}
	if len(chats.After) > 0 {
		due[live.Chat] = 0
	}
	for id := range f.sent {
		due[id] = 0
	}
	err = f.inTurn(ctx, func(ctx context.Context) error {
		open, err := h.inbox.List(ctx, f.reader, inbox.Query{Game: f.game, OpenOnly: true, Limit: maxPage})
		for _, summary := range open.Items {
			due[summary.ID] = 0
		}
		return err
	})
	if err == nil {
		err = f.catchUp(ctx, due)
	}
	if err == nil {
		err = tell(ctx, func() error { return send(socketMessage{Type: "synced"}) })
	}
	if errors.Is(err, errStreamOver) || ctx.Err() != nil {
		return nil //nolint:nilerr // the client has gone
	} else if err != nil {
		return err
	}
	return f.run(ctx, nil)
}

func readResume(ctx context.Context, conn *websocket.Conn, f *follower, chats *chat.Scope) error {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	_, data, err := conn.Read(ctx)
	if err != nil {
		return domain.Invalid("versions", "did not arrive")
	}
	var resume struct {
		Versions  map[uuid.UUID]int    `json:"versions"`
		Positions map[uuid.UUID]string `json:"positions"`
		Messages  map[uuid.UUID]int    `json:"messages"`
	}
	if err := domain.Decode(data, &resume); err != nil {
		return err
	}
	chats.After = resume.Messages
	for id, version := range resume.Versions {
		f.sent[id] = eventstore.Position{Version: max(version, 0)}
	}
	for id, text := range resume.Positions {
		f.sent[id], err = matches.ParsePosition("positions", text)
		if err != nil {
			return err
		}
	}
	return nil
}
