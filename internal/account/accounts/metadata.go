package accounts

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/metadata"
)

// Metadata returns what the studio has attached to a player, or nil.
func (s *Service) Metadata(ctx context.Context, player uuid.UUID) (stored jsontext.Value, err error) {
	err = s.config.Pool.QueryRow(ctx, `SELECT metadata FROM players WHERE id = $1 AND deleted_at IS NULL`, player).
		Scan((*[]byte)(&stored))
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, domain.Missing("player")
	}
	return stored, err
}

// SetMetadata replaces it, and returns it as it is stored.
func (s *Service) SetMetadata(ctx context.Context, player uuid.UUID, given jsontext.Value) (jsontext.Value, error) {
	return SetMetadataIn(ctx, s.config.Pool, player, given)
}

// SetMetadataIn is SetMetadata in the caller's transaction.
func SetMetadataIn(
	ctx context.Context, db eventstore.DB, player uuid.UUID, given jsontext.Value,
) (jsontext.Value, error) {
	tidy, err := metadata.Tidy(given)
	if err != nil {
		return nil, err
	}
	tag, err := db.Exec(ctx, `UPDATE players SET metadata = $2 WHERE id = $1 AND deleted_at IS NULL`,
		player, []byte(tidy))
	if err != nil {
		return nil, fmt.Errorf("set a player's metadata: %w", err)
	} else if tag.RowsAffected() == 0 {
		return nil, domain.Missing("player")
	}
	return tidy, nil
}
