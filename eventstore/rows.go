package eventstore

import (
	"context"
	"fmt"

	"github.com/google/uuid"
)

// Match is the part of a match's row that never follows from its events.
type Match struct {
	ID         uuid.UUID
	Game       string
	InviteCode string    // may be empty
	ForkOf     uuid.UUID // may be zero
	RematchOf  uuid.UUID // may be zero
	League     uuid.UUID // may be zero
	Metadata   string    // JSON; may be empty
}

// CreateIn adds a match without events, in the transaction of its first append. It returns ErrConflict if the invite
// code is taken, or if the other match has a rematch that was not cancelled.
func CreateIn(ctx context.Context, db DB, m Match) error {
	if m.RematchOf != uuid.Nil {
		_, err := db.Exec(ctx, `UPDATE matches SET rematch_of = NULL WHERE rematch_of = $1 AND status = 'cancelled'`,
			m.RematchOf)
		if err != nil {
			return fmt.Errorf("make way for a rematch: %w", err)
		}
	}
	tag, err := db.Exec(ctx, `
		INSERT INTO matches (id, game, invite_code, fork_of, rematch_of, league_id, metadata)
		VALUES ($1, $2, nullif($3, ''), $4, $5, $6, nullif($7, '')::json) ON CONFLICT DO NOTHING`,
		m.ID, m.Game, m.InviteCode, nullableID(m.ForkOf), nullableID(m.RematchOf), nullableID(m.League), m.Metadata)
	if err != nil {
		return fmt.Errorf("create a match: %w", err)
	}
	if tag.RowsAffected() == 0 {
		return ErrConflict
	}
	return nil
}

// SetMetadata replaces the metadata of some matches by a JSON text, or by none for "". It counts those that exist.
func (s *Store) SetMetadata(ctx context.Context, matchIDs []uuid.UUID, metadata string) (int, error) {
	tag, err := s.pool.Exec(ctx, `UPDATE matches SET metadata = nullif($2, '')::json WHERE id = ANY($1)`,
		matchIDs, metadata)
	if err != nil {
		return 0, fmt.Errorf("set the metadata of matches: %w", err)
	}
	return int(tag.RowsAffected()), nil
}

// Rewrite makes a match's row say what its last event leads to, unless its head is no longer the expected one.
func (s *Store) Rewrite(ctx context.Context, matchID uuid.UUID, expected Head, last Event, row Row) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE matches SET version = $3, head = $4, updated_at = $5,
		status = $6, awaited = $7, wake_at = $8, summary = $9, snapshot = $10
		WHERE id = $1 AND head = $2`,
		matchID, int64(expected), last.Version, int64(last.Head), last.At,
		row.Status, append([]int{}, row.Awaited...), nullableTime(row.WakeAt), row.Summary, row.Snapshot)
	if err != nil {
		return fmt.Errorf("rewrite match %s: %w", matchID, err)
	}
	return nil
}

// Snapshot returns what a match's row holds as that, which may be nil.
func (s *Store) Snapshot(ctx context.Context, matchID uuid.UUID) (snapshot []byte, err error) {
	err = s.pool.QueryRow(ctx, `SELECT snapshot FROM matches WHERE id = $1`, matchID).Scan(&snapshot)
	if err != nil && !isOlderSchema(err) {
		return nil, fmt.Errorf("read the snapshot of match %s: %w", matchID, err)
	}
	return snapshot, nil
}
