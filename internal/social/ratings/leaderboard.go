package ratings

import (
	"context"
	"fmt"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/play/matches"
)

// Leader is a line of a leaderboard.
type Leader struct {
	Rank        int             `json:"rank"`
	Player      accounts.Player `json:"player"`
	Rating      int32           `json:"rating"`
	RatedPlayed int             `json:"rated_played"`
	RatedWon    int             `json:"rated_won"`
}

// bookmark is the last line of a page. It carries the count, so that a deep page costs no more than the first.
type bookmark struct {
	Rating      int32
	Player      uuid.UUID
	Rank, Lines int
}

// The subquery keeps the plan a walk down the index, with one look-up per line, at any size.
const selectLeaders = `
	SELECT s.player_id, p.display_name, p.metadata, s.rating, s.rated_played, s.rated_won,
	       coalesce((SELECT true FROM blocks WHERE blocker = $5 AND blocked = s.player_id), false)
	FROM standings s, LATERAL (
		SELECT display_name, metadata FROM players
		WHERE id = s.player_id AND deleted_at IS NULL AND banned_at IS NULL LIMIT 1
	) p
	WHERE s.game = $1 AND s.rated_played > 0 AND (s.rating, s.player_id) < ($2, $3)
	ORDER BY s.rating DESC, s.player_id DESC LIMIT $4`

// Leaderboard returns a page of a game's rated players, the highest first. Equal ratings share a rank.
// Someone whom the reader blocks keeps their line, under a neutral name.
func (s *Store) Leaderboard(
	ctx context.Context, reader matches.Reader, game, cursor string, limit int,
) (page paging.Page[Leader], err error) {
	if _, err := s.games.Find(game); err != nil {
		return page, domain.Missing("game")
	}
	last, err := readBookmark(cursor)
	if err != nil {
		return page, err
	}
	rows, _ := s.pool.Query(ctx, selectLeaders, game, last.Rating, last.Player, limit+1, reader.Player)
	var l Leader
	var blocked bool
	columns := []any{
		&l.Player.ID, &l.Player.DisplayName, &l.Player.Metadata, &l.Rating, &l.RatedPlayed, &l.RatedWon, &blocked,
	}
	_, err = pgx.ForEachRow(rows, columns, func() (err error) {
		if len(page.Items) == limit {
			page.NextCursor, err = paging.Cursor(last)
			return err
		}
		l.Rank = last.Rank
		if l.Rating != last.Rating {
			l.Rank = last.Lines + 1
		}
		if blocked {
			l.Player.DisplayName, l.Player.Metadata = matches.NeutralName(l.Rank, reader.With("")), nil
		}
		page.Items = append(page.Items, l)
		last = bookmark{l.Rating, l.Player.ID, l.Rank, last.Lines + 1}
		return nil
	})
	if err != nil {
		return page, fmt.Errorf("read a leaderboard: %w", err)
	}
	return page, nil
}

func readBookmark(cursor string) (b bookmark, err error) {
	if cursor == "" {
		return bookmark{Rating: math.MaxInt32}, nil
	}
	if !paging.Place(cursor, &b) || b.Rank < 1 || b.Lines < b.Rank {
		return b, domain.Invalid("cursor", "is not the next_cursor of a page of this leaderboard")
	}
	return b, nil
}
