package leagues

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const (
	maxListed     = 100
	maxListedPast = 10
)

// Summary is a season in a list.
type Summary struct {
	ID       uuid.UUID `json:"id"`
	Name     string    `json:"name"` // empty if it is removed, or by someone whom the reader blocks
	Game     string    `json:"game"`
	Preset   string    `json:"preset"`
	Season   int       `json:"season"`
	Status   string    `json:"status"`
	Players  int       `json:"player_count"`
	You      string    `json:"you,omitempty"`
	Revision int       `json:"revision"`
}

// visibleName is the name of the league l as the player $1 may read it.
const visibleName = `CASE WHEN (SELECT deleted_at IS NULL FROM players WHERE id = l.named_by)
	AND NOT EXISTS (SELECT FROM blocks WHERE blocker = $1 AND blocked = l.named_by) THEN l.name ELSE '' END`

// List returns the seasons that a player is in or is invited to, then the latest finished ones that they have not
// followed into the next. A block between them and their inviter hides an invitation.
func (s *Service) List(ctx context.Context, player uuid.UUID) ([]Summary, error) {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT l.id, `+visibleName+`, l.game, l.terms->'setup'->>'preset', l.season, l.status,
		       (SELECT count(*) FROM league_players WHERE league_id = l.id AND status NOT IN ('invited', 'removed')),
		       me.status, l.revision
		FROM (
			(SELECT league_id, status, ended_at FROM league_players WHERE player_id = $1 AND ended_at IS NULL
			 AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((invited_by, $1), ($1, invited_by)))
			 ORDER BY status = 'invited', league_id LIMIT $2)
			UNION ALL
			(SELECT league_id, status, ended_at FROM league_players WHERE player_id = $1 AND ended_at IS NOT NULL
			 AND status IN ('playing', 'dropped') ORDER BY ended_at DESC LIMIT $3)
		) me, LATERAL (SELECT * FROM leagues WHERE id = me.league_id LIMIT 1) l
		WHERE me.ended_at IS NULL OR NOT EXISTS (
			SELECT FROM league_players WHERE player_id = $1
			AND league_id = (SELECT id FROM leagues WHERE code = l.code AND season = l.season + 1))
		ORDER BY me.ended_at DESC NULLS FIRST, l.created_at DESC, l.id`, player, maxListed, maxListedPast)
	list, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Summary])
	if err != nil {
		return nil, fmt.Errorf("list leagues: %w", err)
	}
	return list, nil
}
