package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

// keyWarmUp is how long a new key only verifies, so that every node knows it before any signs with it.
const keyWarmUp = 10 * time.Second

type keyring struct {
	secrets  map[string][]byte
	signing  string
	loadedAt time.Time
}

func newSecret() []byte {
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // it cannot fail
	return secret
}

func (s *Service) ensureKey(ctx context.Context) error {
	_, err := s.config.Pool.Exec(ctx, `
		INSERT INTO signing_keys (id, secret) SELECT 1, $1 WHERE NOT EXISTS (SELECT FROM signing_keys)
		ON CONFLICT DO NOTHING`, newSecret())
	if err != nil {
		return fmt.Errorf("make a signing key: %w", err)
	}
	return nil
}

// RotateKey adds a signing key and returns its id. Older keys verify until their last token has expired,
// and refresh tokens depend on no key, so nobody is signed out.
func (s *Service) RotateKey(ctx context.Context) (id int, err error) {
	err = s.config.Pool.QueryRow(ctx, `
		INSERT INTO signing_keys (id, secret) SELECT max(id) + 1, $1 FROM signing_keys RETURNING id`,
		newSecret()).Scan(&id)
	if err != nil {
		return 0, fmt.Errorf("add a signing key: %w", err)
	}
	return id, nil
}

func (s *Service) loadKeys(ctx context.Context) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT id, secret, created_at < now() - $1::interval FROM signing_keys k
		WHERE NOT EXISTS (SELECT FROM signing_keys newer WHERE newer.id > k.id 
		                  AND newer.created_at < now() - $2::interval)
		ORDER BY id`, keyWarmUp, tokenMemory)
	ring := &keyring{secrets: map[string][]byte{}, loadedAt: time.Now()}
	var id int
	var secret []byte
	var warm bool
	_, err := pgx.ForEachRow(rows, []any{&id, &secret, &warm}, func() error {
		ring.secrets[strconv.Itoa(id)] = secret
		if warm || ring.signing == "" {
			ring.signing = strconv.Itoa(id)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("load the signing keys: %w", err)
	}
	if ring.signing == "" {
		return errors.New("the database has no signing key; restart the server to make one")
	}
	s.keys.Store(ring)
	return nil
}
