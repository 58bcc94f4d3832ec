package leagues

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
)

const (
	// openLife is how long a season waits for its start.
	openLife = 30 * day
	// retention is how long a finished season is kept. Its matches stay.
	retention = 365 * day
)

// Sweep deletes the seasons that never started or ended long ago. It also advances those that no job may come for: one
// whose match is stuck, or whose job has given up.
func (s *Service) Sweep(ctx context.Context) error {
	now := s.config.Now()
	_, err := bus.ChangeLists(ctx, s.config.Pool, `
		DELETE FROM leagues l WHERE status = 'open' AND created_at < $1 OR ended_at < $2`+tellMembers,
		now.Add(-openLife), now.Add(-retention))
	if err != nil {
		return err
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT id FROM leagues l WHERE status = 'running' AND (
			EXISTS (SELECT FROM league_fixtures f WHERE league_id = l.id AND `+needsClosing+`)
			OR NOT EXISTS (SELECT FROM league_fixtures WHERE league_id = l.id AND status = 'playing'))`,
		now.Add(-stuckAfter))
	ids, failures := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		failures = errors.Join(failures, s.advance(ctx, advanceArgs{id}))
	}
	return failures
}

// Erase removes what is left of a deleted player after LeaveAll and RemoveNamesBy. Their results stay, without a name,
// since the others' places follow from them.
func (s *Service) Erase(ctx context.Context, player uuid.UUID) error {
	var batch pgx.Batch
	batch.Queue(`UPDATE leagues SET key_hash = NULL, request_hash = NULL WHERE founder = $1`, player)
	batch.Queue(`UPDATE league_players SET invited_by = NULL WHERE invited_by = $1`, player)
	batch.Queue(`DELETE FROM league_players WHERE player_id = $1 AND status = 'removed'`, player)
	return s.config.Pool.SendBatch(ctx, &batch).Close()
}

// Record is a season as it concerns one player, for their download. Their matches are in it already.
type Record struct {
	ID        uuid.UUID `json:"id"`
	Name      string    `json:"name"`
	NamedByMe bool      `json:"named_by_me"`
	Game      string    `json:"game"`
	Season    int       `json:"season"`
	Status    string    `json:"status"`
	You       string    `json:"you,omitempty"`
	CreatedAt time.Time `json:"created_at"`
}

// Export returns every season that a player is in or has named.
func (s *Service) Export(ctx context.Context, player uuid.UUID) ([]Record, error) {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT l.id, `+visibleName+`, l.named_by IS NOT DISTINCT FROM $1, l.game, l.season, l.status,
		       coalesce((SELECT status FROM league_players WHERE league_id = l.id AND player_id = $1), ''), l.created_at
		FROM leagues l WHERE l.id IN (
			SELECT league_id FROM league_players WHERE player_id = $1 UNION SELECT id FROM leagues WHERE named_by = $1)
		ORDER BY l.created_at`, player)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Record, error) {
		r, err := pgx.RowToStructByPos[Record](row)
		r.CreatedAt = domain.ShownTime(r.CreatedAt)
		return r, err
	})
}
