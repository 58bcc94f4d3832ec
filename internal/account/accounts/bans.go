package accounts

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

const maxReasonBytes = 1000

// Ban is why a player is shut out, and for how long. They can read it.
type Ban struct {
	Reason string     `json:"reason,omitempty"`
	Until  *time.Time `json:"until,omitzero"` // nil for good
}

// CheckReason refuses an operator's reason that is not one short line.
func CheckReason(reason string) error {
	if len(reason) > maxReasonBytes || !domain.IsOneLine(reason) {
		return domain.Invalid("reason", "must be one line of at most %d bytes", maxReasonBytes)
	}
	return nil
}

// CheckUntil refuses an end that has passed, or that is so far off that some time zone could not write its year.
func CheckUntil(until *time.Time, now time.Time) error {
	const lastYear = 9998
	switch {
	case until == nil:
		return nil
	case !until.After(now):
		return domain.Invalid("until", "has passed; give a later time, or leave it out for no end")
	case until.UTC().Year() > lastYear:
		return domain.Invalid("until", "is after the year %d; leave it out for no end", lastYear)
	}
	return nil
}

// Ban shuts a player out, or changes their ban. Their sign-ins are kept, as a guest has no other way back in.
func (s *Service) Ban(ctx context.Context, player uuid.UUID, ban Ban) error {
	ban.Reason = strings.TrimSpace(ban.Reason)
	if err := CheckReason(ban.Reason); err != nil {
		return err
	}
	if err := CheckUntil(ban.Until, s.config.Now()); err != nil {
		return err
	}
	return s.changeBan(ctx, player, reasonBanned,
		`banned_at = coalesce(banned_at, now()), ban_reason = $3, banned_until = $4`, ban.Reason, ban.Until)
}

const noBan = `banned_at = NULL, ban_reason = '', banned_until = NULL`

// LiftBan lets a player back in.
func (s *Service) LiftBan(ctx context.Context, player uuid.UUID) error {
	return s.changeBan(ctx, player, reasonLifted, noBan)
}

func (s *Service) changeBan(ctx context.Context, player uuid.UUID, revocation, columns string, values ...any) error {
	tag, err := s.config.Pool.Exec(ctx, `
		WITH player AS (UPDATE players SET `+columns+` WHERE id = $1 AND deleted_at IS NULL RETURNING id)
		INSERT INTO revocations (subject, reason) SELECT id, $2 FROM player`+onRevocationConflict,
		append([]any{player, revocation}, values...)...)
	if err != nil {
		return fmt.Errorf("change a ban: %w", err)
	} else if tag.RowsAffected() == 0 {
		return domain.Missing("player")
	}
	return s.loadRevocations(ctx)
}

// LiftEndedBans lets those back in whose time is up.
func (s *Service) LiftEndedBans(ctx context.Context) error {
	_, err := s.config.Pool.Exec(ctx, `
		WITH lifted AS (UPDATE players SET `+noBan+` WHERE banned_until <= $1 AND deleted_at IS NULL RETURNING id)
		INSERT INTO revocations (subject, reason) SELECT id, $2 FROM lifted`+onRevocationConflict,
		s.config.Now(), reasonLifted)
	if err != nil {
		return fmt.Errorf("lift the bans that have ended: %w", err)
	}
	return s.loadRevocations(ctx)
}

// BanOf returns nil for a player who is not banned.
func (s *Service) BanOf(ctx context.Context, player uuid.UUID) (*Ban, error) {
	var ban Ban
	err := s.config.Pool.QueryRow(ctx,
		`SELECT ban_reason, banned_until FROM players WHERE id = $1 AND banned_at IS NOT NULL`, player).
		Scan(&ban.Reason, &ban.Until)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("read a ban: %w", err)
	}
	if ban.Until != nil {
		*ban.Until = domain.ShownTime(*ban.Until)
	}
	return &ban, nil
}
