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
	"github.com/carteado/carteado/internal/kit/jobs"
)

// Patience is how long a new grant may be without an account.
const Patience = 15 * time.Minute

// Service is the grants.
type Service struct {
	pool  *pgxpool.Pool
	jobs  *jobs.Queue
	now   func() time.Time
	apple *client // nil without a key
}

// New returns a service that can release grants. To obtain or revoke one, it needs UseKey.
func New(pool *pgxpool.Pool, queue *jobs.Queue, now func() time.Time) *Service {
	s := &Service{pool: pool, jobs: queue, now: now}
	jobs.Handle(queue, s.review)
	return s
}

// UseKey reads the operator's key. It calls Apple only when it must.
func (s *Service) UseKey(config Config) (err error) {
	s.apple, err = newClient(config, s.now)
	return err
}

// Obtain exchanges the authorization code that came with a token. Apple takes a code once, so the grant is
// stored at once and a second call finds it: a player whose link met a conflict can still sign in.
func (s *Service) Obtain(ctx context.Context, token idtoken.Token, code, redirectURI string) error {
	if code == "" {
		return domain.Invalid("authorization_code", "is required for Apple, so that a deletion can revoke the grant")
	}
	hash := sha256.Sum256([]byte(code))
	known, err := s.pool.Exec(ctx, `SELECT FROM apple_grants WHERE (subject, client_id, code_hash) = ($1, $2, $3)`,
		token.Subject, token.ClientID, hash[:])
	if err != nil || known.RowsAffected() > 0 {
		return err
	}
	refreshToken, subject, err := s.apple.exchange(ctx, token.ClientID, code, redirectURI)
	switch {
	case errors.Is(err, errInvalidGrant):
		return idtoken.Refuse("Apple calls its authorization_code used, expired, or meant for another redirect_uri")
	case err != nil:
		refusal := domain.Unavailable.Refuse("unavailable", "Apple cannot complete the sign-in right now; try again")
		return fmt.Errorf("%w: %w", refusal, err)
	case subject != token.Subject:
		return idtoken.Refuse("its authorization_code is someone else's")
	}
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		return s.reviewLater(ctx, tx, s.now().Add(Patience), `
			INSERT INTO apple_grants (subject, client_id, refresh_token, code_hash) VALUES ($1, $2, $3, $4)
			ON CONFLICT (subject, client_id) DO UPDATE SET refresh_token = $3, code_hash = $4
			RETURNING code_hash`, subject, token.ClientID, refreshToken, hash[:])
	})
}

// Release has the grants of some subjects revoked, in the transaction that takes their identities away.
func (s *Service) Release(ctx context.Context, tx pgx.Tx, subjects []string) error {
	return s.reviewLater(ctx, tx, time.Time{}, `SELECT code_hash FROM apple_grants WHERE subject = ANY($1)`, subjects)
}

// AdoptOld makes jobs of the reviews that release 1 has left in the grants' rows.
func (s *Service) AdoptOld(ctx context.Context) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		return s.reviewLater(ctx, tx, s.now().Add(Patience),
			`UPDATE apple_grants SET review_at = NULL WHERE review_at IS NOT NULL RETURNING code_hash`)
	})
}

// review names a grant by the code that it came from. A later sign-in replaces that, and gets a review of its own.
type review struct {
	CodeHash []byte `json:"code_hash"`
}

func (review) Kind() string { return "review_apple_grant" }

// reviewLater adds a job for each code hash that a statement returns.
func (s *Service) reviewLater(ctx context.Context, tx pgx.Tx, at time.Time, statement string, args ...any) error {
	rows, _ := tx.Query(ctx, statement, args...)
	reviews, err := pgx.CollectRows(rows, pgx.RowToStructByPos[review])
	for _, r := range reviews {
		err = errors.Join(err, s.jobs.Add(ctx, tx, r, at))
	}
	return err
}

// review revokes a grant that no account needs.
func (s *Service) review(ctx context.Context, r review) error {
	var clientID, refreshToken string
	err := s.pool.QueryRow(ctx, `
		SELECT client_id, refresh_token FROM apple_grants g WHERE code_hash = $1
		AND NOT EXISTS (SELECT FROM identities WHERE provider = 'apple' AND subject = g.subject)`,
		r.CodeHash).Scan(&clientID, &refreshToken)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil
	case err != nil:
		return fmt.Errorf("read a grant: %w", err)
	case s.apple == nil:
		return errors.New("a grant from Apple cannot be revoked without --apple-client-ids and its key")
	}
	if err := s.apple.revoke(ctx, clientID, refreshToken); err != nil {
		return fmt.Errorf("revoke a grant: %w", err)
	}
	_, err = s.pool.Exec(ctx, `DELETE FROM apple_grants WHERE code_hash = $1`, r.CodeHash)
	return err
}
