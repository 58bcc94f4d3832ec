package matches

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/kit/wire"
)

const (
	// maxSnapshot bounds what every move writes and every read fetches. A larger match is replayed and cached instead.
	maxSnapshot = 8 << 10
	// sharedTermsBytes holds about a thousand different rules. A match with others is replayed once, to add its own.
	sharedTermsBytes = 8 << 20
)

type termsID [16]byte

// sharedTerms is what all matches with the same terms have in common, parsed once.
type sharedTerms struct {
	id          termsID
	restorer    *domain.Restorer
	bytes       int
	ruleChanges sync.Map // by language
}

func newTermsCache() *otter.Cache[termsID, *sharedTerms] {
	return otter.Must(&otter.Options[termsID, *sharedTerms]{
		MaximumWeight: sharedTermsBytes,
		Weigher:       func(_ termsID, t *sharedTerms) uint32 { return uint32(t.bytes) },
	})
}

// termsOf gives nil for a match that has no snapshots.
func (s *Service) termsOf(match *domain.Match) *sharedTerms {
	if _, ok := match.Table().(domain.Snapshotter); !ok {
		return nil
	}
	digest, err := match.RestorerID()
	if err != nil {
		return nil
	}
	id := termsID(digest[:])
	if known, ok := s.terms.GetIfPresent(id); ok {
		return known
	}
	restorer, err := match.Restorer()
	if err != nil {
		return nil
	}
	terms := &sharedTerms{id: id, restorer: restorer, bytes: sizeOfTerms(match)}
	s.terms.Set(id, terms)
	return terms
}

// ruleChanges says how a match differs from its preset.
func (s *state) ruleChanges(match *domain.Match, lang domain.Lang) []string {
	switch {
	case len(match.Terms.Changed) == 0:
		return nil
	case s.terms == nil || match.StartVersion == 0: // a start can still change the rules
		return match.Game.Explain(match.Terms.Setup, lang)
	}
	changes, known := s.terms.ruleChanges.Load(lang)
	if !known {
		changes, _ = s.terms.ruleChanges.LoadOrStore(lang, match.Game.Explain(match.Terms.Setup, lang))
	}
	return changes.([]string)
}

// snapshot is a state as its match's row holds it, after a checksum. It is a cache of the events: one that is in any
// doubt is passed over, and the next move replaces it.
type snapshot struct {
	head  eventstore.Head
	match []byte
	terms termsID
}

func (s *snapshot) fields(c *wire.Codec) {
	wire.Number(c, &s.head)
	c.Bytes(&s.match)
	c.Fixed(s.terms[:])
}

// snapshot returns nil if the state can have none.
func (s *state) snapshot() []byte {
	if s.terms == nil {
		return nil
	}
	saved := snapshot{head: s.head, terms: s.terms.id}
	err := panics.Catch(func() error {
		saved.match = s.match.Snapshot()
		return nil
	})
	if err != nil || len(saved.match) > maxSnapshot {
		return nil
	}
	data := wire.Write(make([]byte, crc32.Size, 48+len(saved.match)), saved.fields)
	binary.BigEndian.PutUint32(data, crc32.ChecksumIEEE(data[crc32.Size:]))
	return data
}

// restore returns the state in a row's snapshot, or nil unless that is whole, of the row's head, and known here.
func (s *Service) restore(data []byte, head eventstore.Head) *state {
	if len(data) < crc32.Size || binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return nil
	}
	var saved snapshot
	if wire.Read(data[crc32.Size:], saved.fields) != nil || saved.head != head {
		return nil
	}
	terms, known := s.terms.GetIfPresent(saved.terms)
	if !known {
		return nil
	}
	restored := &state{head: head, terms: terms, saved: true}
	err := panics.Catch(func() (err error) {
		restored.match, err = terms.restorer.Restore(saved.match)
		return err
	})
	if err != nil {
		return nil
	}
	restored.before = restored.position()
	return restored
}

// Misleads reports whether a node would restore a snapshot to another state than the one that Derive has found.
func (s *Service) Misleads(stored []byte, head eventstore.Head, derived eventstore.Row) bool {
	return !bytes.Equal(stored, derived.Snapshot) && s.restore(stored, head) != nil
}
