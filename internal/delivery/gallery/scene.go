package gallery

import (
	"errors"

	"github.com/carteado/carteado/eventstore"
)

// ErrReset ends the scenes of a match whose database has gone back in time.
var ErrReset = errors.New("the match has another history now")

// Scene is a match as its watchers see it. Each leads to the next, so a slow watcher misses none and holds up nobody.
type Scene struct {
	Position eventstore.Position
	View     []byte  // the match, as JSON
	Events   []Event // since the scene before it
	Over     bool    // no event will follow

	followed chan struct{}
	next     *Scene
	err      error
}

// Event is an event as JSON.
type Event struct {
	Version int
	JSON    []byte
}

// Followed is closed once Next has an answer.
func (s *Scene) Followed() <-chan struct{} { return s.followed }

// Next returns the following scene, or why there will be none.
func (s *Scene) Next() (*Scene, error) { return s.next, s.err }

func (s *Scene) follow(next *Scene, err error) {
	s.next, s.err = next, err
	close(s.followed)
}
