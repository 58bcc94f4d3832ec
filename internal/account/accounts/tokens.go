package accounts

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// How long tokens last.
const (
	AccessTokenLife  = time.Hour
	StreamTicketLife = time.Minute
	// tokenMemory is how long a token might still be met, with room for nodes' clocks to differ.
	tokenMemory = AccessTokenLife + 10*time.Minute
)

// The audiences keep a ticket, which stands in URLs, from serving as an access token.
const (
	audienceAPI     = "carteado"
	audienceStreams = "carteado-streams"
)

var onlyOurMethod = jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name})

var errUnknownKey = errors.New("an unknown key")

type claims struct {
	jwt.RegisteredClaims
	Session uuid.UUID `json:"sid"`
}

// proof is what a token was found to say. Remembering it spares the parsing, a tenth of a move's work.
type proof struct {
	who     Identity
	keyID   string
	expires time.Time
}

const maxProofs = 10_000

// Verify returns who an access token speaks for.
func (s *Service) Verify(token string) (Identity, error) {
	p, known := s.proofs.GetIfPresent(token)
	if !known || !s.config.Now().Before(p.expires) || s.keys.Load().secrets[p.keyID] == nil {
		var err error
		p, err = s.prove(token, audienceAPI)
		if err != nil {
			return Identity{}, err
		}
		s.proofs.Set(token, p)
	}
	return p.who, s.Check(p.who)
}

// VerifyToLeave is Verify for signing out and for deleting an account, which a banned player may do too. Since they
// cannot refresh, their last token serves for that as long as its sign-in lasts.
func (s *Service) VerifyToLeave(ctx context.Context, token string) (Identity, error) {
	who, refusal := s.Verify(token)
	if code := domain.CodeOf(refusal); code != "banned" && code != "token_expired" {
		return who, refusal
	}
	var c claims
	_, err := jwt.ParseWithClaims(token, &c, s.secretFor, onlyOurMethod, jwt.WithoutClaimsValidation())
	if err != nil || !slices.Contains(c.Audience, audienceAPI) {
		return Identity{}, refusal
	}
	who = Identity{Session: c.Session}
	err = s.config.Pool.QueryRow(ctx, `
		SELECT p.id FROM sessions s JOIN players p ON p.id = s.player_id WHERE s.id = $1 AND p.banned_at IS NOT NULL`,
		c.Session).Scan(&who.Player)
	if errors.Is(err, pgx.ErrNoRows) {
		return Identity{}, refusal
	}
	return who, err
}

// StreamTicket returns a short-lived token that only opens streams.
func (s *Service) StreamTicket(who Identity) (string, error) {
	return s.sign(who, audienceStreams, StreamTicketLife)
}

// VerifyStreamTicket returns who a ticket speaks for.
func (s *Service) VerifyStreamTicket(ticket string) (Identity, error) {
	p, err := s.prove(ticket, audienceStreams)
	if err != nil {
		return Identity{}, err
	}
	return p.who, s.Check(p.who)
}

func (s *Service) sign(who Identity, audience string, life time.Duration) (string, error) {
	now, ring := s.config.Now(), s.keys.Load()
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Subject: who.Player.String(), Audience: jwt.ClaimStrings{audience},
			IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(now.Add(life)),
		},
		Session: who.Session,
	})
	token.Header["kid"] = ring.signing
	return token.SignedString(ring.secrets[ring.signing])
}

func (s *Service) prove(token, audience string) (proof, error) {
	var c claims
	parsed, err := jwt.ParseWithClaims(token, &c, s.secretFor, onlyOurMethod,
		jwt.WithExpirationRequired(), jwt.WithAudience(audience), jwt.WithTimeFunc(s.config.Now))
	player, badSubject := uuid.Parse(c.Subject)
	switch {
	// An app that comes back after its token's key was retired must refresh too, and not sign out.
	case errors.Is(err, jwt.ErrTokenExpired),
		errors.Is(err, errUnknownKey) && c.ExpiresAt != nil && c.ExpiresAt.Before(s.config.Now()):
		return proof{}, domain.Unauthenticated.Refuse("token_expired",
			"the token has expired; get a new one at POST /v1/auth/refresh")
	// This node may not have heard of the key.
	case errors.Is(err, errUnknownKey) && time.Since(s.keys.Load().loadedAt) > keyWarmUp:
		return proof{}, domain.Unavailable.Refuse("unavailable", "the token cannot be checked right now; try again")
	case err != nil || badSubject != nil:
		return proof{}, unauthenticated("the token is not one of this server's for this use")
	}
	return proof{Identity{Player: player, Session: c.Session}, keyIDOf(parsed), c.ExpiresAt.Time}, nil
}

func keyIDOf(token *jwt.Token) string {
	id, _ := token.Header["kid"].(string)
	return id
}

func (s *Service) secretFor(token *jwt.Token) (any, error) {
	if secret, ok := s.keys.Load().secrets[keyIDOf(token)]; ok {
		return secret, nil
	}
	return nil, errUnknownKey
}

func unauthenticated(cause string) error {
	return domain.Unauthenticated.Refuse("unauthenticated", "%s; sign in again", cause)
}
