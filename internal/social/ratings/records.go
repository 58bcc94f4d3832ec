package ratings

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/paging"
)

// Record is how a player has fared against one opponent in one game.
type Record struct {
	Opponent     accounts.Player `json:"opponent"`
	Game         string          `json:"game"`
	Won          int             `json:"won"`
	Lost         int             `json:"lost"`
	Drawn        int             `json:"drawn"`
	LastPlayedAt time.Time       `json:"last_played_at"`
}

// RecordQuery picks a page of a player's records. A zero opponent or game picks all.
type RecordQuery struct {
	Opponent uuid.UUID
	Game     string
	Cursor   string
	Limit    int
}

// recordPlace is the last record of a page.
type recordPlace struct {
	At       time.Time
	Opponent uuid.UUID
	Game     string
}

const (
	selectRecords = `
		SELECT r.opponent, p.display_name, p.metadata, r.game, r.won, r.lost, r.drawn, r.last_at
		FROM records r, LATERAL (
			SELECT display_name, metadata FROM players
				WHERE id = r.opponent AND deleted_at IS NULL AND banned_at IS NULL
			AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN (($1, r.opponent), (r.opponent, $1))) LIMIT 1
		) p
		WHERE r.player_id = $1 AND (r.last_at, r.opponent, r.game) < ($2, $3, $4) AND $6 IN ('', r.game)`
	latestFirst = ` ORDER BY r.last_at DESC, r.opponent DESC, r.game DESC LIMIT $5`
)

// Records returns a player's records, the latest first. A block, a ban or a deletion hides an opponent.
func (s *Store) Records(ctx context.Context, player uuid.UUID, q RecordQuery) (page paging.Page[Record], err error) {
	if _, err := s.games.Find(q.Game); q.Game != "" && err != nil {
		return page, err
	}
	from := recordPlace{At: time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)}
	if q.Cursor != "" && (!paging.Place(q.Cursor, &from) || !domain.IsOneLine(from.Game)) {
		return page, domain.Invalid("cursor", "is not the next_cursor of a page of this list")
	}
	query, args := selectRecords, []any{player, from.At, from.Opponent, from.Game, q.Limit + 1, q.Game}
	if q.Opponent != uuid.Nil {
		query, args = query+` AND r.opponent = $7`, append(args, q.Opponent)
	}
	rows, _ := s.pool.Query(ctx, query+latestFirst, args...)
	var r Record
	columns := []any{
		&r.Opponent.ID, &r.Opponent.DisplayName, &r.Opponent.Metadata,
		&r.Game, &r.Won, &r.Lost, &r.Drawn, &r.LastPlayedAt,
	}
	_, err = pgx.ForEachRow(rows, columns, func() (err error) {
		if len(page.Items) == q.Limit {
			page.NextCursor, err = paging.Cursor(from)
			return err
		}
		from = recordPlace{r.LastPlayedAt, r.Opponent.ID, r.Game}
		r.LastPlayedAt = domain.ShownTime(r.LastPlayedAt)
		page.Items = append(page.Items, r)
		return nil
	})
	if err != nil {
		return page, fmt.Errorf("read records: %w", err)
	}
	return page, nil
}

// ExportRecords returns all of a player's records.
func (s *Store) ExportRecords(ctx context.Context, player uuid.UUID) ([]Record, error) {
	page, err := s.Records(ctx, player, RecordQuery{Limit: math.MaxInt32 - 1})
	return page.Items, err
}

// EraseRecords removes the records by a deleted player and against them.
func (s *Store) EraseRecords(ctx context.Context, player uuid.UUID) error {
	return s.withLock(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `
			WITH own AS (DELETE FROM records WHERE player_id = $1 RETURNING opponent)
			DELETE FROM records WHERE player_id = ANY(ARRAY(SELECT opponent FROM own)) AND opponent = $1`, player)
		return err
	})
}
