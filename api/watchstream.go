package api

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/gallery"
	"github.com/carteado/carteado/internal/kit/fair"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/openapi"
)

// The open streams of watchers, who need no account, on one node.
const (
	watchersPerAddress = 100
	watchersPerLink    = 2000
	watchersPerNode    = 4000
)

var saysTooManyWatchers = domain.Text("Too many are watching. Try again in a moment.")

// audience counts them.
type audience struct {
	byAddress *fair.Budget[netip.Addr]
	byLink    *fair.Budget[string]
	all       *fair.Budget[struct{}]
}

func newAudience() audience {
	return audience{
		byAddress: fair.NewBudget[netip.Addr](watchersPerAddress),
		byLink:    fair.NewBudget[string](watchersPerLink),
		all:       fair.NewBudget[struct{}](watchersPerNode),
	}
}

// seat counts a watcher until they leave. The zero address is nobody's in particular, and has no limit.
func (a audience) seat(address netip.Addr, token string) (leave func(), err error) {
	var ofAddress int64
	if address.IsValid() {
		ofAddress = 1
	}
	if !a.byAddress.Take(address, ofAddress) {
		return nil, domain.RateLimited.Refuse("rate_limited",
			"an address can have %d watch streams open; close one", watchersPerAddress)
	}
	if !a.byLink.Take(token, 1) {
		a.byAddress.Return(address, ofAddress)
		return nil, nodeFull("%d watchers of one match", watchersPerLink)
	}
	if !a.all.Take(struct{}{}, 1) {
		a.byAddress.Return(address, ofAddress)
		a.byLink.Return(token, 1)
		return nil, nodeFull("%d watchers", watchersPerNode)
	}
	return func() {
		a.byAddress.Return(address, ofAddress)
		a.byLink.Return(token, 1)
		a.all.Return(struct{}{}, 1)
	}, nil
}

func (h *handlers) StreamWatchedMatch(c echo.Context, token string, params openapi.StreamWatchedMatchParams) error {
	from, err := resumeFrom(openapi.StreamMatchParams{
		After: params.After, Position: params.Position, LastEventID: params.LastEventID,
	})
	if err != nil {
		return err
	}
	s := &spectator{
		handlers: h, share: &requestOf(c).share, token: token, lang: readerOf(c).With(""),
		wantsViews: orZero(params.Views), sent: from,
	}
	leaveAudience, err := h.audience.seat(s.share.caller.address, token)
	if err != nil {
		return domain.Tell(saysTooManyWatchers, err)
	}
	defer leaveAudience()
	leaveRoom, err := s.enter(contextOf(c))
	if err != nil {
		return err
	}
	defer leaveRoom()
	if s.scene.Over && s.isAtScene() {
		return c.NoContent(http.StatusNoContent)
	}
	h.metrics.Watchers.Inc()
	defer h.metrics.Watchers.Dec()
	s.out = openSSE(c)
	return s.end(s.follow(contextOf(c)))
}

// spectator is one watcher's stream. They read for themselves only what they missed before they came.
type spectator struct {
	handlers   *handlers
	share      *share
	out        sse
	token      string
	lang       domain.Lang
	wantsViews bool

	sent  eventstore.Position
	scene *gallery.Scene
}

func (s *spectator) enter(ctx context.Context) (leave func(), err error) {
	err = s.share.inTurnAside(ctx, func(ctx context.Context) (err error) {
		s.scene, leave, err = s.handlers.gallery.Enter(ctx, s.token, s.lang)
		return err
	})
	return leave, err
}

func (s *spectator) isAtScene() bool {
	return s.sent == s.scene.Position || s.sent == eventstore.Position{Version: s.scene.Position.Version}
}

func (s *spectator) follow(ctx context.Context) error {
	for behind := !s.isAtScene(); behind; behind = s.sent.Version < s.scene.Position.Version {
		if err := s.catchUp(ctx); err != nil {
			return err
		}
	}
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	err := s.show()
	for err == nil && !s.scene.Over {
		select {
		case <-ctx.Done():
			return nil
		case <-beats.C:
			err = s.beat()
		case <-s.scene.Followed():
			err = s.showNext()
		}
	}
	return err
}

// beat is a message for a screen, which cannot see a comment, and must notice a dead connection with nobody beside it.
func (s *spectator) beat() error {
	if s.wantsViews {
		return s.out.send("event: heartbeat\n", struct{}{})
	}
	return s.out.beat()
}

// catchUp sends a page of the events that lead up to the scene.
func (s *spectator) catchUp(ctx context.Context) error {
	var events []domain.EventView
	err := s.share.inTurnAside(ctx, func(ctx context.Context) error {
		reading, err := s.handlers.watching.Open(ctx, s.token, s.lang)
		if err != nil {
			return err
		}
		holds, err := reading.Holds(ctx, s.sent)
		if err != nil {
			return err
		}
		if !holds || reading.Position().Version < s.scene.Position.Version {
			return gallery.ErrReset
		}
		events, s.sent, err = nextPage(ctx, reading, s.sent.Version)
		return err
	})
	if err != nil {
		return err
	}
	return tell(ctx, func() error { return s.out.writeEvents(events) })
}

func (s *spectator) showNext() error {
	next, err := s.scene.Next()
	if err != nil {
		return err
	}
	s.scene = next
	return s.show()
}

// show skips what catching up has already gone past.
func (s *spectator) show() error {
	scene := s.scene
	if scene.Position.Version < s.sent.Version {
		return nil
	}
	for _, event := range scene.Events {
		if event.Version > s.sent.Version {
			_ = s.out.print("id: %d\ndata: %s\n\n", event.Version, event.JSON) // the flush reports a failure
		}
	}
	s.sent = scene.Position
	if s.wantsViews {
		_ = s.out.print("event: match\ndata: %s\n", scene.View)
	}
	_ = s.out.print("id: %s\n\n", matches.FormatPosition(s.sent))
	return s.out.flush()
}

// end says why a stream ends, where connecting again would not help.
func (s *spectator) end(why error) error {
	switch {
	case errors.Is(why, gallery.ErrReset):
		_ = s.out.send("event: reset\n", map[string]int{"version": s.scene.Position.Version}) // it ends either way
	case domain.CodeOf(why) == "not_found":
		_ = s.out.send("event: closed\n", struct{}{})
	case !errors.Is(why, errStreamOver) && !errors.Is(why, context.Canceled) && !mayPass(why):
		return why
	}
	return nil
}
