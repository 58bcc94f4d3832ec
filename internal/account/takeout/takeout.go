// Package takeout writes all of a player's data as one JSON file, with one match in memory at a time.
package takeout

import (
	"context"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

const format = "carteado-export/1"

// File is a download that is ready to be written. Its parts were read first, so that most failures come
// while there is still time to answer with an error.
type File struct {
	Player  uuid.UUID
	At      time.Time
	Parts   map[string]any // all but the matches, by name
	Matches *matches.Service
}

// Write writes the file, indented for people to read.
func (f File) Write(ctx context.Context, w io.Writer) (err error) {
	out := jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
	// put writes tokens and values until the first failure.
	put := func(items ...any) error {
		for _, item := range items {
			if token, isToken := item.(jsontext.Token); err == nil && isToken {
				err = out.WriteToken(token)
			} else if err == nil {
				err = json.MarshalEncode(out, item, json.Deterministic(true))
			}
		}
		return err
	}
	head := []any{jsontext.BeginObject, "format", format, "exported_at", domain.ShownTime(f.At)}
	for _, name := range slices.Sorted(maps.Keys(f.Parts)) {
		head = append(head, name, f.Parts[name])
	}
	if err := put(append(head, "matches", jsontext.BeginArray)...); err != nil {
		return err
	}
	if err := f.Matches.EachOf(ctx, f.Player, func(match matches.Outcome) error { return put(&match) }); err != nil {
		return err
	}
	return put(jsontext.EndArray, jsontext.EndObject)
}
