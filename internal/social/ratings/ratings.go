// Package ratings turns finished matches into each player's statistics and rating, and serves the leaderboards.
package ratings

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/wenglin"
)

// Store is the standings of all players.
type Store struct {
	pool    *pgxpool.Pool
	games   domain.Games
	matches *matches.Service
}

// New returns the store. Its Job settles the matches.
func New(pool *pgxpool.Pool, games domain.Games, matches *matches.Service) *Store {
	return &Store{pool: pool, games: games, matches: matches}
}

// Standing is a player's record in one game.
type Standing struct {
	Player      uuid.UUID `json:"-"`
	Game        string    `json:"game"`
	Played      int       `json:"played"`
	Won         int       `json:"won"`
	Resigned    int       `json:"resigned"`
	Streak      int       `json:"streak"`
	BestStreak  int       `json:"best_streak"`
	RatedPlayed int       `json:"rated_played"`
	RatedWon    int       `json:"rated_won"`
	Rating      int       `json:"rating"`
	wenglin.Skill
}

// standingColumns is in the order of Standing's fields.
const standingColumns = `player_id, game, played, won, resigned, streak, best_streak,
	rated_played, rated_won, rating, mu, sigma`

// Stats is a player with their standings.
type Stats struct {
	Player accounts.Player `json:"player"`
	Items  []Standing      `json:"items"`
}

// Stats returns a player's figures, if the reader may know of them.
func (s *Store) Stats(ctx context.Context, reader, player uuid.UUID) (stats Stats, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT id, display_name, metadata FROM players WHERE id = $2 AND deleted_at IS NULL AND banned_at IS NULL
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN (($1, $2), ($2, $1)))`,
		reader, player).Scan(&stats.Player.ID, &stats.Player.DisplayName, &stats.Player.Metadata)
	if errors.Is(err, pgx.ErrNoRows) {
		return stats, domain.Missing("player")
	} else if err != nil {
		return stats, fmt.Errorf("find a player: %w", err)
	}
	stats.Items, err = s.Standings(ctx, player)
	return stats, err
}

// Standings returns a player's standing in each game that they have played.
func (s *Store) Standings(ctx context.Context, player uuid.UUID) ([]Standing, error) {
	rows, _ := s.pool.Query(ctx, `SELECT `+standingColumns+` FROM standings WHERE player_id = $1 ORDER BY game`, player)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Standing])
}
