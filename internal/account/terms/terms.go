// Package terms records which versions of the operator's terms of use each player has accepted.
package terms

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

// Store is the current terms with the players' acceptances. Without a URL there are no terms, and no version.
type Store struct {
	Pool     *pgxpool.Pool
	URL      string
	Version  string
	Required bool
}

// Status is the current terms for one player.
type Status struct {
	URL        string    `json:"url,omitempty"`
	Version    string    `json:"version,omitempty"`
	Accepted   bool      `json:"accepted"`
	AcceptedAt time.Time `json:"accepted_at,omitzero"`
}

// Status says whether a player has accepted the current version.
func (s *Store) Status(ctx context.Context, player uuid.UUID) (Status, error) {
	status := Status{URL: s.URL, Version: s.Version}
	var at time.Time
	err := s.Pool.QueryRow(ctx, `SELECT accepted_at FROM terms_acceptances WHERE player_id = $1 AND version = $2`,
		player, s.Version).Scan(&at)
	if errors.Is(err, pgx.ErrNoRows) {
		return status, nil
	} else if err != nil {
		return status, fmt.Errorf("read an acceptance of the terms: %w", err)
	}
	status.Accepted, status.AcceptedAt = true, domain.ShownTime(at)
	return status, nil
}

// Accept records a player's consent. They name the version, so that it is never given to terms they did not see.
func (s *Store) Accept(ctx context.Context, player uuid.UUID, version string) (Status, error) {
	switch {
	case s.URL == "":
		return Status{}, domain.NotFound.Refuse("not_found",
			"this server has no terms to accept; its operator can name them with --terms-url")
	case version == "":
		return Status{}, domain.Invalid("version", "is required; GET /v1/me/terms gives it")
	case version != s.Version:
		return Status{}, domain.Conflict.Refuse("terms_changed",
			"the terms are at version %s; show those and accept them", domain.Quote(s.Version))
	}
	err := pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		_, err := tx.Exec(ctx,
			`INSERT INTO terms_acceptances (player_id, version) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
			player, version)
		return err
	})
	if err != nil {
		return Status{}, fmt.Errorf("accept the terms: %w", err)
	}
	return s.Status(ctx, player)
}

// Check refuses a player who must accept the current terms and has not.
func (s *Store) Check(ctx context.Context, player uuid.UUID) error {
	if !s.Required {
		return nil
	}
	if status, err := s.Status(ctx, player); err != nil || status.Accepted {
		return err
	}
	return domain.Forbidden.Refuse("terms_not_accepted", "first accept the terms at %s, with PUT /v1/me/terms", s.URL)
}

// Export returns when a player accepted each version.
func (s *Store) Export(ctx context.Context, player uuid.UUID) ([]Status, error) {
	rows, _ := s.Pool.Query(ctx,
		`SELECT version, accepted_at FROM terms_acceptances WHERE player_id = $1 ORDER BY accepted_at`, player)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (status Status, err error) {
		err = row.Scan(&status.Version, &status.AcceptedAt)
		status.Accepted, status.AcceptedAt = true, domain.ShownTime(status.AcceptedAt)
		return status, err
	})
}

// Erase removes a player's acceptances.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM terms_acceptances WHERE player_id = $1`, player)
	return err
}
