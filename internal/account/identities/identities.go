// Package identities ties Apple and Google accounts and email addresses to players, and signs players in with them.
package identities

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/applegrant"
	"github.com/carteado/carteado/internal/account/idtoken"
	"github.com/carteado/carteado/internal/account/mailcode"
)

// Service is the identities. A provider that is not set up is nil.
type Service struct {
	Pool     *pgxpool.Pool
	Now      func() time.Time
	Accounts *accounts.Service
	Grants   *applegrant.Service

	Codes  *mailcode.Service
	Apple  *idtoken.Verifier
	Google *idtoken.Verifier
}

// Identity is one way into an account.
type Identity struct {
	Provider string    `json:"provider"`
	Email    string    `json:"email,omitempty"`
	Subject  string    `json:"subject,omitempty"` // only the studio's
	LinkedAt time.Time `json:"linked_at"`
}

const columns = `provider, CASE WHEN provider = 'email' THEN subject ELSE '' END,
	CASE WHEN provider = 'studio' THEN subject ELSE '' END, linked_at`

// SignInRequest is a credential, with what to do if it has no account.
type SignInRequest struct {
	Credential Credential `json:"credential"`
	accounts.Newcomer
	ExistingOnly bool `json:"existing_only"`
}

// SignIn signs in the player who has an identity, or a new one. The client says which app or browser it is.
func (s *Service) SignIn(
	ctx context.Context, request SignInRequest, client string,
) (signIn accounts.SignIn, err error) {
	if request.Credential.Provider == transfer {
		return s.Accounts.SignInByTransfer(ctx, request.Credential.Code, client)
	}
	err = s.withProof(ctx, request.Credential, func(tx pgx.Tx, p proof, owner uuid.UUID) error {
		if owner == uuid.Nil && request.ExistingOnly {
			return domain.NotFound.Refuse("no_account", "no account has this identity; try another way of signing in")
		}
		signIn, err = s.admit(ctx, tx, p, owner, request.Newcomer, client)
		return err
	})
	return signIn, err
}

// admit opens a session for an identity's player, who is registered first if they are zero.
func (s *Service) admit(
	ctx context.Context, tx pgx.Tx, p proof, player uuid.UUID, newcomer accounts.Newcomer, client string,
) (signIn accounts.SignIn, err error) {
	isNew := player == uuid.Nil
	if isNew {
		player, err = s.Accounts.Register(ctx, tx, newcomer)
		if err != nil {
			return signIn, err
		}
		if err := p.link(ctx, tx, player); err != nil {
			return signIn, err
		}
	}
	signIn, err = s.Accounts.OpenSession(ctx, tx, player, client)
	signIn.NewPlayer = isNew
	return signIn, err
}

// Link gives a player one more way in. It never moves an identity or merges accounts.
func (s *Service) Link(ctx context.Context, player uuid.UUID, credential Credential) (identity Identity, err error) {
	err = s.withProof(ctx, credential, func(tx pgx.Tx, p proof, owner uuid.UUID) error {
		switch owner {
		case player:
		case uuid.Nil:
			if err := accounts.Lock(ctx, tx, player); err != nil {
				return err
			}
			if err := p.link(ctx, tx, player); err != nil {
				return err
			}
		default:
			return domain.Conflict.Refuse("identity_in_use",
				"this identity has another account, and accounts are not merged; "+
					"to switch to that one, send the same credential to POST /v1/auth/sign-in")
		}
		rows, _ := tx.Query(ctx, `SELECT `+columns+` FROM identities WHERE provider = $1 AND subject = $2`,
			p.provider, p.subject)
		identity, err = pgx.CollectOneRow(rows, scanIdentity)
		return err
	})
	return identity, err
}

// action is what is done with a proof. The owner is zero if its identity has no account.
type action func(tx pgx.Tx, p proof, owner uuid.UUID) error

func (s *Service) withProof(ctx context.Context, credential Credential, act action) error {
	p, err := s.prove(ctx, credential)
	if err != nil {
		return err
	}
	return s.actOn(ctx, p, act)
}

