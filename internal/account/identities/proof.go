package identities

import (
	"context"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/idtoken"
	"github.com/carteado/carteado/internal/account/mailcode"
)

const (
	apple  = "apple"
	email  = "email"
	google = "google"
	// transfer is no identity: its code signs in once, and cannot be linked.
	transfer = "transfer"
)

var providers = []string{apple, email, google}

// Credential is a caller's claim to an identity.
type Credential struct {
	Provider          string `json:"provider"`
	Email             string `json:"email"`
	Code              string `json:"code"`
	IDToken           string `json:"id_token"`
	Nonce             string `json:"nonce"`
	AuthorizationCode string `json:"authorization_code"`
	RedirectURI       string `json:"redirect_uri"`
}

// proof is a credential that holds. Spend runs in the transaction that acts on it, so it works once, and a
// refusal leaves it good.
type proof struct {
	provider, subject string
	spend             func(context.Context, pgx.Tx) error
	// consented is when Apple issued its token. It is zero for the providers that send no notifications.
	consented time.Time
}

// Providers lists those that the operator has set up.
func (s *Service) Providers() []string {
	on := map[string]bool{apple: s.Apple != nil, email: s.Codes != nil, google: s.Google != nil}
	return slices.DeleteFunc(slices.Clone(providers), func(provider string) bool { return !on[provider] })
}

func (s *Service) checkProvider(provider string) error {
	if !slices.Contains(providers, provider) {
		return domain.NotOneOf("provider", provider, providers)
	} else if !slices.Contains(s.Providers(), provider) {
		return domain.BrokenRule.Refuse("provider_not_configured",
			"this server's operator has not set up the provider %s; "+
				"the features in GET /v1/config name those that work", provider)
	}
	return nil
}

// SendCode mails a code, for signing in or for linking, and returns how many digits it has.
func (s *Service) SendCode(ctx context.Context, to string, lang domain.Lang) (digits int, err error) {
	if err := s.checkProvider(email); err != nil {
		return 0, err
	}
	address, err := mailcode.ParseAddress(to)
	if err != nil {
		return 0, err
	}
	return s.Codes.Send(ctx, address, lang)
}

// prove calls the provider where it must, with no transaction open.
func (s *Service) prove(ctx context.Context, c Credential) (proof, error) {
	if err := s.checkProvider(c.Provider); err != nil {
		return proof{}, err
	}
	switch c.Provider {
	case email:
		address, err := mailcode.ParseAddress(c.Email)
		if err != nil {
			return proof{}, err
		}
		spend, err := s.Codes.Check(ctx, address, c.Code)
		return proof{provider: email, subject: string(address), spend: spend}, err
	case apple:
		token, err := s.Apple.Verify(ctx, c.IDToken, c.Nonce)
		if err == nil {
			err = s.Grants.Obtain(ctx, token, c.AuthorizationCode, c.RedirectURI)
		}
		p := tokenProof(apple, token)
		p.consented = token.IssuedAt
		return p, err
	}
	token, err := s.Google.Verify(ctx, c.IDToken, c.Nonce)
	return tokenProof(google, token), err
}

// tokenProof spends the token, not its nonce: some SDKs keep one nonce for as long as the app runs.
func tokenProof(provider string, token idtoken.Token) proof {
	return proof{provider: provider, subject: token.Subject, spend: func(ctx context.Context, tx pgx.Tx) error {
		// Release 1 spends the nonce, and during an upgrade neither release may take what the other has spent. Its row
		// with this expiry is for this token. Ours is a moment off the whole second, so it matches no token's.
		nonce := sha256.Sum256([]byte(provider + " " + token.Subject + " " + token.Nonce))
		tag, err := tx.Exec(ctx, `
			WITH for_release_1 AS (
				INSERT INTO spent_nonces (hash, expires_at) VALUES ($2, $3::timestamptz + interval '1 millisecond')
				ON CONFLICT DO NOTHING
			)
			INSERT INTO spent_nonces (hash, expires_at) SELECT $1, $3
			WHERE NOT EXISTS (SELECT FROM spent_nonces WHERE hash = $2 AND expires_at = $3) ON CONFLICT DO NOTHING`,
			token.Hash[:], nonce[:], token.UsableUntil)
		if err == nil && tag.RowsAffected() == 0 {
			return idtoken.Refuse("it has been used")
		}
		return err
	}}
}

// Sweep forgets the tokens and codes that can no longer be used.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM spent_nonces WHERE expires_at < $1`, s.Now())
	if err != nil || s.Codes == nil {
		return err
	}
	return s.Codes.Sweep(ctx)
}
