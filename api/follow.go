package api

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/kit/outage"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	heartbeat = 15 * time.Second
	// writeTimeout is how long a client may leave a message unread before it is dropped. It can resume.
	writeTimeout = 10 * time.Second
	outageRetry  = time.Second
)

// errStreamOver ends a stream that has nothing more to say, or nobody to say it to.
var errStreamOver = errors.New("the stream is over")

// follower is the loop that every kind of stream shares: wait for a signal, read the match, send what is new.
type follower struct {
	matches *matches.Service
	reader  matches.Reader
	game    string // only this one, unless empty
	watcher *live.Watcher
	sent    map[uuid.UUID]eventstore.Position

	// update sends what follows a position, which is zero for a match that is new to the stream.
	update  func(ctx context.Context, reading *matches.Reading, from eventstore.Position) error
	removed func(id uuid.UUID) error
	beat    func() error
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
	return &follower{matches: h.matches, reader: readerOf(c), game: game, watcher: watcher, sent: map[uuid.UUID]eventstore.Position{}}, nil
}

// run sends changes until either side ends the stream. Through a database outage it stays open and retries,
// since a browser that reconnects into a 503 gives up for good.
func (f *follower) run(ctx context.Context, due map[uuid.UUID]int) error {
	timer := time.NewTimer(heartbeat)
	defer timer.Stop()
	for {
		if err := f.catchUp(ctx, due); errors.Is(err, errStreamOver) {
			return nil
		} else if outage.Is(err) {
			timer.Reset(outageRetry)
		} else if err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-timer.C:
			if timer.Reset(heartbeat); aside(ctx, func(context.Context) error { return f.beat() }) != nil {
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
	for id, version := range due {
		if version == 0 || version != f.sent[id].Version {
			if err := aside(ctx, func(ctx context.Context) error { return f.read(ctx, id) }); err != nil {
				return err
			}
		}
		delete(due, id)
	}
	return nil
}

func (f *follower) read(ctx context.Context, id uuid.UUID) error {
	from, known := f.sent[id]
	reading, err := f.matches.Open(ctx, id, f.reader)
	switch {
	case domain.CodeOf(err) == "not_found" && known:
		delete(f.sent, id)
		return f.removed(id)
	case domain.CodeOf(err) == "not_found", err == nil && f.game != "" && f.game != reading.Game():
		return nil
	case err != nil:
		return err
	}
	if err := f.update(ctx, reading, from); err != nil {
		return err
	}
	f.sent[id] = reading.Position()
	return nil
}

// aside does a stream's work on a goroutine of its own, so that the stack of the one that idles stays small.
func aside(ctx context.Context, work func(context.Context) error) error {
	done := make(chan error, 1)
	go func() {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		done <- recovered(func() error { return work(ctx) })
	}()
	return <-done
}
