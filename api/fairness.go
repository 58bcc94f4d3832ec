package api

import (
	"context"
	"net/netip"
	"runtime"
	"sync/atomic"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"
	xrate "golang.org/x/time/rate"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/fair"
)

// A rate bounds how often someone asks. These bound what they take of the node meanwhile.
const (
	// A player works on one request at a time, so they hold one core and one connection at most.
	perPlayer = 1
	// Many people can be behind one address.
	perAddress = 4
	// A studio's server works for many players with one key, and must leave connections for their moves.
	perKey     = 4
	maxWaiting = 64
	// maxWorking is where a longer queue would only add to everyone's wait.
	maxWorking = 1024

	bytesPerCaller = 4 << 20
	bytesPerNode   = 48 << 20
	// smallBody is about what a connection takes anyway. Less counts as that much, and never against the node,
	// so that others' uploads cannot keep a move out.
	smallBody = 16 << 10
)

// caller is a player, a key, or else an address.
type caller struct {
	player  uuid.UUID
	key     uuid.UUID
	address netip.Addr
}

// commons is what all callers of a node share.
type commons struct {
	players, keys, addresses *fair.Lines[caller]
	bulk                     *fair.Lines[struct{}]
	callerBytes              *fair.Budget[caller]
	nodeBytes                *fair.Budget[struct{}]
	filesIn, filesOut        *xrate.Limiter
	working                  atomic.Int64
}

func newCommons() *commons {
	return &commons{
		players:     fair.NewLines[caller](perPlayer, maxWaiting),
		keys:        fair.NewLines[caller](perKey, maxWorking/4),
		addresses:   fair.NewLines[caller](perAddress, maxWaiting),
		bulk:        fair.NewLines[struct{}](max(runtime.GOMAXPROCS(0)/2, 1), maxWorking/4),
		callerBytes: fair.NewBudget[caller](bytesPerCaller),
		nodeBytes:   fair.NewBudget[struct{}](bytesPerNode),
		filesIn:     newFilePace(),
		filesOut:    newFilePace(),
	}
}

func (c *commons) lineOf(who caller) *fair.Lines[caller] {
	switch {
	case who.player != uuid.Nil:
		return c.players
	case who.key != uuid.Nil:
		return c.keys
	}
	return c.addresses
}

// share is what one request holds of the commons.
type share struct {
	commons *commons // nil for a health check, which must never wait
	caller  caller   // zero for nobody in particular
	bulk    bool

	callerBytes, nodeBytes int64
	leaveLine, leaveBulk   func()
	working                bool
}

func (h *handlers) shareOf(c echo.Context) share {
	r := requestOf(c)
	s := share{commons: h.commons, caller: caller{player: r.caller.Player, key: r.key.ID}, bulk: r.policy.Bulk}
	switch {
	case r.policy.Rate == "none":
		return share{}
	case s.caller == (caller{}) && !h.config.NoRateLimit:
		s.caller.address = addressOf(c)
	}
	return s
}

// hold counts a body that stays in memory for as long as its caller's network takes, until the request ends.
func (s *share) hold(bytes int64) error {
	if s.commons == nil {
		return nil
	}
	if s.caller != (caller{}) {
		if !s.commons.callerBytes.Take(s.caller, max(bytes, smallBody)) {
			return tooGreedy("you have %d MiB of requests and answers under way", bytesPerCaller>>20)
		}
		s.callerBytes += max(bytes, smallBody)
	}
	if bytes > smallBody {
		if !s.commons.nodeBytes.Take(struct{}{}, bytes) {
			return nodeFull("%d MiB of requests and answers under way", bytesPerNode>>20)
		}
		s.nodeBytes += bytes
	}
	return nil
}

// awaitTurn comes before any work, so that whoever asks for much at once waits without holding anything.
func (s *share) awaitTurn(ctx context.Context) (err error) {
	if s.commons == nil {
		return nil
	}
	if s.caller != (caller{}) {
		s.leaveLine, err = s.commons.lineOf(s.caller).Enter(ctx, s.caller)
		if err != nil {
			return tooGreedy("your requests are taken in turn, and too many are ahead of this one")
		}
	}
	if s.bulk {
		s.leaveBulk, err = s.commons.bulk.Enter(ctx, struct{}{})
		if err != nil {
			return nodeFull("uploads, downloads and replays")
		}
	}
	s.working = true
	if s.commons.working.Add(1) > maxWorking {
		return nodeFull("%d requests at once", maxWorking)
	}
	return nil
}

// endTurn comes before any write to the caller, whose network must hold up nobody, not even themselves.
func (s *share) endTurn() {
	if s.working {
		s.commons.working.Add(-1)
	}
	for _, leave := range [...]func(){s.leaveBulk, s.leaveLine} {
		if leave != nil {
			leave()
		}
	}
	s.working, s.leaveBulk, s.leaveLine = false, nil, nil
}

// inTurn is for the requests that work and write by turns.
func (s *share) inTurn(ctx context.Context, work func() error) error {
	defer s.endTurn()
	if err := s.awaitTurn(ctx); err != nil {
		return err
	}
	return work()
}

func (s *share) end() {
	s.endTurn()
	if s.callerBytes > 0 {
		s.commons.callerBytes.Return(s.caller, s.callerBytes)
	}
	if s.nodeBytes > 0 {
		s.commons.nodeBytes.Return(struct{}{}, s.nodeBytes)
	}
}

func tooGreedy(format string, args ...any) error {
	return domain.RateLimited.Refuse("rate_limited", format+"; wait for their answers, then retry", args...)
}

func nodeFull(format string, args ...any) error {
	return domain.Unavailable.Refuse("unavailable", "this node is at its limit of "+format+"; try again", args...)
}
