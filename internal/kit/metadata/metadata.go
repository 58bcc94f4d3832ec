// Package metadata checks the small JSON objects that a studio attaches to players and matches.
package metadata

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// MaxBytes is small, since every answer about a match carries its metadata and that of each seat.
const MaxBytes = 1024

// Tidy returns an object as it is stored: without spacing, and nil if it is empty.
func Tidy(given jsontext.Value) (jsontext.Value, error) {
	object := jsontext.Value(bytes.Clone(given))
	switch {
	case object.Kind() != '{' || object.Compact() != nil:
		return nil, domain.Invalid("metadata", "must be a JSON object; {} clears it")
	case len(object) > MaxBytes:
		return nil, domain.Invalid("metadata", "may have at most %d bytes without spacing, and has %d",
			MaxBytes, len(object))
	case string(object) == "{}":
		return nil, nil
	}
	return object, nil
}
