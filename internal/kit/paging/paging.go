// Package paging holds the shape of a list's answer, and its cursors.
package paging

import (
	"encoding/base64"

	"github.com/go-json-experiment/json"
)

// Page is a part of a list.
type Page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"next_cursor,omitempty"`
}

// Cursor writes a place in a list as text that callers treat as opaque.
func Cursor(place any) (string, error) {
	data, err := json.Marshal(place)
	return base64.RawURLEncoding.EncodeToString(data), err
}

// Place reads a cursor back, and reports whether it is one of this kind.
func Place(cursor string, into any) bool {
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	return err == nil && json.Unmarshal(data, into, json.RejectUnknownMembers(true)) == nil
}

// Cut makes a page of what a query gave when it was asked for one more than the limit.
func Cut[T any](found []T, limit int, placeOf func(last T) any) (Page[T], error) {
	if len(found) <= limit {
		return Page[T]{Items: found}, nil
	}
	cursor, err := Cursor(placeOf(found[limit-1]))
	return Page[T]{Items: found[:limit], NextCursor: cursor}, err
}
