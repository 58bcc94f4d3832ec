package eventstore

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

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

// digestOf is all that a move keeps of its key. Only two keys of one player could be mistaken for each other.
func digestOf(key string) pgtype.Int8 {
	sum := sha256.Sum256([]byte(key))
	return pgtype.Int8{Int64: int64(binary.BigEndian.Uint64(sum[:])), Valid: key != ""}
}

// Receipt returns what a key stored, or nil if it is new.
func (s *Store) Receipt(ctx context.Context, player uuid.UUID, key string) (*Receipt, error) {
	var r Receipt
	err := s.pool.QueryRow(ctx, `
		SELECT hash, match_id, first_version, version FROM moves WHERE player_id = $1 AND key = $3
		UNION ALL
		SELECT hash, match_id, first_version, last_version FROM request_keys WHERE player_id = $1 AND key = $2
		LIMIT 1`, player, key, digestOf(key)).Scan(&r.Hash, &r.MatchID, &r.FirstVersion, &r.LastVersion)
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
	_, err := s.pool.Exec(ctx, `
		WITH apart AS (DELETE FROM request_keys WHERE player_id = $1)
		UPDATE moves SET player_id = NULL, key = NULL, hash = NULL WHERE player_id = $1`, player)
	if err != nil {
		return fmt.Errorf("erase keys: %w", err)
	}
	return nil
}

// DropKeys removes the keys that are not stored with a move, of the matches that ended before a time. Their table has
// no index for that, so it is walked in stretches, and in any order, which lets short calls cover it too.
func (s *Store) DropKeys(ctx context.Context, endedBefore time.Time) error {
	const pagesAtOnce = 256
	var pages int
	err := s.pool.QueryRow(ctx, `SELECT pg_relation_size('request_keys') / current_setting('block_size')::int`).
		Scan(&pages)
	if err != nil {
		return fmt.Errorf("drop keys: %w", err)
	}
	page := func(stretch int) pgtype.TID {
		return pgtype.TID{BlockNumber: uint32(stretch * pagesAtOnce), Valid: true}
	}
	for _, stretch := range rand.Perm(pages/pagesAtOnce + 1) {
		_, err := s.pool.Exec(ctx, `
			DELETE FROM request_keys WHERE ctid >= $1 AND ctid < $2
			AND (SELECT status IN ('finished', 'cancelled') AND updated_at < $3 FROM matches WHERE id = match_id)`,
			page(stretch), page(stretch+1), endedBefore)
		if err != nil {
			return fmt.Errorf("drop keys: %w", err)
		}
	}
	return nil
}
