package identities

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/idtoken"
)

// HearFromApple acts on a server-to-server notification. Apple sends one again until it succeeds, and in any order,
// so each kind takes the step that makes a repeat do nothing last.
func (s *Service) HearFromApple(ctx context.Context, payload string) error {
	if err := s.checkProvider(apple); err != nil {
		return err
	}
	event, err := s.Apple.VerifyNotification(ctx, payload)
	if err != nil {
		return err
	}
	switch event.Type {
	case "consent-revoked":
		err = s.consentRevoked(ctx, event)
	case "account-deleted", "account-delete": // Apple has used both
		err = s.appleAccountDeleted(ctx, event)
	}
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return fmt.Errorf("act on Apple's %s: %w", event.Type, err)
	}
	return nil
}

// consentRevoked signs the player out. The identity stays: a person who consents again has the same subject, and
// finds their matches.
func (s *Service) consentRevoked(ctx context.Context, event idtoken.Event) error {
	var player uuid.UUID
	err := s.Pool.QueryRow(ctx, `
		SELECT player_id FROM identities WHERE provider = $1 AND subject = $2 AND coalesce(heard_at, linked_at) < $3`,
		apple, event.Subject, event.At).Scan(&player)
	if err != nil {
		return err
	}
	if err := s.signOutEverywhere(ctx, player); err != nil {
		return err
	}
	_, err = s.Pool.Exec(ctx, noteHeard, apple, event.Subject, event.At)
	return err
}

// appleAccountDeleted unlinks an identity that nobody can prove again. If it was the only one, the player stays signed
// in as a guest: otherwise they could neither keep their matches nor delete them.
func (s *Service) appleAccountDeleted(ctx context.Context, event idtoken.Event) error {
	var player uuid.UUID
	var hasAnother bool
	err := s.Pool.QueryRow(ctx, `
		SELECT player_id, EXISTS (SELECT FROM identities WHERE player_id = i.player_id AND provider <> $1)
		FROM identities i WHERE provider = $1 AND subject = $2`, apple, event.Subject).Scan(&player, &hasAnother)
	if err != nil {
		return err
	}
	if hasAnother {
		if err := s.signOutEverywhere(ctx, player); err != nil {
			return err
		}
	}
	return pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `DELETE FROM identities WHERE provider = $1 AND subject = $2`, apple, event.Subject)
		if err != nil {
			return err
		}
		return s.Grants.Release(ctx, tx, []string{event.Subject})
	})
}

// signOutEverywhere ends every sign-in, as none records which identity it came by.
func (s *Service) signOutEverywhere(ctx context.Context, player uuid.UUID) error {
	return s.Accounts.EndOtherSessions(ctx, accounts.Identity{Player: player})
}

const noteHeard = `UPDATE identities SET heard_at = greatest(heard_at, $3) WHERE provider = $1 AND subject = $2`

// noteConsent keeps a notification that comes late from undoing this sign-in.
func (p proof) noteConsent(ctx context.Context, tx pgx.Tx) error {
	if p.consented.IsZero() {
		return nil
	}
	_, err := tx.Exec(ctx, noteHeard, p.provider, p.subject, p.consented)
	return err
}
