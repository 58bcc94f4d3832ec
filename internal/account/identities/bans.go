package identities

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// banHash is all that is kept of an identity, in a query that has its provider and subject as columns.
const banHash = `sha256(convert_to('banned ' || provider || ' ' || subject, 'UTF8'))`

// keepBan lets the ban on a player's identities outlive the account.
func keepBan(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO banned_identities (hash, player_id)
		SELECT `+banHash+`, p.id FROM identities JOIN players p ON p.id = player_id
		WHERE p.id = $1 AND p.banned_at IS NOT NULL ON CONFLICT DO NOTHING`, player)
	if err != nil {
		return fmt.Errorf("keep a ban: %w", err)
	}
	return nil
}

// checkBan refuses an identity whose account was deleted while it was banned, until that ban would have ended.
func (p proof) checkBan(ctx context.Context, tx pgx.Tx, now time.Time) error {
	tag, err := tx.Exec(ctx, `
		SELECT FROM (VALUES ($1::text, $2::text)) given (provider, subject)
		JOIN banned_identities ON hash = `+banHash+`
		JOIN players ON id = player_id AND (banned_until IS NULL OR banned_until > $3)`, p.provider, p.subject, now)
	if err != nil {
		return fmt.Errorf("look for a ban: %w", err)
	} else if tag.RowsAffected() > 0 {
		return domain.Forbidden.Refuse("banned", "this identity's account was banned; contact the server's operator")
	}
	return nil
}

// LiftBan frees the identities of a player who was deleted while banned, and reports whether there were any.
func (s *Service) LiftBan(ctx context.Context, player uuid.UUID) (lifted bool, err error) {
	tag, err := s.Pool.Exec(ctx, `DELETE FROM banned_identities WHERE player_id = $1`, player)
	if err != nil {
		return false, fmt.Errorf("lift a ban: %w", err)
	}
	return tag.RowsAffected() > 0, nil
}
