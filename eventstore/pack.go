package eventstore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// AwaitPackingIn lines a match up for Pack, in the transaction that ends it.
func AwaitPackingIn(ctx context.Context, db DB, matchID uuid.UUID, endedAt time.Time) error {
	_, err := db.Exec(ctx, `INSERT INTO to_pack (ended_at, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		endedAt, matchID)
	if err != nil {
		return fmt.Errorf("line match %s up for packing: %w", matchID, err)
	}
	return nil
}

// Pack turns the logs of some matches that ended before a time into one row each, without their keys and snapshots.
// They read as before. It returns how many matches it has dealt with, and any number of nodes can pack at once.
func (s *Store) Pack(ctx context.Context, endedBefore time.Time, most int) (count int, err error) {
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, preferIndexes); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `
			DELETE FROM to_pack WHERE ctid = ANY(ARRAY(
				SELECT ctid FROM to_pack WHERE ended_at < $1 ORDER BY ended_at LIMIT $2 FOR UPDATE SKIP LOCKED))
			RETURNING (SELECT id FROM matches WHERE id = match_id
			           AND status IN ('finished', 'cancelled') AND updated_at < $1)`, endedBefore, most)
		due, err := pgx.CollectRows(rows, pgx.RowTo[uuid.NullUUID])
		count = len(due)
		var writes pgx.Batch
		for _, match := range due {
			if err == nil && match.Valid { // or else its row has been mended since
				err = pack(ctx, tx, match.UUID, &writes)
			}
		}
		if err != nil {
			return err
		}
		return tx.SendBatch(ctx, &writes).Close()
	})
	if err != nil {
		return 0, fmt.Errorf("pack matches: %w", err)
	}
	return count, nil
}

// pack leaves a log that it cannot read, or that has a gap, as it is: its rows can still be mended one by one.
func pack(ctx context.Context, tx pgx.Tx, matchID uuid.UUID, writes *pgx.Batch) error {
	var whole body
	err := read(ctx, tx, matchID, 0, func(e Event) error {
		if e.Version != whole.last.Version+1 {
			return ErrDamaged
		}
		whole.add(e)
		return nil
	})
	switch {
	case errors.Is(err, ErrDamaged), errors.Is(err, ErrNewerFormat), err == nil && len(whole.data) == 0:
		return nil
	case err != nil:
		return err
	}
	id, first, last := nullableID(matchID), whole.first.Version, whole.last.Version
	writes.Queue(`
		WITH old AS (DELETE FROM old_events WHERE match_id = $1 AND version <= $2),
		cache AS (UPDATE matches SET snapshot = NULL WHERE id = $1 AND snapshot IS NOT NULL)
		DELETE FROM moves WHERE match_id = $1 AND version <= $2`, id, last)
	writes.Queue(`INSERT INTO moves (match_id, first_version, version, events) VALUES ($1, $2, $3, $4)`,
		id, first, last, whole.bytes())
	return nil
}
