package api

import (
	"cmp"
	"net/netip"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/kit/ratelimit"
)

// rate is one of the limits that an operation's x-rate can name.
type rate struct {
	*ratelimit.Limiter
	byAddress bool // and not by player or key
}

// eventsPerMatch is how many of the events that a fork copies count as one more new match.
const eventsPerMatch = 100

func newRates(config Config) map[string]rate {
	if config.NoRateLimit {
		return nil
	}
	return map[string]rate{
		"player":  {ratelimit.New("a player's requests", 1200, 300), false},
		"create":  {ratelimit.New("a player's new matches", 20, 300), false},
		"message": {ratelimit.New("a player's chat messages", 20, 20), false},
		"export":  {ratelimit.New("downloads of a player's data", 1, 3), false},
		"sign-in": {ratelimit.New("sign-ins from one address", 60, 60), true},
		"mail":    {ratelimit.New("codes asked for from one address", 30, 60), true},
		"invite":  {ratelimit.New("invite look-ups from one address", 60, 120), true},
		"address": {ratelimit.New("requests from one address", 3000, 500), true},

		"recording":   {ratelimit.New("a player's uploads of recordings", 20, 60), false},
		"friend-code": {ratelimit.New("friend code look-ups from one address", 20, 20), true},

		"key":     {ratelimit.New("a key's requests", 12000, 2000), false},
		"new-key": {ratelimit.New("wrong or unknown keys from one address", 10, 20), true},
	}
}

// limit counts a request some number of times against its operation's rate.
func (h *handlers) limit(c echo.Context, count int) error {
	return h.limitBy(c, requestOf(c).policy.Rate, count)
}

func (h *handlers) limitBy(c echo.Context, name string, count int) error {
	rate, limited := h.rates[name]
	switch {
	case !limited:
		return nil
	case rate.byAddress:
		return rate.Allow(addressOf(c).String(), count, h.now())
	}
	who := cmp.Or(playerOf(c), keyOf(c).ID)
	return rate.Allow(string(who[:]), count, h.now())
}

// addressOf gives the /64 of an IPv6 address, since one subscriber holds all of that.
func addressOf(c echo.Context) netip.Addr {
	address, _ := netip.ParseAddr(c.RealIP())
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
