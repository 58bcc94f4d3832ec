package moderation

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

// Sanction is a ban with what goes with it.
type Sanction struct {
	accounts.Ban
	// Resign gives up their seats, so that nobody waits for their turns to run out.
	Resign bool `json:"resign"`
	// RemoveContent erases their name, stories, chat and decks, for good.
	RemoveContent bool `json:"remove_content"`
}

// Details is a sanction for the audit log.
func (s Sanction) Details() map[string]any {
	details := map[string]any{}
	if s.Reason != "" {
		details["reason"] = s.Reason
	}
	if s.Until != nil {
		details["until"] = s.Until.UTC().Format(time.RFC3339) // as a text, since a refused year cannot be encoded
	}
	if s.Resign {
		details["resign"] = true
	}
	if s.RemoveContent {
		details["remove_content"] = true
	}
	return details
}

// Ban shuts a player out first, so that they add nothing while the rest is done.
func (s *Service) Ban(ctx context.Context, player uuid.UUID, sanction Sanction) error {
	err := s.Accounts.Ban(ctx, player, sanction.Ban)
	if err != nil {
		return err
	}
	if sanction.RemoveContent {
		err = errors.Join(s.Accounts.ResetName(ctx, player), s.RemoveContent(ctx, player))
	}
	if sanction.Resign {
		err = errors.Join(err, s.LeaveAll(ctx, player))
	}
	return err
}

// LiftBan lets a player back in, or frees the identities of one who was deleted while banned.
func (s *Service) LiftBan(ctx context.Context, player uuid.UUID) (wasDeleted bool, err error) {
	wasDeleted, err = s.Identities.LiftBan(ctx, player)
	if err != nil || wasDeleted {
		return wasDeleted, err
	}
	err = s.Accounts.LiftBan(ctx, player)
	if domain.CodeOf(err) == "not_found" {
		return false, domain.NotFound.Refuse("not_found",
			"there is no such player, and no banned identity of a deleted one")
	}
	return false, err
}
