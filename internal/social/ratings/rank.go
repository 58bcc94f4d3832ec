package ratings

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

// countedLive is how far down a rank is counted when it is asked for. Deeper ones come from CountRanks, so that no
// request's cost grows with the number of players.
const countedLive = 500

// Rank is a player's place on a leaderboard. It is empty if they are not on it.
type Rank struct {
	Rank        int  `json:"rank,omitzero"`
	Rating      *int `json:"rating,omitzero"`
	Approximate bool `json:"approximate"`
}

// Rank returns a player's own place.
func (s *Store) Rank(ctx context.Context, player uuid.UUID, game string) (rank Rank, err error) {
	if _, err := s.games.Find(game); err != nil {
		return rank, domain.Missing("game")
	}
	var above, aboveAtLastCount int
	err = s.pool.QueryRow(ctx, `
		SELECT me.rating,
		       (SELECT count(*) FROM (
		            SELECT FROM standings s WHERE s.game = $2 AND s.rated_played > 0 AND s.rating > me.rating
		            AND (SELECT deleted_at IS NULL AND banned_at IS NULL FROM players WHERE id = s.player_id)
		            ORDER BY s.rating DESC LIMIT $3) counted),
		       coalesce((SELECT at_least FROM ranks WHERE game = $2 AND rating > me.rating ORDER BY rating LIMIT 1), 0)
		FROM standings me WHERE player_id = $1 AND game = $2 AND rated_played > 0`,
		player, game, countedLive).Scan(&rank.Rating, &above, &aboveAtLastCount)
	if errors.Is(err, pgx.ErrNoRows) {
		return rank, nil
	} else if err != nil {
		return rank, fmt.Errorf("read a rank: %w", err)
	}
	rank.Approximate = above == countedLive
	if rank.Approximate {
		above = max(above, aboveAtLastCount)
	}
	rank.Rank = above + 1
	return rank, nil
}

// CountRanks counts every leaderboard anew, so that it follows bans, deletions and rebuilds by itself.
func (s *Store) CountRanks(ctx context.Context) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `LOCK ranks IN EXCLUSIVE MODE; DELETE FROM ranks`); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO ranks SELECT * FROM (
				SELECT game, rating, sum(count(*)) OVER (PARTITION BY game ORDER BY rating DESC) AS at_least
				FROM standings JOIN players ON id = player_id
				WHERE rated_played > 0 AND deleted_at IS NULL AND banned_at IS NULL GROUP BY game, rating
			) counted WHERE at_least > $1`, countedLive)
		return err
	})
}

// Rival is a line of a leaderboard among friends.
type Rival struct {
	Rank        int             `json:"rank"`
	Player      accounts.Player `json:"player"`
	Rating      int             `json:"rating"`
	RatedPlayed int             `json:"rated_played"`
	RatedWon    int             `json:"rated_won"`
	Played      int             `json:"played"`
	Won         int             `json:"won"`
}

// AmongFriends ranks a player and their friends, as far as they have played a game. Friends mostly play unrated,
// so wins tell equal ratings apart.
func (s *Store) AmongFriends(ctx context.Context, player uuid.UUID, game string) ([]Rival, error) {
	if _, err := s.games.Find(game); err != nil {
		return nil, domain.Missing("game")
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT rank() OVER (ORDER BY rating DESC, won DESC), id, display_name,
		       (SELECT metadata FROM players WHERE id = circle.id), rating, rated_played, rated_won, played, won
		FROM (
			SELECT id, display_name FROM players WHERE id = $1
			UNION ALL SELECT friend_id, display_name FROM visible_friends WHERE player_id = $1 AND status = 'friend'
		) circle, LATERAL (SELECT * FROM standings WHERE player_id = circle.id AND game = $2 LIMIT 1) s
		ORDER BY 1, played, id`, player, game)
	rivals, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (r Rival, err error) {
		err = row.Scan(&r.Rank, &r.Player.ID, &r.Player.DisplayName, &r.Player.Metadata,
			&r.Rating, &r.RatedPlayed, &r.RatedWon, &r.Played, &r.Won)
		return r, err
	})
	if err != nil {
		return nil, fmt.Errorf("read a leaderboard among friends: %w", err)
	}
	return rivals, nil
}
