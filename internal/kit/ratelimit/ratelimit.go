// Package ratelimit keeps a token bucket per caller, in memory and so per node.
package ratelimit

import (
	"fmt"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"github.com/carteado/carteado/domain"
)

// maxCallers bounds the memory. A caller who is forgotten gets a full bucket again.
const maxCallers = 100_000

// Limiter limits one kind of request.
type Limiter struct {
	what      string
	perMinute int
	burst     int
	buckets   *otter.Cache[string, *rate.Limiter]
}

// New returns a limiter. What names the limited thing in a refusal: "sign-ins from one address".
func New(what string, perMinute, burst int) *Limiter {
	buckets := otter.Must(&otter.Options[string, *rate.Limiter]{MaximumSize: maxCallers})
	return &Limiter{what, perMinute, burst, buckets}
}

// Allow counts some requests of a caller, or refuses them and says when to try again.
func (l *Limiter) Allow(caller string, count int, now time.Time) error {
	bucket, _ := l.buckets.ComputeIfAbsent(caller, func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(l.perMinute)/60, l.burst), false
	})
	if bucket.AllowN(now, count) {
		return nil
	}
	lacking := max(float64(count)-bucket.TokensAt(now), 1)
	return &domain.Refusal{
		Kind:       domain.RateLimited,
		Code:       "rate_limited",
		RetryAfter: time.Duration(lacking * float64(time.Minute) / float64(l.perMinute)),
		Detail: fmt.Sprintf("%s are limited to %d a minute, %d at once; wait as Retry-After says",
			l.what, l.perMinute, l.burst),
	}
}
