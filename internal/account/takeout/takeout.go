// Package takeout writes all of a player's data as one JSON file, with one match in memory at a time.
package takeout

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
)

const format = "carteado-export/1"

// Part reads one member of the file.
type Part func(context.Context, accounts.Identity) (any, error)

// Of makes a part of whatever a service lists for a player.
func Of[T any](read func(context.Context, uuid.UUID) (T, error)) Part {
	return func(ctx context.Context, who accounts.Identity) (any, error) { return read(ctx, who.Player) }
}

// long is a list that is read while it is written.
type long func(ctx context.Context, out *encoder) error

// Paged makes a part of a list that may be too long to hold. Next reads on after an item, or from the start after a
// zero one, until it finds none.
func Paged[T any](next func(ctx context.Context, player uuid.UUID, after T) ([]T, error)) Part {
	return func(_ context.Context, who accounts.Identity) (any, error) {
		return long(func(ctx context.Context, out *encoder) error {
			out.put(jsontext.BeginArray)
			defer out.put(jsontext.EndArray)
			var last T
			for out.err == nil {
				page, err := next(ctx, who.Player, last)
				if err != nil || len(page) == 0 {
					return err
				}
				for _, last = range page {
					out.put(last)
				}
			}
			return out.err
		}), nil
	}
}

// Service is the downloads.
type Service struct {
	Parts   map[string]Part // all but the matches, by name
	Inbox   *inbox.Service
	Matches *matches.Service
	Now     func() time.Time
}

// File is a download that is ready to be written.
type File struct {
	service *Service
	player  uuid.UUID
	head    []any // names and values in turn
	matches []uuid.UUID
	// forOperator leaves the player's hand out of a running match.
	forOperator bool
}

// Prepare reads all that is short, so that most failures come while there is still time to answer with an error.
// An identity without a sign-in stands for the operator.
func (s *Service) Prepare(ctx context.Context, who accounts.Identity) (*File, error) {
	file := &File{service: s, player: who.Player, forOperator: who.Session == uuid.Nil}
	file.head = []any{"format", format, "exported_at", domain.ShownTime(s.Now())}
	for _, name := range slices.Sorted(maps.Keys(s.Parts)) {
		part, err := s.Parts[name](ctx, who)
		if err != nil {
			return nil, err
		}
		file.head = append(file.head, name, part)
	}
	var err error
	file.matches, err = s.Inbox.All(ctx, who.Player)
	return file, err
}

// Write writes the file, indented for people to read.
func (f *File) Write(ctx context.Context, w io.Writer) error {
	out := encoder{Encoder: NewEncoder(w)}
	out.put(jsontext.BeginObject)
	for _, item := range f.head {
		write, isLong := item.(long)
		if !isLong {
			out.put(item)
		} else if err := write(ctx, &out); err != nil {
			return err
		}
	}
	out.put("matches", jsontext.BeginArray)
	var unreadable []uuid.UUID
	for _, id := range f.matches {
		match, err := f.read(ctx, id)
		switch {
		case domain.CodeOf(err) == "not_found": // they have just left its lobby
		case matches.IsUnreadable(err):
			unreadable = append(unreadable, id)
		case err != nil || out.err != nil:
			return errors.Join(err, out.err)
		default:
			out.put(&match)
		}
	}
	out.put(jsontext.EndArray, "unreadable_matches", unreadable, jsontext.EndObject)
	return out.err
}

// read returns a match with all its events, as the player's own seat sees it.
func (f *File) read(ctx context.Context, id uuid.UUID) (matches.Outcome, error) {
	reading, err := f.service.Matches.Open(ctx, id, matches.Reader{Player: f.player})
	if err == nil && f.forOperator && !reading.Over() {
		reading, err = f.service.Matches.Inspect(ctx, id)
	}
	if err != nil {
		return matches.Outcome{}, err
	}
	return reading.Since(ctx, 0)
}

// encoder writes tokens and values until the first failure.
type encoder struct {
	*jsontext.Encoder
	err error
}

func (e *encoder) put(items ...any) {
	for _, item := range items {
		token, isToken := item.(jsontext.Token)
		switch {
		case e.err != nil:
		case isToken:
			e.err = e.WriteToken(token)
		default:
			e.err = json.MarshalEncode(e.Encoder, item, json.Deterministic(true))
		}
	}
}
