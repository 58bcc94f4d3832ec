package matches

import (
	"time"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/domain"
)

// Rough sizes in memory, for the caches' bounds.
const (
	matchBytes = 2048
	termsBytes = 8192
	cardBytes  = 256
	eventBytes = 128
)

// sizeOf is for an event's JSON, which takes about twice as much when it is decoded.
func sizeOf(data []byte) int { return eventBytes + 2*len(data) }

func sizeOfTerms(m *domain.Match) int { return termsBytes + cardBytes*len(m.Terms.Cards) }

func (s *state) size() int {
	size := matchBytes
	if s.terms == nil {
		size += sizeOfTerms(s.match)
	}
	for _, m := range s.log {
		size += m.bytes
	}
	return size
}

// newCache holds what a match's row cannot give: a state that has no snapshot, and moves that were asked for.
func newCache(bytes uint64) *otter.Cache[uuid.UUID, *state] {
	return otter.Must(&otter.Options[uuid.UUID, *state]{
		MaximumWeight: bytes,
		Weigher:       func(_ uuid.UUID, s *state) uint32 { return uint32(s.size()) },
		// The collector would scan a state for as long as it stayed.
		ExpiryCalculator: otter.ExpiryAccessingFunc(func(entry otter.Entry[uuid.UUID, *state]) time.Duration {
			if entry.Value.saved || entry.Value.match.Status.Over() {
				return 2 * time.Second
			}
			return time.Hour
		}),
	})
}

// remember takes a state that this node has stored. One with a snapshot is only of use to the streams that follow it.
func (s *Service) remember(id uuid.UUID, latest *state, players []uuid.UUID) {
	if latest.saved && !s.config.Followed(players) {
		s.cache.Invalidate(id)
	} else {
		s.cache.Set(id, latest.trimmed())
	}
}
