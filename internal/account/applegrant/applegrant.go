// Package applegrant keeps the refresh token of each Sign in with Apple, for one purpose: to revoke the grant
// once no account has that identity. Revoking is a job of its own, so that an outage at Apple delays no erasure.
package applegrant

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/idtoken"
	"github.com/carteado/carteado/internal/kit/loop"
)

// Patience is how long a new grant may be without an account, and how long a failed revocation waits.
const Patience = 15 * time.Minute

// Service is the grants.
type Service struct {
	pool  *pgxpool.Pool
	apple *client
}

// New returns the service. It calls Apple only when it must.
func New(pool *pgxpool.Pool, now func() time.Time, config Config) (*Service, error) {
	apple, err := newClient(config, now)
	return &Service{pool, apple}, err
}

// Obtain exchanges the authorization code that came with a token. Apple takes a code once, so the grant is
// stored at once and a second call finds it: a player whose link met a conflict can still sign in.
func (s *Service) Obtain(ctx context.Context, token idtoken.Token, code, redirectURI string) error {
	if code == "" {
		return domain.Invalid("authorization_code", "is required for Apple, so that a deletion can revoke the grant")
	}
	hash := sha256.Sum256([]byte(code))
	known, err := s.pool.Exec(ctx, `SELECT FROM apple_grants WHERE (subject, client_id, code_hash) = ($1, $2, $3)`, token.Subject, token.ClientID, hash[:])
	if err != nil || known.RowsAffected() > 0 {
		return err
	}
	refreshToken, subject, err := s.apple.exchange(ctx, token.ClientID, code, redirectURI)
	switch {
	case errors.Is(err, errInvalidGrant):
		return idtoken.Refuse("Apple calls its authorization_code used, expired, or meant for another redirect_uri")
	case err != nil:
		return fmt.Errorf("%w: %w", domain.Unavailable.Refuse("unavailable", "Apple cannot complete the sign-in right now; try again"), err)
	case subject != token.Subject:
		return idtoken.Refuse("its authorization_code is someone else's")
	}
	_, err = s.pool.Exec(ctx, `
		INSERT INTO apple_grants (subject, client_id, refresh_token, code_hash, review_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (subject, client_id) DO UPDATE
		SET refresh_token = excluded.refresh_token, code_hash = excluded.code_hash, review_at = excluded.review_at`,
		subject, token.ClientID, refreshToken, hash[:], s.apple.now().Add(Patience))
	return err
}

// Release has the grants of some subjects revoked, in the transaction that takes their identities away. It
// needs no key, so the operator's commands can call it.
func Release(ctx context.Context, tx pgx.Tx, subjects []string) error {
	_, err := tx.Exec(ctx, `UPDATE apple_grants SET review_at = '-infinity' WHERE subject = ANY($1)`, subjects)
	return err
}

// Job revokes the grants that no account needs.
func (s *Service) Job() loop.Job {
	return loop.Job{Name: "Apple's grants", Every: 5 * time.Second, Once: s.reviewDue}
}

func (s *Service) reviewDue(ctx context.Context) error {
	for {
		var subject, clientID, refreshToken string
		var needed bool
		now := s.apple.now()
		lease := now.Add(Patience)
		err := s.pool.QueryRow(ctx, `
			UPDATE apple_grants g SET review_at = $2 WHERE (subject, client_id) = (
				SELECT subject, client_id FROM apple_grants WHERE review_at <= $1 ORDER BY review_at LIMIT 1 FOR UPDATE SKIP LOCKED)
			RETURNING subject, client_id, refresh_token, EXISTS (SELECT FROM identities WHERE provider = 'apple' AND subject = g.subject)`,
			now, lease).Scan(&subject, &clientID, &refreshToken, &needed)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		} else if err != nil {
			return fmt.Errorf("claim a grant: %w", err)
		}
		settle := `UPDATE apple_grants SET review_at = NULL`
		if !needed {
			if err := s.apple.revoke(ctx, clientID, refreshToken); err != nil {
				return fmt.Errorf("revoke a grant: %w", err)
			}
			settle = `DELETE FROM apple_grants`
		}
		// A sign-in or a release in the meantime has replaced the lease, and gets a review of its own.
		if _, err := s.pool.Exec(ctx, settle+` WHERE (subject, client_id, review_at) = ($1, $2, $3)`, subject, clientID, lease); err != nil {
			return fmt.Errorf("settle a grant: %w", err)
		}
	}
}
