// Package accounts keeps players and their sign-ins, and checks access tokens without asking the database.
package accounts

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/safety/wordfilter"
)

// Config is what the service works with.
type Config struct {
	Pool   *pgxpool.Pool
	Filter *wordfilter.Filter
	Now    func() time.Time
	// OnRevoke hears of each session that ended and each player who was banned or deleted, on any node.
	OnRevoke func(subject uuid.UUID)
}

// Service is the accounts.
type Service struct {
	config  Config
	keys    atomic.Pointer[keyring]
	revoked revocations
	proofs  *otter.Cache[string, proof] // by access token
}

// Identity is who a token speaks for.
type Identity struct {
	Player  uuid.UUID
	Session uuid.UUID
}

// New loads the signing keys, making the first if there is none, and the revocations.
func New(ctx context.Context, config Config) (*Service, error) {
	s := &Service{config: config}
	s.proofs = otter.Must(&otter.Options[string, proof]{MaximumSize: maxProofs})
	if err := s.ensureKey(ctx); err != nil {
		return nil, err
	}
	return s, s.Sync(ctx)
}

// Run keeps this node's copy of the keys and revocations within a second of the database.
func (s *Service) Run(ctx context.Context, logger *slog.Logger) {
	loop.Job{Name: "accounts", Every: time.Second, Once: s.Sync}.Run(ctx, logger)
}

// Sync reads the keys and revocations now.
func (s *Service) Sync(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if err := s.loadKeys(ctx); err != nil {
		return err
	}
	return s.loadRevocations(ctx)
}
