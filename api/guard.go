package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/ratelimit"
)

const (
	requestTimeout = 10 * time.Second
	// maxInFlight is where a longer queue would only add to everyone's wait.
	maxInFlight = 1024
)

// newLimits returns the limiters by their x-rate name. All but "player" and "export" count by address.
func newLimits(config Config) map[string]*ratelimit.Limiter {
	if config.NoRateLimit {
		return nil
	}
	return map[string]*ratelimit.Limiter{
		"player":  ratelimit.New("a player's requests", 1200, 300),
		"sign-in": ratelimit.New("sign-ins from one address", 60, 60),
		"export":  ratelimit.New("downloads of a player's data", 1, 3),
		"mail":    ratelimit.New("codes asked for from one address", 6, 20),
		"invite":  ratelimit.New("invite look-ups from one address", 60, 120),
		"address": ratelimit.New("requests from one address", 3000, 500),
	}
}

// guard does what an operation's policy asks before its handler: sign-in, rate, size and time.
func (h *handlers) guard(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			r := requestOf(c)
			r.policy, r.ctx = policy, c.Request().Context()
			if err := h.admit(c, r); err != nil {
				return err
			}
			if r.body, err = readBody(c, policy.MaxBody); err != nil {
				return err
			}
			defer h.inFlight.Add(-1)
			if h.inFlight.Add(1) > maxInFlight && policy.Rate != "none" {
				return domain.Unavailable.Refuse("unavailable", "this node is at its limit of %d requests at once; try again", maxInFlight)
			}
			// A phone that loses its connection does not call off its move.
			var cancel context.CancelFunc
			r.ctx, cancel = context.WithTimeout(context.WithoutCancel(r.ctx), requestTimeout)
			defer cancel()
			if policy.NeedsTerms {
				if err := h.terms.Check(r.ctx, r.caller.Player); err != nil {
					return err
				}
			}
			return next(c)
		}
	}
}

// streamGuard is guard for an operation that stays open.
func (h *handlers) streamGuard(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := requestOf(c)
			r.policy, r.ctx = policy, c.Request().Context()
			if err := aside(r.ctx, func(context.Context) error { return h.admit(c, r) }); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func (h *handlers) admit(c echo.Context, r *request) (err error) {
	if err := h.checkAppVersion(c, r.policy); err != nil {
		return err
	}
	if r.caller, err = h.authenticate(c, r.policy); err != nil {
		return err
	}
	return h.limit(c, r.policy, r.caller)
}

func (h *handlers) authenticate(c echo.Context, policy routes.Policy) (accounts.Identity, error) {
	scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	switch {
	case policy.Bearer && strings.EqualFold(scheme, "Bearer"):
		return h.accounts.Verify(strings.TrimSpace(token))
	case policy.Ticket && c.QueryParam("ticket") != "":
		return h.accounts.VerifyStreamTicket(c.QueryParam("ticket"))
	case policy.Public:
		return accounts.Identity{}, nil
	}
	return accounts.Identity{}, domain.Unauthenticated.Refuse("unauthenticated",
		"send the header Authorization: Bearer with an access token; POST /v1/auth/guest gives one")
}

func (h *handlers) limit(c echo.Context, policy routes.Policy, who accounts.Identity) error {
	limiter := h.limits[policy.Rate]
	switch {
	case limiter == nil:
		return nil
	case policy.Rate == "player", policy.Rate == "export":
		return limiter.Allow(string(who.Player[:]), h.now())
	}
	// One IPv6 subscriber holds a whole /64.
	address, _ := netip.ParseAddr(c.RealIP())
	if address = address.Unmap(); address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return limiter.Allow(address.String(), h.now())
}

func readBody(c echo.Context, most int64) ([]byte, error) {
	r := c.Request()
	if r.ContentLength == 0 {
		return nil, nil
	}
	tooLarge := func() error {
		return domain.TooLarge.Refuse("too_large", "the body may have at most %d KiB here", most>>10)
	}
	if r.ContentLength > most {
		return nil, tooLarge()
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, r.Body, most))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge()
	} else if err != nil {
		return nil, domain.Invalid("body", "did not arrive whole; send it again")
	}
	return body, nil
}
