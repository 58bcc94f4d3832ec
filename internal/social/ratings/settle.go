package ratings

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	// lockID is an arbitrary key for the advisory lock that lets one transaction at a time change the standings.
	lockID       = 0x72617465
	batchSize    = 500
	batchTimeout = 30 * time.Second
)

// Job settles the matches that have finished. Every node may run it.
func (s *Store) Job() loop.Job {
	return loop.Job{Name: "ratings", Every: time.Second, Once: s.settleAll}
}

func (s *Store) settleAll(ctx context.Context) (err error) {
	for settled := batchSize; settled == batchSize && err == nil; {
		settled, err = s.settleBatch(ctx)
	}
	return err
}

// settleBatch marks matches as settled and counts them in one transaction, which is why each counts once.
func (s *Store) settleBatch(ctx context.Context) (settled int, err error) {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		var mine bool
		if err := tx.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock($1)`, lockID).Scan(&mine); err != nil || !mine {
			return err
		}
		var last int
		if last, settled, err = number(ctx, tx, batchSize); err != nil || settled == 0 {
			return err
		}
		return apply(ctx, tx, last-settled, last)
	})
	return settled, err
}

// Rebuild computes all standings anew from the finished matches, and returns how many those are. It is safe
// beside running nodes, whose readers see the old standings until it is done.
func (s *Store) Rebuild(ctx context.Context) (total int, err error) {
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, lockID); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `
			DELETE FROM standings;
			INSERT INTO settlements (match_id, finished_at) SELECT id, updated_at FROM matches WHERE status = 'finished'
			ON CONFLICT DO NOTHING`); err != nil {
			return err
		}
		total, _, err = number(ctx, tx, nil)
		for done := 0; done < total && err == nil; done += batchSize {
			err = apply(ctx, tx, done, done+batchSize)
		}
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("rebuild the ratings: %w", err)
	}
	return total, nil
}

// number gives unsettled matches the next positions, in the order that they finished. A nil limit is none.
func number(ctx context.Context, tx pgx.Tx, limit any) (last, added int, err error) {
	err = tx.QueryRow(ctx, `
		WITH latest AS (SELECT coalesce(max(position), 0) AS position FROM settlements),
		due AS (SELECT * FROM settlements WHERE position IS NULL ORDER BY finished_at, match_id LIMIT $1),
		numbered AS (
			UPDATE settlements s SET position = latest.position + d.place
			FROM latest, (SELECT match_id, row_number() OVER (ORDER BY finished_at, match_id) AS place FROM due) d
			WHERE s.match_id = d.match_id AND s.position IS NULL
		)
		SELECT position + added, added FROM latest, (SELECT count(*) AS added FROM due) counted`, limit).Scan(&last, &added)
	return last, added, err
}

// A fork begins with a copy of its original's first event, so that event's word counts only for an original.
const selectOutcomes = `
	SELECT m.game, created.data->>'rated' IS NOT DISTINCT FROM 'true', m.summary,
	       (SELECT json_object_agg(ticket, player_id) FROM members WHERE match_id = s.match_id)
	FROM settlements s,
	     LATERAL (SELECT game, summary FROM matches WHERE id = s.match_id AND fork_of IS NULL LIMIT 1) m,
	     LATERAL (SELECT data FROM events WHERE match_id = s.match_id AND version = 1 LIMIT 1) created
	WHERE s.position > $1 AND s.position <= $2 AND created.data->>'deal' IS NULL
	ORDER BY s.position`

// apply adds the matches in a range of positions to the standings.
func apply(ctx context.Context, tx pgx.Tx, after, through int) error {
	rows, _ := tx.Query(ctx, selectOutcomes, after, through)
	outcomes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[outcome])
	if err != nil {
		return fmt.Errorf("read finished matches: %w", err)
	}
	standings, err := load(ctx, tx, outcomes)
	if err != nil {
		return fmt.Errorf("read standings: %w", err)
	}
	for _, o := range outcomes {
		standings.add(o)
	}
	batch := &pgx.Batch{}
	for _, s := range standings {
		batch.Queue(`
			INSERT INTO standings (`+standingColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
			ON CONFLICT (player_id, game) DO UPDATE SET (`+standingColumns+`) = ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
			s.Player, s.Game, s.Played, s.Won, s.Resigned, s.Streak, s.BestStreak, s.RatedPlayed, s.RatedWon, s.Rating, s.Mu, s.Sigma)
	}
	return tx.SendBatch(ctx, batch).Close()
}

func load(ctx context.Context, tx pgx.Tx, outcomes []outcome) (tally, error) {
	var players []uuid.UUID
	var games []string
	for _, o := range outcomes {
		players = slices.AppendSeq(players, maps.Values(o.Players))
		games = append(games, slices.Repeat([]string{o.Game}, len(o.Players))...)
	}
	rows, _ := tx.Query(ctx, `
		SELECT `+standingColumns+` FROM standings WHERE player_id = ANY($1) AND (player_id, game) IN (SELECT * FROM unnest($1::uuid[], $2::text[]))`,
		players, games)
	found, err := pgx.CollectRows(rows, pgx.RowToAddrOfStructByPos[Standing])
	standings := tally{}
	for _, s := range found {
		standings[standingKey{s.Player, s.Game}] = s
	}
	return standings, err
}
