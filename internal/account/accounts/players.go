package accounts

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Record is a player as the operator sees them.
type Record struct {
	Player
	Locale    string    `json:"locale"`
	CreatedAt time.Time `json:"created_at"`
	Banned    bool      `json:"banned"`
}

const recordColumns = `id, display_name, metadata, locale, created_at, banned_at IS NOT NULL`

func scanRecord(row pgx.CollectableRow) (Record, error) {
	record, err := pgx.RowToStructByPos[Record](row)
	record.CreatedAt = domain.ShownTime(record.CreatedAt)
	return record, err
}

// Find returns a player who has not been deleted.
func (s *Service) Find(ctx context.Context, player uuid.UUID) (Record, error) {
	rows, _ := s.config.Pool.Query(ctx,
		`SELECT `+recordColumns+` FROM players WHERE id = $1 AND deleted_at IS NULL`, player)
	record, err := pgx.CollectOneRow(rows, scanRecord)
	if errors.Is(err, pgx.ErrNoRows) {
		return record, domain.Missing("player")
	}
	return record, err
}

// ResetName takes a player's name away, and gives them a made-up one.
func (s *Service) ResetName(ctx context.Context, player uuid.UUID) error {
	record, err := s.Find(ctx, player)
	if err == nil {
		_, err = s.config.Pool.Exec(ctx, `UPDATE players SET display_name = $2 WHERE id = $1 AND deleted_at IS NULL`,
			player, GuestName(record.Locale))
	}
	return err
}

// Lock holds a player's row until the transaction ends. It makes a count of their things exact, and keeps a
// new one from landing after their erasure.
func Lock(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	tag, err := tx.Exec(ctx, `SELECT FROM players WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE`, player)
	if err != nil {
		return fmt.Errorf("lock a player: %w", err)
	} else if tag.RowsAffected() == 0 {
		return deleted()
	}
	return nil
}

// Close leaves only an id of a player, for their seats to refer to, and revokes their tokens. Their sign-ins
// go, and take their push devices along. It can be run again.
func Close(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	_, err := tx.Exec(ctx, `
		WITH tombstone AS (
			UPDATE players SET display_name = '', locale = '', settings = '{}', metadata = NULL, ban_reason = '',
				vacation_until = NULL, hours_changed_at = NULL, deleted_at = coalesce(deleted_at, now())
			WHERE id = $1 RETURNING id
		), ended AS (DELETE FROM sessions WHERE player_id = $1),
		codes AS (DELETE FROM transfer_codes WHERE player_id = $1)
		INSERT INTO revocations (subject, reason) SELECT id, $2 FROM tombstone`+onRevocationConflict,
		player, reasonEnded)
	if err != nil {
		return fmt.Errorf("close an account: %w", err)
	}
	return nil
}
