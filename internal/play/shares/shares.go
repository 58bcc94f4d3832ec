// Package shares keeps the links that show a match to anyone: its replay, or its table while it is played.
package shares

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
)

// Store is the links. Its callers have checked that the player is a member, and the match finished.
type Store struct{ pool *pgxpool.Pool }

// New returns the store.
func New(pool *pgxpool.Pool) *Store { return &Store{pool} }

// Sharing is one player's choices for one match.
type Sharing struct {
	Token      string `json:"token,omitempty"`
	URL        string `json:"url,omitempty"` // for the API to fill in
	ShareWords bool   `json:"share_words"`
}

// Get returns a player's choices.
func (s *Store) Get(ctx context.Context, match, player uuid.UUID) (sharing Sharing, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT coalesce(token, ''), shares_words FROM members LEFT JOIN shares USING (match_id, player_id)
		WHERE match_id = $1 AND player_id = $2`, match, player).Scan(&sharing.Token, &sharing.ShareWords)
	if errors.Is(err, pgx.ErrNoRows) {
		return sharing, domain.Missing("match")
	}
	return sharing, wrap(err)
}

// Link gives a player a link to a match, unless they have one.
func (s *Store) Link(ctx context.Context, match, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `
		INSERT INTO shares (token, match_id, player_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		rand.Text(), match, player)
	return wrap(err)
}

// Withdraw ends a player's link to a match.
func (s *Store) Withdraw(ctx context.Context, match, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM shares WHERE match_id = $1 AND player_id = $2`, match, player)
	return wrap(err)
}

// Find returns the match that a link opens. The links of a banned or deleted player open nothing.
func (s *Store) Find(ctx context.Context, token string) (match uuid.UUID, err error) {
	if !isToken(token) {
		return match, domain.Missing("link")
	}
	err = s.pool.QueryRow(ctx, `
		SELECT match_id FROM shares JOIN players p ON p.id = player_id
		WHERE token = $1 AND p.deleted_at IS NULL AND p.banned_at IS NULL`, token).Scan(&match)
	if errors.Is(err, pgx.ErrNoRows) {
		return match, domain.Missing("link")
	}
	return match, wrap(err)
}

// isToken keeps what PostgreSQL would refuse as a text out of a query.
func isToken(text string) bool { return strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" }

// Exported is a player's choices for one match, in a download of their data.
type Exported struct {
	MatchID uuid.UUID `json:"match_id"`
	Sharing
}

// Export returns a player's choices for every match where they made one.
func (s *Store) Export(ctx context.Context, player uuid.UUID) ([]Exported, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT match_id, coalesce(token, ''), '', shares_words FROM members LEFT JOIN shares USING (match_id, player_id)
		WHERE player_id = $1 AND (shares_words OR token IS NOT NULL) ORDER BY match_id`, player)
	all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Exported])
	return all, wrap(err)
}

// Erase removes all of a player's links.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM shares WHERE player_id = $1`, player)
	return wrap(err)
}

func wrap(err error) error {
	if err != nil {
		return fmt.Errorf("shares: %w", err)
	}
	return nil
}
