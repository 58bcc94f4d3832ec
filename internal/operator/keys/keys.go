// Package keys keeps the keys to the operator's API. Each use asks the database, so a revocation holds on every node
// at once.
package keys

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
)

const (
	// Admin is the role that may do everything.
	Admin = "admin"

	// prefix tells a key from a player's token, and lets a scanner for secrets find one.
	prefix  = "carteado_key_"
	maxKeys = 1000
)

// Roles are what a key can be for.
var Roles = []string{Admin, "moderator", "service"}

var fitName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._@-]{0,63}$`)

// Store is the keys.
type Store struct {
	Pool *pgxpool.Pool
	Now  func() time.Time
}

// Key is all of a key but its secret.
type Key struct {
	ID        uuid.UUID  `json:"-"`
	Name      string     `json:"name"`
	Role      string     `json:"role"`
	CreatedAt time.Time  `json:"created_at"`
	UsedAt    *time.Time `json:"used_at,omitzero"`
}

const columns = `id, name, role, created_at, used_at`

// May reports whether the key serves where one of some roles is asked for.
func (k Key) May(roles []string) bool { return k.Role == Admin || slices.Contains(roles, k.Role) }

// Issued is a new key, the only time that its secret is known.
type Issued struct {
	Key
	Secret string `json:"key"`
}

// Create makes a key, and stores only its hash. A secret has 130 random bits, so a slow hash would add nothing.
func (s *Store) Create(ctx context.Context, name, role string) (Issued, error) {
	if !fitName.MatchString(name) {
		return Issued{}, domain.Invalid("name",
			"must have 1 to 64 ASCII letters, digits or . _ @ -, and begin with a letter or a digit")
	}
	if !slices.Contains(Roles, role) {
		return Issued{}, domain.NotOneOf("role", role, Roles)
	}
	all, err := s.List(ctx)
	if err != nil {
		return Issued{}, err
	} else if len(all) >= maxKeys {
		return Issued{}, domain.BrokenRule.Refuse("limit_reached", "there are %d keys; revoke one first", maxKeys)
	}
	key := Key{ID: uuid.New(), Name: name, Role: role, CreatedAt: domain.ShownTime(s.Now())}
	secret := prefix + rand.Text()
	tag, err := s.Pool.Exec(ctx, `
		INSERT INTO operator_keys (id, name, role, hash, created_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (name) DO NOTHING`, key.ID, name, role, Hash(secret), key.CreatedAt)
	if err != nil {
		return Issued{}, fmt.Errorf("create a key: %w", err)
	} else if tag.RowsAffected() == 0 {
		return Issued{}, domain.Conflict.Refuse("name_taken",
			"a key is named %q already; revoke it, or pick another name", name)
	}
	return Issued{key, secret}, nil
}

// Hash is what is kept of a secret.
func Hash(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// List returns the keys by name.
func (s *Store) List(ctx context.Context) ([]Key, error) {
	rows, _ := s.Pool.Query(ctx, `SELECT `+columns+` FROM operator_keys ORDER BY name`)
	return pgx.CollectRows(rows, scanKey)
}

// Revoke ends a key.
func (s *Store) Revoke(ctx context.Context, name string) error {
	if !fitName.MatchString(name) {
		return domain.Missing("key")
	}
	tag, err := s.Pool.Exec(ctx, `DELETE FROM operator_keys WHERE name = $1`, name)
	if err != nil {
		return fmt.Errorf("revoke a key: %w", err)
	} else if tag.RowsAffected() == 0 {
		return domain.Missing("key")
	}
	return nil
}

// Verify returns the key that has a secret, and notes its use.
func (s *Store) Verify(ctx context.Context, secret string) (Key, error) {
	if !strings.HasPrefix(secret, prefix) {
		return Key{}, domain.Unauthenticated.Refuse("unauthenticated",
			"send the header Authorization: Bearer with an operator's key, which no player's token is; "+
				"`carteado admin key create` makes one")
	}
	rows, _ := s.Pool.Query(ctx, `
		WITH used AS (
			UPDATE operator_keys SET used_at = $2
			WHERE hash = $1 AND (used_at IS NULL OR used_at < $2::timestamptz - interval '1 minute')
		)
		SELECT `+columns+` FROM operator_keys WHERE hash = $1`, Hash(secret), s.Now())
	key, err := pgx.CollectOneRow(rows, scanKey)
	if errors.Is(err, pgx.ErrNoRows) {
		return Key{}, domain.Unauthenticated.Refuse("unauthenticated", "this key is wrong, or has been revoked")
	}
	return key, err
}

func scanKey(row pgx.CollectableRow) (Key, error) {
	key, err := pgx.RowToStructByPos[Key](row)
	key.CreatedAt = domain.ShownTime(key.CreatedAt)
	if key.UsedAt != nil {
		*key.UsedAt = domain.ShownTime(*key.UsedAt)
	}
	return key, err
}
