package api

import (
	"context"
	"strconv"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/locale"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/keys"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	requestKey = "request"
	maxPage    = 1000
)

// request is what the guard learned before the handler ran.
type request struct {
	id     string
	origin string
	policy routes.Policy
	ctx    context.Context
	caller accounts.Identity // zero on a public route without a token
	body   []byte
	share  share
	code   string // of the problem that answers it

	// Only for the operator's API.
	key   keys.Key
	audit audit.Entry
}

func requestOf(c echo.Context) *request { return c.Get(requestKey).(*request) }

// contextOf returns the context for a handler's work, which has the request's time limit.
func contextOf(c echo.Context) context.Context { return requestOf(c).ctx }

func playerOf(c echo.Context) uuid.UUID { return requestOf(c).caller.Player }

// bind reads the body as JSON, strictly, over the values that the target already has.
func bind(c echo.Context, into any) error { return domain.Decode(requestOf(c).body, into) }

func readerOf(c echo.Context) matches.Reader {
	reader := matches.Reader{Player: playerOf(c), Origin: requestOf(c).origin}
	reader.Accepted = locale.Accepted(c.Request().Header.Get("Accept-Language"))
	if c.Request().URL.RawQuery != "" {
		reader.Asked = locale.Of(c.QueryParam("locale"))
	}
	return reader
}

// langOf returns the caller's language, for answers that are not about one of their matches.
func (h *handlers) langOf(c echo.Context) (domain.Lang, error) {
	reader := readerOf(c)
	if reader.Player == uuid.Nil || reader.Asked != "" {
		return reader.With(""), nil
	}
	profile, err := h.accounts.Profile(contextOf(c), reader.Player)
	return reader.With(profile.Locale), err
}

// pageSize checks ?limit=.
func pageSize(limit *int, byDefault int) (int, error) {
	if limit == nil {
		return byDefault, nil
	} else if *limit < 1 || *limit > maxPage {
		return 0, domain.Invalid("limit", "must be from 1 to %d", maxPage)
	}
	return *limit, nil
}

// versionAfter reads where to go on in a log: from a cursor or an event's id if there is one, else from ?after=.
func versionAfter(after *int, field string, cursor *string) (int, error) {
	if text := orZero(cursor); text != "" {
		version, err := strconv.Atoi(text)
		if err != nil || version < 0 {
			return 0, domain.Invalid(field, "is not one that this server gave")
		}
		return version, nil
	}
	if orZero(after) < 0 {
		return 0, domain.Invalid("after", "must be 0 or more")
	}
	return orZero(after), nil
}

// orZero reads an optional parameter.
func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
