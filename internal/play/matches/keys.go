package matches

import (
	"bytes"
	"context"
	"crypto/sha256"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

const maxKeyLength = 200

// CheckKey refuses an idempotency key of the wrong form.
func CheckKey(key string) error {
	if len(key) > maxKeyLength || strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return domain.Invalid("Idempotency-Key",
			"may have at most %d printable ASCII characters; a UUID serves well", maxKeyLength)
	}
	return nil
}

// newKey returns nil for a request without an idempotency key. A body's spacing and order do not count.
func newKey(player uuid.UUID, key, operation string, target uuid.UUID, body []byte) (*eventstore.Key, error) {
	if key == "" {
		return nil, nil
	}
	if err := CheckKey(key); err != nil {
		return nil, err
	}
	canonical := jsontext.Value(bytes.Clone(domain.TrimBOM(body)))
	_ = canonical.Canonicalize() // a body that is not JSON stays as it is, and is refused later
	hash := sha256.Sum256(bytes.Join([][]byte{[]byte(operation), target[:], canonical}, nil))
	return &eventstore.Key{Player: player, Key: key, Hash: hash[:16]}, nil
}

// recall returns what an earlier request with this key did, or nil if there was none.
func (s *Service) recall(ctx context.Context, key *eventstore.Key, reader Reader, locked uuid.UUID) (*changed, error) {
	if key == nil {
		return nil, nil
	}
	receipt, err := s.config.Store.Receipt(ctx, key.Player, key.Key)
	if err != nil || receipt == nil {
		return nil, err
	}
	if !bytes.Equal(receipt.Hash, key.Hash) {
		return nil, domain.BrokenRule.Refuse("idempotency_key_reused",
			"this Idempotency-Key came with another request before; use a new key for each request")
	}
	if err := s.config.Store.Confirm(ctx, receipt.MatchID); err != nil {
		return nil, err
	}
	reading, err := s.look(ctx, receipt.MatchID, reader, receipt.MatchID == locked)
	if err != nil {
		return nil, err
	}
	return &changed{Reading: reading, first: receipt.FirstVersion, last: receipt.LastVersion}, nil
}
