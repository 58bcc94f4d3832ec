package api

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/kit/outage"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	heartbeat = 15 * time.Second
	// writeTimeout is how long a client may leave a message unread before it is dropped. It can resume.
	writeTimeout = 10 * time.Second
	outageRetry  = time.Second
	// eventsAtOnce bounds what a stream that is far behind holds in memory.
	eventsAtOnce = 500
)

// errStreamOver ends a stream that has nothing more to say, or nobody to say it to.
var errStreamOver = errors.New("the stream is over")

// follower is the loop that every kind of stream shares: wait for a signal, read the match, send what is new.
type follower struct {
	matches *matches.Service
	logger  *slog.Logger
	share   *share
	reader  matches.Reader
	game    string // only this one, unless empty
	watcher *live.Watcher
	sent    map[uuid.UUID]eventstore.Position

	// update prepares what follows a position, which is zero for a match that is new to the stream.
	update  func(ctx context.Context, reading *matches.Reading, from eventstore.Position) (parcel, error)
	removed func(id uuid.UUID) error
	failed  func(id uuid.UUID, code string) error
	beat    func() error
	lists   func(context.Context) error // of a stream that follows all matches
	chat    func(context.Context) error // nil for a stream without it
}

// parcel is read and ready to send. Sending waits for the network, so it comes after the reader's turn.
type parcel struct {
	through eventstore.Position
	send    func() error // nil if there is nothing to say
}

// nextPage returns the events that a stream may send from a version in one parcel, and how far that takes it.
func nextPage(
	ctx context.Context, reading *matches.Reading, from int,
) (events []domain.EventView, through eventstore.Position, err error) {
	page, err := reading.Events(ctx, from, eventsAtOnce)
	if err != nil {
		return nil, through, err
	}
	through, err = reading.PositionAt(ctx, min(from+eventsAtOnce, reading.Position().Version))
	return page.Items, through, err
}

// follow joins the hub. That comes before any read, so that no change can fall between the two.
func (h *handlers) follow(c echo.Context, match uuid.UUID, game string) (*follower, error) {
	if _, err := h.games.Find(game); game != "" && err != nil {
		return nil, err
	}
	who := requestOf(c).caller
	watcher, err := h.hub.Watch(who.Player, who.Session, match)
	if err != nil {
		return nil, err
	}
	if err := h.accounts.Check(who); err != nil { // a logout may have come since the guard
		watcher.Close()
		return nil, err
	}
	return &follower{
		matches: h.matches,
		logger:  h.logger,
		share:   &requestOf(c).share,
		reader:  readerOf(c),
		game:    game,
		watcher: watcher,
		sent:    map[uuid.UUID]eventstore.Position{},
	}, nil
}

// inTurn does some of a stream's reading, in line with its player's requests.
func (f *follower) inTurn(ctx context.Context, read func(context.Context) error) error {
	return f.share.inTurnAside(ctx, read)
}

func (s *share) inTurnAside(ctx context.Context, read func(context.Context) error) error {
	return aside(ctx, func(ctx context.Context) error {
		return s.inTurn(ctx, func() error { return read(ctx) })
	})
}

// mayPass reports whether an error is the database's or the node's, and no match's.
func mayPass(err error) bool {
	code := domain.CodeOf(err)
	return outage.Is(err) || code == "unavailable" || code == "rate_limited"
}

// run sends changes until either side ends the stream. Through a database outage it stays open and retries,
// since a browser that reconnects into a 503 gives up for good.
func (f *follower) run(ctx context.Context, due map[uuid.UUID]int) error {
	timer := time.NewTimer(heartbeat)
	defer timer.Stop()
	for {
		switch err := f.catchUp(ctx, due); {
		case errors.Is(err, errStreamOver):
			return nil
		case mayPass(err):
			timer.Reset(outageRetry)
		case err != nil:
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-timer.C:
			timer.Reset(heartbeat)
			if tell(ctx, f.beat) != nil {
				return nil // the client has gone
			}
		case <-f.watcher.Changed():
			signalled, open := f.watcher.Take()
			if !open {
				return nil
			}
			for id := range due {
				signalled[id] = 0
			}
			due = signalled
		}
	}
}

// catchUp empties due, a set of matches with the versions that they were signalled at, or 0 for unknown.
func (f *follower) catchUp(ctx context.Context, due map[uuid.UUID]int) error {
	if _, signalled := due[live.Lists]; signalled {
		if err := f.lists(ctx); err != nil {
			return err
		}
		delete(due, live.Lists)
	}
	if _, signalled := due[live.Chat]; signalled && f.chat != nil {
		if err := f.chat(ctx); err != nil {
			return err
		}
	}
	delete(due, live.Chat)
	for id, version := range due {
		for behind := version == 0 || version != f.sent[id].Version; behind; {
			var err error
			behind, err = f.advance(ctx, id)
			if err != nil {
				return err
			}
		}
		delete(due, id)
	}
	return nil
}

// advance sends one parcel of a match, and reports whether there is more. A match that fails holds up no other.
func (f *follower) advance(ctx context.Context, id uuid.UUID) (more bool, err error) {
	from, known := f.sent[id]
	var next parcel
	err = f.inTurn(ctx, func(ctx context.Context) error {
		reading, err := f.matches.Open(ctx, id, f.reader)
		if err != nil || f.game != "" && f.game != reading.Game() {
			return err
		}
		next, err = f.update(ctx, reading, from)
		more = next.through.Version < reading.Position().Version
		return err
	})
	switch {
	case domain.CodeOf(err) == "not_found" && known:
		delete(f.sent, id)
		return false, tell(ctx, func() error { return f.removed(id) })
	case domain.CodeOf(err) == "not_found", err == nil && next.through.Version == 0:
		return false, nil
	case mayPass(err):
		return false, err
	case err != nil:
		if !matches.IsUnreadable(err) { // which has been logged
			f.logger.Error("a stream cannot show a match", "match_id", id, "error", err)
		}
		return false, tell(ctx, func() error { return f.failed(id, problemOf(err).Code) })
	}
	f.sent[id] = next.through
	if next.send == nil {
		return more, nil
	}
	return more, tell(ctx, next.send)
}

func tell(ctx context.Context, send func() error) error {
	return aside(ctx, func(context.Context) error { return send() })
}

// aside does a stream's work on a goroutine of its own, so that the stack of the one that idles stays small.
func aside(ctx context.Context, work func(context.Context) error) error {
	done := make(chan error, 1)
	go func() {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		done <- panics.Catch(func() error { return work(ctx) })
	}()
	return <-done
}
