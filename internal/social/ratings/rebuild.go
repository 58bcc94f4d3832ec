package ratings

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// Rebuild computes all standings and records anew from the finished matches, and returns how many those are. It is safe
// beside running nodes, whose readers see the old standings until it is done. It changes nothing if a match that
// was settled can no longer be read.
func (s *Store) Rebuild(ctx context.Context) (total int, err error) {
	// Before the lock, since waiting for a last move's row while holding it would hold up all settling.
	_, err = s.pool.Exec(ctx, `
		INSERT INTO settlements (match_id, finished_at) SELECT id, updated_at FROM matches WHERE status = 'finished'
		ON CONFLICT DO NOTHING`)
	if err == nil {
		err = s.settleAll(ctx)
	}
	if err == nil {
		err = s.withLock(ctx, func(tx pgx.Tx) (err error) {
			total, err = s.recount(ctx, tx)
			return err
		})
	}
	if err != nil {
		return 0, fmt.Errorf("rebuild the ratings: %w", err)
	}
	return total, nil
}

// recount follows the positions, so that it agrees with the settling even where matches committed out of order.
func (s *Store) recount(ctx context.Context, tx pgx.Tx) (total int, err error) {
	_, err = tx.Exec(ctx, `
		DELETE FROM standings; DELETE FROM records;
		UPDATE settlements SET recorded = true WHERE position IS NOT NULL AND NOT recorded`)
	if err != nil {
		return 0, err
	}
	for after := int64(0); ; {
		rows, _ := tx.Query(ctx, `
			SELECT match_id, position, method FROM settlements WHERE position > $1 ORDER BY position LIMIT $2`,
			after, batchSize)
		page, err := pgx.CollectRows(rows, pgx.RowToStructByPos[settlement])
		if err != nil || len(page) == 0 {
			return total, err
		}
		endings, unread, err := s.readEndings(ctx, matchesOf(page))
		if err != nil {
			return 0, err
		}
		if len(unread) > 0 {
			return 0, fmt.Errorf("match %s cannot be replayed; `carteado rebuild --check` says why", unread[0])
		}
		if err := apply(ctx, tx, page, endings); err != nil {
			return 0, err
		}
		total += len(page)
		after = page[len(page)-1].Position
	}
}
