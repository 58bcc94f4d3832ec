package api

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

const requestTimeout = 10 * time.Second

func (h *handlers) guardFor(policy routes.Policy) echo.MiddlewareFunc {
	switch {
	case policy.Stream:
		return h.streamGuard(policy)
	case policy.File:
		return h.fileGuard(policy)
	}
	return h.guard(policy)
}

// guard does what an operation's policy asks before its handler: sign-in, rate, size, turn and time.
func (h *handlers) guard(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := requestOf(c)
			if err := h.admit(c, policy); err != nil {
				return err
			}
			defer r.share.end()
			if err := readBody(c, r); err != nil {
				return err
			}
			// A phone that loses its connection does not call off its move.
			var cancel context.CancelFunc
			r.ctx, cancel = context.WithTimeout(context.WithoutCancel(r.ctx), requestTimeout)
			defer cancel()
			if err := r.share.awaitTurn(r.ctx); err != nil {
				return err
			}
			if policy.NeedsTerms {
				if err := h.terms.Check(r.ctx, r.caller.Player); err != nil {
					return err
				}
			}
			return next(c)
		}
	}
}

// streamGuard is guard for an operation that stays open. It takes a turn for each read.
func (h *handlers) streamGuard(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			err := aside(c.Request().Context(), func(context.Context) error { return h.admit(c, policy) })
			if err != nil {
				return err
			}
			return next(c)
		}
	}
}

func (h *handlers) admit(c echo.Context, policy routes.Policy) (err error) {
	r := requestOf(c)
	r.policy = policy
	r.ctx = c.Request().Context()
	if err := h.checkAppVersion(c, policy); err != nil {
		return err
	}
	if len(policy.Roles) > 0 {
		r.key, err = h.authenticateKey(c)
	} else {
		r.caller, err = h.authenticate(c, policy)
	}
	if err != nil {
		return err
	}
	if r.caller.Player != uuid.Nil {
		h.overview.Saw(r.caller.Player)
	}
	r.share = h.shareOf(c)
	return h.limit(c, 1)
}

func bearerOf(c echo.Context) (token string, given bool) {
	scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", false
	}
	return strings.TrimSpace(token), true
}

func (h *handlers) authenticate(c echo.Context, policy routes.Policy) (accounts.Identity, error) {
	token, given := bearerOf(c)
	hasBearer := policy.Bearer && given
	switch {
	case hasBearer && policy.WhileBanned:
		return h.accounts.VerifyToLeave(contextOf(c), token)
	case hasBearer:
		return h.accounts.Verify(token)
	case policy.Ticket && c.QueryParam("ticket") != "":
		return h.accounts.VerifyStreamTicket(c.QueryParam("ticket"))
	case policy.Public:
		return accounts.Identity{}, nil
	}
	return accounts.Identity{}, domain.Unauthenticated.Refuse("unauthenticated",
		"send the header Authorization: Bearer with an access token; POST /v1/auth/guest gives one")
}

func readBody(c echo.Context, r *request) (err error) {
	length, most := c.Request().ContentLength, r.policy.MaxBody
	tooLarge := func() error {
		return domain.TooLarge.Refuse("too_large", "the body may have at most %d KiB here", most>>10)
	}
	switch {
	case length == 0:
		return nil
	case length > most:
		return tooLarge()
	case length < 0: // it comes in chunks, so it may be as long as any
		err = r.share.hold(most)
	default:
		err = r.share.hold(length)
	}
	if err != nil {
		// Or the server would wait for the rest of the body before it sends the refusal.
		c.Response().Header().Set(echo.HeaderConnection, "close")
		return err
	}
	body := bytes.NewBuffer(make([]byte, 0, max(length, 0)+bytes.MinRead))
	_, err = body.ReadFrom(http.MaxBytesReader(c.Response().Writer, c.Request().Body, most))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge()
	}
	if err != nil {
		return domain.Invalid("body", "did not arrive whole; send it again")
	}
	r.body = body.Bytes()
	return nil
}
