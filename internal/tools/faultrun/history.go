package main

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/tools/client"
)

// history is what the clients were told, and what was done to the cluster meanwhile.
type history struct {
	Matches  []*record
	Strikes  []strike
	Failures []string // a stall, a 500, a process that ended by itself

	mu                      sync.Mutex
	moves                   atomic.Int64 // acknowledged
	unanswered, unavailable atomic.Int64 // attempts
}

// record is one match as its players saw it.
type record struct {
	ID       uuid.UUID
	Answers  []answer
	Reads    []read
	Streamed []mark
	host     *client.Player
}

// answer is how a command ended, after as many attempts as it took. A key that was sent again has several.
type answer struct {
	Key     string
	Seat    int
	Command string // its type
	Text    string `json:",omitempty"`
	Refusal string `json:",omitempty"`
	Events  []mark
	took    time.Duration
}

// mark is the part of an event that every viewer sees alike.
type mark struct {
	Version int       `json:"version"`
	Type    string    `json:"type"`
	At      time.Time `json:"at"`
}

func (m mark) equal(other mark) bool {
	return m.Version == other.Version && m.Type == other.Type && m.At.Equal(other.At)
}

// read is the version that a read gave, beside the latest that was acknowledged before it began.
type read struct{ Known, Got int }

type strike struct {
	Fault    string
	Target   int
	From, To time.Time
}

func (h *history) add(r *record) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.Matches = append(h.Matches, r)
}

// struck returns how often this kind of fault has now struck.
func (h *history) struck(s strike) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.Strikes = append(h.Strikes, s)
	return h.strikesByFault()[s.Fault]
}

func (h *history) strikesByFault() map[string]int {
	counts := map[string]int{}
	for _, s := range h.Strikes {
		counts[s.Fault]++
	}
	return counts
}

func (h *history) fail(format string, args ...any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.Failures = append(h.Failures, fmt.Sprintf(format, args...))
}

func (h *history) failed() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.Failures) > 0
}

func (h *history) save(path string) error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func (r *record) accepted(key string) bool {
	for _, a := range slices.Backward(r.Answers) {
		if a.Key == key {
			return a.Refusal == ""
		}
	}
	return false
}
