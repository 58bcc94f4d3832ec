package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	xrate "golang.org/x/time/rate"

	"github.com/carteado/carteado/api/internal/routes"
)

const (
	// A file may take long on a bad network, as long as it keeps moving.
	transferTimeout = 15 * time.Minute
	stallTimeout    = 30 * time.Second
	drainTimeout    = 2 * time.Second

	// fileBytesPerSecond is what all files may take of a node in each direction. Faster, copying them would take the
	// cores that moves need.
	fileBytesPerSecond = 48 << 20
	fileBurst          = 64 << 10
)

func newFilePace() *xrate.Limiter { return xrate.NewLimiter(fileBytesPerSecond, fileBurst) }

// fileGuard is guard for an operation that moves a file. It leaves the body, the turns and the time to the handler.
func (h *handlers) fileGuard(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := h.admit(c, policy); err != nil {
				return err
			}
			defer requestOf(c).share.end()
			return next(c)
		}
	}
}

// inShortTurn gives a step of such an operation the turn and the time that a whole request has elsewhere.
func inShortTurn(c echo.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(contextOf(c)), requestTimeout)
	defer cancel()
	return requestOf(c).share.inTurn(ctx, func() error { return work(ctx) })
}

// transfer is a request's body or its answer, at the node's pace. It ignores a failure to set a deadline, since a
// server that mounts ours may hide its connection, and then has limits of its own.
type transfer struct {
	ctx        context.Context
	c          echo.Context
	connection *http.ResponseController
	pace       *xrate.Limiter
	patience   time.Duration
	begun      bool
	ended      bool
}

func (h *handlers) newIntake(ctx context.Context, c echo.Context) *transfer {
	return &transfer{ctx: ctx, c: c, connection: http.NewResponseController(c.Response()),
		pace: h.commons.filesIn, patience: stallTimeout}
}

func (h *handlers) newOutlet(ctx context.Context, c echo.Context) *transfer {
	outlet := h.newIntake(ctx, c)
	outlet.pace = h.commons.filesOut
	return outlet
}

func (t *transfer) Read(into []byte) (int, error) {
	_ = t.connection.SetReadDeadline(time.Now().Add(t.patience))
	length, err := t.c.Request().Body.Read(into[:min(len(into), fileBurst)])
	t.begun, t.ended = true, err != nil
	if err != nil {
		return length, err
	}
	return length, t.pace.WaitN(t.ctx, length)
}

// finish readies the connection for an upload's answer. A browser reads none until it has sent all, so after an early
// refusal the rest of the body is thrown away, for a moment, unless its sender waits to be asked for it.
func (t *transfer) finish(most int64) {
	if !t.ended && (t.begun || t.c.Request().Header.Get("Expect") == "") {
		var cancel context.CancelFunc
		t.ctx, cancel = context.WithTimeout(t.ctx, drainTimeout)
		defer cancel()
		t.patience = drainTimeout
		_, _ = io.CopyN(io.Discard, t, most)
	}
	if !t.ended {
		t.c.Response().Header().Set(echo.HeaderConnection, "close")
	}
	_ = t.connection.SetWriteDeadline(time.Now().Add(stallTimeout))
}

var errCallerGone = errors.New("the caller does not take the answer")

func (t *transfer) Write(data []byte) (int, error) {
	if err := t.pace.WaitN(t.ctx, min(len(data), fileBurst)); err != nil {
		return 0, errCallerGone
	}
	_ = t.connection.SetWriteDeadline(time.Now().Add(t.patience))
	written, err := t.c.Response().Write(data)
	if err != nil {
		return written, errCallerGone
	}
	return written, nil
}
