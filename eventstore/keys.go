package eventstore

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Key is a player's idempotency key with the hash of the request that carried it.
type Key struct {
	Player uuid.UUID
	Key    string
	Hash   []byte
}

// Receipt says which events a key's request stored. Its answer is made again from them, never kept.
type Receipt struct {
	Hash         []byte
	MatchID      uuid.UUID
	FirstVersion int
	LastVersion  int
}

// Receipt returns what a key stored, or nil if it is new.
func (s *Store) Receipt(ctx context.Context, player uuid.UUID, key string) (*Receipt, error) {
	var r Receipt
	err := s.pool.QueryRow(ctx, `
		SELECT hash, match_id, first_version, last_version FROM request_keys WHERE player_id = $1 AND key = $2`,
		player, key).Scan(&r.Hash, &r.MatchID, &r.FirstVersion, &r.LastVersion)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("look up a key: %w", err)
	}
	return &r, nil
}

// Confirm returns once all that can be read of a match is as durable as a new append. It comes before an answer
// that says "already done": an append that gave up waiting for a synchronous standby shows on the primary alone.
// Locking a row is the smallest write, and its commit waits for the standby like any other.
func (s *Store) Confirm(ctx context.Context, matchID uuid.UUID) error {
	if _, err := s.pool.Exec(ctx, `SELECT FROM matches WHERE id = $1 FOR KEY SHARE`, nullableID(matchID)); err != nil {
		return fmt.Errorf("confirm match %s: %w", matchID, err)
	}
	return nil
}

// EraseKeysOf erases a player's keys, with the hashes of their requests.
func (s *Store) EraseKeysOf(ctx context.Context, player uuid.UUID) error {
	if _, err := s.pool.Exec(ctx, `DELETE FROM request_keys WHERE player_id = $1`, player); err != nil {
		return fmt.Errorf("erase keys: %w", err)
	}
	return nil
}
