package accounts

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// maxRefreshTokens bounds those of one sign-in whose answers were lost or raced.
const maxRefreshTokens = 256

// refreshToken is valid while its hash is stored. Its sealed time is for a database that was restored: a token
// that is younger than all that its session remembers was never retired, and a guest has no other way in.
type refreshToken struct {
	Session uuid.UUID
	Issued  int64 // in microseconds
	Random  [16]byte
	Seal    [16]byte
}

func newRefreshToken(session uuid.UUID, issued time.Time, secret []byte) refreshToken {
	t := refreshToken{Session: session, Issued: issued.UnixMicro()}
	_, _ = rand.Read(t.Random[:]) // it cannot fail
	return t.sealed(secret)
}

func (t refreshToken) sealed(secret []byte) refreshToken {
	mac := hmac.New(sha256.New, secret)
	mac.Write(slices.Concat(t.Session[:], binary.BigEndian.AppendUint64(nil, uint64(t.Issued)), t.Random[:]))
	copy(t.Seal[:], mac.Sum(nil))
	return t
}

func (t refreshToken) String() string {
	data, _ := binary.Append(nil, binary.BigEndian, t) // its size is fixed
	return base64.RawURLEncoding.EncodeToString(data)
}

func (t refreshToken) hash() []byte {
	hash := sha256.Sum256([]byte(t.String()))
	return hash[:]
}

func readRefreshToken(text string) (t refreshToken, ok bool) {
	data, _ := base64.RawURLEncoding.DecodeString(text)
	_, err := binary.Decode(data, binary.BigEndian, &t)
	return t, err == nil && t.String() == text
}

func unknownRefreshToken() error {
	return unauthenticated("this refresh token is unknown, or was replaced")
}

// Refresh issues new tokens. Using a refresh token retires the one that it was issued from, and no other.
func (s *Service) Refresh(ctx context.Context, text string) (signIn SignIn, err error) {
	token, ok := readRefreshToken(text)
	if text == "" {
		return SignIn{}, domain.Invalid("refresh_token", "is required")
	} else if !ok {
		return SignIn{}, unknownRefreshToken()
	}
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		who, secret, err := redeem(ctx, tx, token)
		if err != nil {
			return err
		}
		var now time.Time
		if err := tx.QueryRow(ctx, `
			WITH retired AS (
				DELETE FROM refresh_tokens WHERE hash = (SELECT parent FROM refresh_tokens WHERE hash = $2) 
				OR hash = ANY(ARRAY(
					SELECT hash FROM refresh_tokens WHERE session_id = $1 AND hash <> $2 
						ORDER BY created_at DESC OFFSET $3)))
			UPDATE sessions SET refreshed_at = greatest(refreshed_at, now()) WHERE id = $1 RETURNING refreshed_at`,
			who.Session, token.hash(), maxRefreshTokens).Scan(&now); err != nil {
			return fmt.Errorf("refresh: %w", err)
		}
		signIn, err = s.issue(ctx, tx, who, newRefreshToken(who.Session, now, secret), token.hash())
		return err
	})
	return signIn, err
}

// redeem locks a token's session and returns its secret, if the token is valid.
func redeem(ctx context.Context, tx pgx.Tx, token refreshToken) (who Identity, secret []byte, err error) {
	var refreshed time.Time
	var stored bool
	err = tx.QueryRow(ctx, `
		SELECT player_id, id, secret, refreshed_at, EXISTS (SELECT FROM refresh_tokens WHERE hash = $2)
		FROM sessions WHERE id = $1 FOR NO KEY UPDATE`, token.Session, token.hash()).
		Scan(&who.Player, &who.Session, &secret, &refreshed, &stored)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		err = unknownRefreshToken()
	case err != nil || stored:
	case token.Issued > refreshed.UnixMicro() && hmac.Equal(token.sealed(secret).hash(), token.hash()):
		_, err = tx.Exec(ctx, `INSERT INTO refresh_tokens (hash, session_id) VALUES ($1, $2)`,
			token.hash(), who.Session)
	default:
		err = unknownRefreshToken()
	}
	return who, secret, err
}
