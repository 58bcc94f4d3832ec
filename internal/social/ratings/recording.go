package ratings

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/matches"
)

// encounter is how one person came out of a match against another.
type encounter struct {
	Player   uuid.UUID `json:"player_id"`
	Opponent uuid.UUID `json:"opponent"`
	Game     string    `json:"game"`
	Outcome  int       `json:"outcome"` // 1 for ahead, -1 for behind, 0 for level
	At       time.Time `json:"at"`
}

// encountersIn compares people by the ranks that they are rated by. Partners are no opponents.
func encountersIn(ending matches.Ending) (found []encounter) {
	if !ending.Counts() {
		return nil
	}
	for _, person := range ending.People {
		for _, other := range ending.People {
			partners := person.Team != 0 && person.Team == other.Team
			if person.Player != other.Player && !partners {
				outcome := cmp.Compare(rankOf(other), rankOf(person))
				found = append(found, encounter{person.Player, other.Player, ending.Game, outcome, ending.At})
			}
		}
	}
	return found
}

// record adds matches to the records. They are sums, so the order does not matter.
func record(ctx context.Context, tx pgx.Tx, settled []settlement, endings map[uuid.UUID]matches.Ending) error {
	var encounters []encounter
	for _, s := range settled {
		encounters = append(encounters, encountersIn(endings[s.Match])...)
	}
	return recordEncounters(ctx, tx, encounters)
}

func recordEncounters(ctx context.Context, tx pgx.Tx, encounters []encounter) error {
	if len(encounters) == 0 {
		return nil
	}
	_, err := tx.Exec(ctx, `
		INSERT INTO records AS r
		SELECT player_id, opponent, game, count(*) FILTER (WHERE outcome > 0), count(*) FILTER (WHERE outcome < 0),
		       count(*) FILTER (WHERE outcome = 0), max(at)
		FROM json_to_recordset($1) AS e (player_id uuid, opponent uuid, game text, outcome integer, at timestamptz)
		WHERE (SELECT bool_and(deleted_at IS NULL) FROM players WHERE id IN (e.player_id, e.opponent))
		GROUP BY player_id, opponent, game
		ON CONFLICT (player_id, opponent, game) DO UPDATE
		SET won = r.won + excluded.won, lost = r.lost + excluded.lost, drawn = r.drawn + excluded.drawn,
		    last_at = greatest(r.last_at, excluded.last_at)`, encounters)
	if err != nil {
		return fmt.Errorf("add to the records: %w", err)
	}
	return nil
}

// RecordOld adds what release 1 has settled to the records and keeps its endings, for a part of each minute, so that
// play keeps the rest. A match that cannot be read waits, and holds up no other.
func (s *Store) RecordOld(ctx context.Context) error {
	const stint = 15 * time.Second
	var after int64
	for began := time.Now(); time.Since(began) < stint; {
		rows, _ := s.pool.Query(ctx, `
			SELECT match_id, position, method FROM settlements WHERE position > $1 AND NOT recorded
			ORDER BY position LIMIT $2`, after, batchSize)
		page, err := pgx.CollectRows(rows, pgx.RowToStructByPos[settlement])
		if err != nil || len(page) == 0 {
			return err
		}
		endings, _, err := s.readEndings(ctx, matchesOf(page))
		if err != nil {
			return err
		}
		var ids []uuid.UUID
		var kept [][]byte
		for id, ending := range endings {
			ids, kept = append(ids, id), append(kept, keep(ending))
		}
		err = s.withLock(ctx, func(tx pgx.Tx) error {
			rows, _ := tx.Query(ctx, `
				UPDATE settlements SET recorded = true, ending = kept
					FROM unnest($1::uuid[], $2::bytea[]) read (id, kept)
				WHERE match_id = ANY($1) AND match_id = id AND NOT recorded
				RETURNING match_id, position, method`, ids, kept)
			claimed, err := pgx.CollectRows(rows, pgx.RowToStructByPos[settlement])
			if err != nil {
				return err
			}
			return record(ctx, tx, claimed, endings)
		})
		if err != nil {
			return err
		}
		after = page[len(page)-1].Position
	}
	return nil
}

func matchesOf(settled []settlement) []uuid.UUID {
	ids := make([]uuid.UUID, len(settled))
	for i, s := range settled {
		ids[i] = s.Match
	}
	return ids
}

// withLock runs a transaction that waits for its turn to change the standings and records.
func (s *Store) withLock(ctx context.Context, work func(pgx.Tx) error) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, lockID); err != nil {
			return err
		}
		return work(tx)
	})
}

// withLockIfFree is withLock, and does nothing while another has the turn.
func (s *Store) withLockIfFree(ctx context.Context, work func(pgx.Tx) error) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		var mine bool
		if err := tx.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock($1)`, lockID).Scan(&mine); err != nil || !mine {
			return err
		}
		return work(tx)
	})
}
