package api

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/outage"
	"github.com/carteado/carteado/internal/play/matches"
)

var statusOf = map[domain.Kind]int{
	domain.BadRequest:      http.StatusBadRequest,
	domain.Unauthenticated: http.StatusUnauthorized,
	domain.Forbidden:       http.StatusForbidden,
	domain.NotFound:        http.StatusNotFound,
	domain.Conflict:        http.StatusConflict,
	domain.TooLarge:        http.StatusRequestEntityTooLarge,
	domain.BrokenRule:      http.StatusUnprocessableEntity,
	domain.Outdated:        http.StatusUpgradeRequired,
	domain.RateLimited:     http.StatusTooManyRequests,
	domain.Unavailable:     http.StatusServiceUnavailable,
}

// problem is an RFC 9457 document.
type problem struct {
	Title      string         `json:"title"`
	Status     int            `json:"status"`
	Code       string         `json:"code"`
	Detail     string         `json:"detail"`
	Message    string         `json:"message"`
	Errors     []fieldProblem `json:"errors,omitempty"`
	RequestID  string         `json:"request_id"`
	retryAfter time.Duration
	refusal    *domain.Refusal
}

type fieldProblem struct {
	domain.FieldError
	Message string `json:"message"`
}

// problemOf is the one place where errors become answers. Only a refusal's own words reach the caller.
func problemOf(err error) problem {
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		if routing.Code == http.StatusMethodNotAllowed {
			return problem{
				Status: routing.Code, Code: "method_not_allowed",
				Detail: "this route takes other methods; the Allow header lists them",
			}
		}
		if routing.Code == http.StatusRequestedRangeNotSatisfiable {
			return problem{
				Status: routing.Code, Code: "range_not_satisfiable",
				Detail: "the range begins after the file's end; the Content-Range header has its size",
			}
		}
		err = parameterRefusal(fmt.Sprint(routing.Message))
	}
	if u, ok := errors.AsType[*matches.Unreadable](err); ok {
		return problemOfUnreadable(u)
	}
	if r, ok := errors.AsType[*domain.Refusal](err); ok {
		return problem{Status: statusOf[r.Kind], Code: r.Code, Detail: r.Detail, retryAfter: r.RetryAfter, refusal: r}
	}
	if outage.Is(err) {
		return problem{
			Status: http.StatusServiceUnavailable, Code: "unavailable",
			Detail: "the database cannot be reached right now; retry, with the same Idempotency-Key",
		}
	}
	return problem{
		Status: http.StatusInternalServerError, Code: "internal",
		Detail: "the server is at fault; give its operator the request_id",
	}
}

// problemOfUnreadable leaves the cause to the log, since it may quote a hidden card.
func problemOfUnreadable(u *matches.Unreadable) problem {
	if u.Newer() {
		return problem{
			Status: http.StatusServiceUnavailable, Code: "unavailable",
			Detail: fmt.Sprintf("match %s needs a node of a newer release; retry, with the same Idempotency-Key", u.ID),
		}
	}
	return problem{
		Status: http.StatusInternalServerError, Code: "match_damaged",
		Detail: fmt.Sprintf("match %s is damaged; the operator can look into it with `carteado rebuild`", u.ID),
	}
}

// The generated server says which parameter it could not read only in its message.
var parameterName = regexp.MustCompile(`(?:parameter|value for) ([\w-]+)`)

func parameterRefusal(message string) error {
	name := parameterName.FindStringSubmatch(message)
	switch {
	case name == nil:
		return domain.Invalid("query", "cannot be read")
	case name[1] == "id":
		return domain.NotFound.Refuse("not_found", "there is nothing with this id; ids are UUIDs")
	}
	return domain.Invalid(name[1], "is missing, repeated or of the wrong type; /docs gives its form")
}

// tell fills in what the player reads.
func (p *problem) tell(lang domain.Lang) {
	refusal := cmp.Or(p.refusal, &domain.Refusal{})
	message := cmp.Or(refusal.Message, p.generalMessage())
	p.Message = message.In(lang)
	for _, field := range refusal.Fields {
		p.Errors = append(p.Errors, fieldProblem{field, cmp.Or(field.Message, message).In(lang)})
	}
}

func (p problem) retrySeconds() int { return max(int((p.retryAfter+time.Second-1)/time.Second), 1) }

func (p problem) write(c echo.Context, requestID string, lang domain.Lang) {
	p.tell(lang)
	p.Title, p.RequestID = http.StatusText(p.Status), requestID
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	switch p.Status {
	case http.StatusUnauthorized:
		header.Set(echo.HeaderWWWAuthenticate, `Bearer realm="carteado"`) // a bare scheme crashes Swift on Linux
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(p.retrySeconds()))
	}
	// Strings always encode.
	_ = encoded(&p, func(body []byte) error { return send(c, p.Status, "application/problem+json", body) })
}
