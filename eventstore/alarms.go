package eventstore

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Alarm is when a match wants to be woken.
type Alarm struct {
	MatchID uuid.UUID
	Head    Head      // the state that it was set for
	At      time.Time // zero for never
}

// ClaimDue returns the earliest alarms that have gone off, and puts them off until a lease ends. It holds no lock, so
// the matches of a node that dies are simply due again. It leaves the matches in skip alone.
func (s *Store) ClaimDue(ctx context.Context, now, leaseEnd time.Time, most int, skip []uuid.UUID) ([]Alarm, error) {
	rows, _ := s.pool.Query(ctx, `
		WITH due AS MATERIALIZED (
			SELECT id, wake_at FROM matches WHERE wake_at <= $1 AND id <> ALL($4)
			ORDER BY wake_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED)
		UPDATE matches m SET wake_at = $2 WHERE m.id = ANY(ARRAY(SELECT id FROM due))
		RETURNING m.id, m.head, (SELECT wake_at FROM due WHERE id = m.id)`,
		now, leaseEnd, most, append([]uuid.UUID{}, skip...))
	due, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Alarm])
	if err != nil {
		return nil, fmt.Errorf("claim due matches: %w", err)
	}
	return due, nil
}

// SetAlarm replaces a match's alarm, unless the match has moved on and so has a new one.
func (s *Store) SetAlarm(ctx context.Context, a Alarm) error {
	_, err := s.pool.Exec(ctx, `UPDATE matches SET wake_at = $3 WHERE id = $1 AND head = $2`,
		a.MatchID, int64(a.Head), nullableTime(a.At))
	if err != nil {
		return fmt.Errorf("set the alarm of match %s: %w", a.MatchID, err)
	}
	return nil
}