// actOn spends a proof and acts on it in one transaction.
func (s *Service) actOn(ctx context.Context, p proof, act action) error {
	return pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		// There may be no row to lock yet, and two first sign-ins at once must make one account.
		_, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, p.provider+" "+p.subject)
		if err != nil {
			return fmt.Errorf("lock an identity: %w", err)
		}
		if err := p.spend(ctx, tx); err != nil {
			return err
		}
		var owner uuid.UUID
		err = tx.QueryRow(ctx, `SELECT player_id FROM identities WHERE provider = $1 AND subject = $2 FOR SHARE`,
			p.provider, p.subject).Scan(&owner)
		if err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return fmt.Errorf("find an identity: %w", err)
		}
		if owner == uuid.Nil {
			if err := p.checkBan(ctx, tx, s.Now()); err != nil {
				return err
			}
		}
		if err := act(tx, p, owner); err != nil {
			return err
		}
		return p.noteConsent(ctx, tx)
	})
}

func (p proof) link(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	tag, err := tx.Exec(ctx, `
		INSERT INTO identities (provider, subject, player_id) VALUES ($1, $2, $3)
		ON CONFLICT (player_id, provider) DO NOTHING`,
		p.provider, p.subject, player)
	if err != nil {
		return fmt.Errorf("link an identity: %w", err)
	} else if tag.RowsAffected() == 0 {
		return domain.Conflict.Refuse("provider_already_linked",
			"this account has another %[1]s identity; first DELETE /v1/me/identities/%[1]s", p.provider)
	}
	return nil
}

// List returns a player's identities.
func (s *Service) List(ctx context.Context, player uuid.UUID) ([]Identity, error) {
	rows, _ := s.Pool.Query(ctx, `SELECT `+columns+` FROM identities WHERE player_id = $1 ORDER BY provider`, player)
	return pgx.CollectRows(rows, scanIdentity)
}

// PlayerWithEmail finds the account of an address, for the operator.
func (s *Service) PlayerWithEmail(ctx context.Context, text string) (player uuid.UUID, err error) {
	address, err := mailcode.ParseAddress(text)
	if err != nil {
		return uuid.Nil, err
	}
	return s.playerWith(ctx, email, string(address))
}

func (s *Service) playerWith(ctx context.Context, provider, subject string) (player uuid.UUID, err error) {
	err = s.Pool.QueryRow(ctx, `SELECT player_id FROM identities WHERE provider = $1 AND subject = $2`,
		provider, subject).Scan(&player)
	if errors.Is(err, pgx.ErrNoRows) {
		return uuid.Nil, domain.Missing("player")
	}
	return player, err
}

// Unlink takes away a player's identity of one provider, if they have one.
func (s *Service) Unlink(ctx context.Context, player uuid.UUID, provider string) error {
	if provider == studio {
		return domain.Forbidden.Refuse("forbidden",
			"the studio's account cannot be unlinked; it goes with DELETE /v1/me")
	} else if !slices.Contains(providers, provider) {
		return domain.NotOneOf("provider", provider, providers)
	}
	return pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error { return s.unlink(ctx, tx, player, provider) })
}

// Erase takes away all of a player's identities, which are then free for a new account unless the player is banned.
func (s *Service) Erase(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	if err := keepBan(ctx, tx, player); err != nil {
		return err
	}
	return s.unlink(ctx, tx, player, append([]string{studio}, providers...)...)
}

func (s *Service) unlink(ctx context.Context, tx pgx.Tx, player uuid.UUID, providers ...string) error {
	var appleSubjects []string
	err := tx.QueryRow(ctx, `
		WITH gone AS (DELETE FROM identities WHERE player_id = $1 AND provider = ANY($2) RETURNING provider, subject)
		SELECT ARRAY(SELECT subject FROM gone WHERE provider = $3)`, player, providers, apple).Scan(&appleSubjects)
	if err != nil {
		return fmt.Errorf("unlink an identity: %w", err)
	}
	return s.Grants.Release(ctx, tx, appleSubjects)
}

func scanIdentity(row pgx.CollectableRow) (Identity, error) {
	identity, err := pgx.RowToStructByPos[Identity](row)
	identity.LinkedAt = domain.ShownTime(identity.LinkedAt)
	return identity, err
}
