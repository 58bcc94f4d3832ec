// Package replay defines the document that holds a finished match, and checks one offline.
package replay

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// Format names the document's layout. Every later release must still read it.
const Format = "carteado.replay.v1"

// Document is a finished match with nothing hidden, but for words that were erased or withheld.
type Document struct {
	Format  string                 `json:"format"`
	MatchID uuid.UUID              `json:"match_id"`
	Game    string                 `json:"game"`
	Seats   []Seat                 `json:"seats"`
	Result  domain.Result          `json:"result"`
	Events  []Event                `json:"events"`
	Words   map[int]string         `json:"words"`
	Cards   map[string]domain.Face `json:"cards"`
	// Recordings is for listening. A check needs none.
	Recordings map[int]*domain.RecordingView `json:"recordings,omitempty"`
}

// Seat says who played.
type Seat struct {
	Seat        int    `json:"seat"`
	DisplayName string `json:"display_name"`
	Bot         bool   `json:"bot"`
}

// Event is an event as it is stored. The first of each move has the cause.
type Event struct {
	Version int            `json:"version"`
	Type    string         `json:"type"`
	At      time.Time      `json:"at"`
	Seat    *int           `json:"seat,omitzero"`
	Data    jsontext.Value `json:"data"`
	Cause   *domain.Record `json:"cause,omitzero"`
}
