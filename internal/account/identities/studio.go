package identities

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

// studio is the provider of the operator's own accounts. A player can neither link nor unlink it.
const studio = "studio"

const maxSubjectBytes = 255

// StudioSignIn is the studio's word that someone has proved to be one of its accounts.
type StudioSignIn struct {
	Subject string `json:"subject"`
	accounts.Newcomer
	Metadata jsontext.Value `json:"metadata"` // replaces the player's, if it is given
}

// SignInForStudio signs in the player of a studio's account, or a new one. The caller has checked the studio's key.
func (s *Service) SignInForStudio(
	ctx context.Context, request StudioSignIn, client string,
) (signIn accounts.SignIn, err error) {
	if domain.IsBlank(request.Subject) || len(request.Subject) > maxSubjectBytes || !domain.IsOneLine(request.Subject) {
		return signIn, domain.Invalid("subject",
			"is required: your own id of the account, on one line of at most %d bytes", maxSubjectBytes)
	}
	p := proof{provider: studio, subject: request.Subject, spend: func(context.Context, pgx.Tx) error { return nil }}
	err = s.actOn(ctx, p, func(tx pgx.Tx, p proof, owner uuid.UUID) error {
		signIn, err = s.admit(ctx, tx, p, owner, request.Newcomer, client)
		if err == nil && request.Metadata != nil {
			signIn.Player.Metadata, err = accounts.SetMetadataIn(ctx, tx, signIn.Player.ID, request.Metadata)
		}
		return err
	})
	return signIn, err
}

// PlayerWithSubject returns the player of a studio's account.
func (s *Service) PlayerWithSubject(ctx context.Context, subject string) (uuid.UUID, error) {
	return s.playerWith(ctx, studio, subject)
}
