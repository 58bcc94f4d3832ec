// Package idtoken checks the OpenID Connect identity tokens of Apple and Google.
package idtoken

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/domain"
)

const (
	// clockSkew is how far our clock and a provider's may differ.
	clockSkew = 30 * time.Second

	minNonce = 16
	maxNonce = 256
)

// AppleIssuer is also the address of Apple's service.
const AppleIssuer = "https://appleid.apple.com"

// GoogleKeysURL is where Google publishes its keys.
const GoogleKeysURL = "https://www.googleapis.com/oauth2/v3/certs"

// Verifier checks one provider's tokens.
type Verifier struct {
	name      string
	issuers   []string
	clientIDs []string
	keys      *keySet
}

// Apple returns the verifier for Apple's tokens to some of our clients.
func Apple(baseURL string, clientIDs []string, now func() time.Time) *Verifier {
	return &Verifier{"Apple", []string{AppleIssuer}, clientIDs, &keySet{url: baseURL + "/auth/keys", now: now}}
}

// Google returns the verifier for Google's tokens to some of our clients.
func Google(keysURL string, clientIDs []string, now func() time.Time) *Verifier {
	issuers := []string{"https://accounts.google.com", "accounts.google.com"}
	return &Verifier{"Google", issuers, clientIDs, &keySet{url: keysURL, now: now}}
}

// Token is what a good token says.
type Token struct {
	Subject  string
	ClientID string
	Nonce    string
	// Hash names the token by what was signed. Its signature can be spelled in several ways.
	Hash [sha256.Size]byte
	// IssuedAt is by the provider's clock.
	IssuedAt time.Time
	// UsableUntil is the last moment at which Verify could accept it.
	UsableUntil time.Time
}

type claims struct {
	jwt.RegisteredClaims
	Nonce  string `json:"nonce"`
	Events any    `json:"events"` // only in Apple's notifications
}

// Verify checks a token's signature, issuer, audience, expiry and nonce. The token may hold the nonce itself,
// or its SHA-256.
func (v *Verifier) Verify(ctx context.Context, token, nonce string) (Token, error) {
	token = strings.TrimSpace(token)
	if token == "" {
		return Token{}, domain.Invalid("id_token", "is required for %s", v.name)
	} else if len(nonce) < minNonce || len(nonce) > maxNonce {
		return Token{}, domain.Invalid("nonce",
			"must be the %d to %d random characters that this sign-in began with", minNonce, maxNonce)
	}
	c, err := v.parse(ctx, token, Refuse, jwt.WithExpirationRequired())
	hash := sha256.Sum256([]byte(nonce))
	switch {
	case err != nil:
		return Token{}, err
	case c.Nonce != nonce && !strings.EqualFold(c.Nonce, hex.EncodeToString(hash[:])):
		return Token{}, Refuse("its nonce is neither the request's nor the SHA-256 of that")
	case c.Subject == "":
		return Token{}, Refuse("it has no subject")
	}
	signed := token[:strings.LastIndex(token, ".")]
	return Token{
		Subject: c.Subject, ClientID: c.Audience[0], Nonce: c.Nonce,
		Hash: sha256.Sum256([]byte(signed)), IssuedAt: v.issuedAt(c), UsableUntil: c.ExpiresAt.Add(clockSkew),
	}, nil
}

// parse checks what all that a provider signs have in common: the signature, the times, the issuer and the audience.
func (v *Verifier) parse(
	ctx context.Context, token string, refuse func(string, ...any) error, options ...jwt.ParserOption,
) (c claims, err error) {
	options = append(options, jwt.WithValidMethods([]string{jwt.SigningMethodRS256.Name}),
		jwt.WithTimeFunc(v.keys.now), jwt.WithLeeway(clockSkew))
	keyOf := func(t *jwt.Token) (any, error) { return v.keys.keyFor(ctx, t) }
	_, err = jwt.ParseWithClaims(token, &c, keyOf, options...)
	foreign := func(audience string) bool { return !slices.Contains(v.clientIDs, audience) }
	switch {
	case errors.Is(err, errKeysUnreachable):
		refusal := domain.Unavailable.Refuse("unavailable", "%s cannot be reached right now; try again", v.name)
		return c, fmt.Errorf("%w: %w", refusal, err)
	case errors.Is(err, jwt.ErrTokenInvalidClaims):
		return c, refuse("it has expired, is not valid yet, or has no expiry")
	case err != nil:
		return c, refuse("it has no RS256 signature by a key of %s", v.name)
	case !slices.Contains(v.issuers, c.Issuer):
		return c, refuse("its issuer is not %s", v.name)
	case len(c.Audience) == 0 || slices.ContainsFunc(c.Audience, foreign):
		audience := domain.Quote(strings.Join(c.Audience, " "))
		return c, refuse("its audience %s is not among this server's client ids", audience)
	}
	return c, nil
}

func (v *Verifier) issuedAt(c claims) time.Time {
	if c.IssuedAt == nil {
		return v.keys.now()
	}
	return c.IssuedAt.Time
}

// Refuse says why a token is no good. It is no 401, which an app would take for the end of its own sign-in.
func Refuse(format string, args ...any) error {
	return domain.BrokenRule.Refuse("invalid_id_token",
		"the identity token is refused: %s; begin the sign-in again", fmt.Sprintf(format, args...))
}
