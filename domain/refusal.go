package domain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Kind is the class of a refusal. The API maps each to one status.
type Kind int

// The classes of refusal.
const (
	BrokenRule Kind = iota
	BadRequest
	Unauthenticated
	Forbidden
	NotFound
	Conflict
	TooLarge
	Outdated
	RateLimited
	Unavailable
)

// Refusal is an error that is safe to show: a stable code, and a detail that tells a developer the cause and the mend.
type Refusal struct {
	Kind       Kind
	Code       string
	Detail     string
	Fields     []FieldError
	RetryAfter time.Duration
	Message    Message // for the player; see Tell
}

// FieldError says what is wrong with one member of a request, or one cell of a file.
type FieldError struct {
	Field  string `json:"field"`
	Detail string `json:"detail"`
	Row    int    `json:"row,omitzero"`
	Column string `json:"column,omitempty"`
	// Message is for the player. Without one, the refusal's serves.
	Message Message `json:"-"`
}

func (r *Refusal) Error() string { return r.Detail }

// Refuse returns a refusal of this kind.
func (k Kind) Refuse(code, format string, args ...any) error {
	return &Refusal{Kind: k, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Invalid refuses one member of a request, such as "rules.packs". The detail reads on from its name.
func Invalid(field, format string, args ...any) error {
	detail := fmt.Sprintf(format, args...)
	return &Refusal{
		Kind: BadRequest, Code: "invalid_request", Detail: field + ": " + detail,
		Fields: []FieldError{{Field: field, Detail: detail}},
	}
}

// NotOneOf refuses a value that is not among the allowed ones.
func NotOneOf[S ~string](field string, value S, allowed []S) error {
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	if value == "" {
		return Invalid(field, "is required; use one of %s", strings.Join(names, ", "))
	}
	return Invalid(field, "%s is unknown; use one of %s", Quote(string(value)), strings.Join(names, ", "))
}

// NotYourTurn refuses a command from a seat that may not give it now.
func NotYourTurn(format string, args ...any) error {
	return Conflict.Refuse("not_your_turn", format, args...)
}

// Missing says that a thing does not exist, or that the caller may not know that it does.
func Missing(thing string) error {
	return NotFound.Refuse("not_found", "there is no such %s, or it is not yours to see", thing)
}

// CodeOf returns an error's code, or "" if it is no refusal.
func CodeOf(err error) string {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

// Quote makes a caller's text safe and short enough to repeat in a refusal.
func Quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
