package client

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/openapi"
)

// Refusal is the server's answer to a request that failed. Its Code is "http_error" if a proxy gave it, and "offline",
// with the Status 0, if no answer came.
type Refusal struct {
	openapi.Problem
	RetryAfter time.Duration
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Detail }

// IsPassing reports whether the same request may soon succeed. What a proxy says is no answer, but for its limit on
// sizes.
func (r *Refusal) IsPassing() bool {
	switch r.Code {
	case "http_error":
		return r.Status != http.StatusRequestEntityTooLarge
	case "match_damaged":
		return false
	}
	return r.Status == 0 || r.Status == http.StatusTooManyRequests || r.Status >= http.StatusInternalServerError
}

func refuse(status int, code, detail string) *Refusal {
	return &Refusal{Problem: openapi.Problem{Status: status, Code: code, Detail: detail}}
}

func offline(cause error) error { return refuse(0, "offline", cause.Error()) }

func signInChanged() error {
	return refuse(http.StatusUnauthorized, "unauthenticated", "the sign-in has ended or changed")
}

// errUnreadable is for an answer such as a hotel's log-in page, which counts as none.
var errUnreadable = errors.New("the answer cannot be read")

func refusalOf(response *http.Response, body []byte) *Refusal {
	refusal := refuse(response.StatusCode, "http_error", fmt.Sprintf("the answer was HTTP %d", response.StatusCode))
	_ = json.Unmarshal(body, &refusal.Problem) // a proxy's error page leaves just the status
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	refusal.RetryAfter = time.Duration(seconds) * time.Second
	return refusal
}

func refusesToken(err error) bool {
	refusal, isRefusal := errors.AsType[*Refusal](err)
	return isRefusal && (refusal.Code == "token_expired" || refusal.Code == "unauthenticated")
}

// retry goes on after a passing failure for as long as mayRetry agrees. Its pauses grow, with jitter so that a server
// that comes back is not rushed.
func retry(ctx context.Context, attempt func() error, mayRetry func(failures int, last *Refusal) bool) error {
	const firstPause, longestPause = 250 * time.Millisecond, 10 * time.Second
	for failures, pause := 0, firstPause; ; failures, pause = failures+1, min(2*pause, longestPause) {
		err := attempt()
		refusal, isRefusal := errors.AsType[*Refusal](err)
		switch {
		case isRefusal && refusal.IsPassing() && ctx.Err() != nil:
			return ctx.Err()
		case !isRefusal || !refusal.IsPassing() || !mayRetry(failures, refusal):
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(max(pause/2+rand.N(pause/2), refusal.RetryAfter)):
		}
	}
}

// persist retries until the server has answered, or the context ends.
func persist(ctx context.Context, attempt func() error) error {
	return retry(ctx, attempt, func(int, *Refusal) bool { return true })
}
