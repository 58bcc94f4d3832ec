package matches

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/metadata"
)

// Metadata returns what the studio has attached to a match, or nil.
func (s *Service) Metadata(ctx context.Context, id uuid.UUID) (jsontext.Value, error) {
	roster, err := s.rosters.Do(ctx, id)
	if err != nil {
		return nil, err
	} else if roster == nil {
		return nil, domain.Missing("match")
	}
	return roster.metadata, nil
}

// SetMetadata replaces it, and returns it as it is stored. That is no event, so the match's version stays.
func (s *Service) SetMetadata(ctx context.Context, id uuid.UUID, given jsontext.Value) (jsontext.Value, error) {
	tidy, err := metadata.Tidy(given)
	if err != nil {
		return nil, err
	}
	found, err := s.config.Store.SetMetadata(ctx, []uuid.UUID{id}, string(tidy))
	if err == nil && found == 0 {
		return nil, domain.Missing("match")
	}
	return tidy, err
}

// EraseMetadata clears it in the matches of a deleted player in which nobody else is left. While someone is, it is
// theirs too.
func (s *Service) EraseMetadata(ctx context.Context, player uuid.UUID) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT match_id FROM members me
		WHERE player_id = $1 AND (SELECT metadata IS NOT NULL FROM matches WHERE id = match_id) AND NOT EXISTS (
			SELECT FROM members JOIN players p ON p.id = player_id
				WHERE match_id = me.match_id AND deleted_at IS NULL)`,
		player)
	deserted, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return fmt.Errorf("find a player's matches with metadata: %w", err)
	}
	_, err = s.config.Store.SetMetadata(ctx, deserted, "")
	return err
}
