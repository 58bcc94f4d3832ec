// Package push tells players' devices that something waits for them.
//
// A durable JetStream consumer turns the bus's notices into rows of a queue in PostgreSQL, and senders work that queue,
// one lane per provider. The broker thus never waits for a provider, and retries and quiet hours outlive a restart.
//
// The queue has a row per device and match, which takes only a higher version of that match, so a message that comes
// twice or late shows nothing. A sender checks a row against the match as it is then.
package push

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/kit/batch"
	"github.com/carteado/carteado/internal/kit/loop"
)

const queryTimeout = 5 * time.Second

// Config is what the service works with.
type Config struct {
	Pool      *pgxpool.Pool
	Bus       *bus.Bus
	Providers gateway.Config
	Games     domain.Games
	Now       func() time.Time
	Logger    *slog.Logger
	// ChatAwaits reports whether a match has a message that a player has yet to read.
	ChatAwaits func(ctx context.Context, player, match uuid.UUID) (bool, error)
	// OnResult, if set, hears how each attempt ended.
	OnResult func(provider, outcome string)
}

// Service keeps the devices and notifies them.
type Service struct {
	config    Config
	gateway   *gateway.Gateway
	publicKey string
	gameNames gameNames
	due       loop.Signal
	settler   *batch.Batcher[settlement, struct{}]

	intakeFails, claimFails atomic.Bool
}

// New checks the credentials and loads the VAPID key, making it if there is none.
func New(ctx context.Context, config Config) (*Service, error) {
	key, err := loadKey(ctx, config.Pool)
	if err != nil {
		return nil, fmt.Errorf("load the Web Push key: %w", err)
	}
	s := &Service{config: config, publicKey: key.Public, gameNames: namesOf(config.Games), due: loop.NewSignal()}
	s.settler = batch.New(1, s.settleAll)
	s.gateway, err = gateway.New(config.Providers, key, config.Logger)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// loadKey gives every node the key of whichever started first.
func loadKey(ctx context.Context, pool *pgxpool.Pool) (gateway.VAPIDKey, error) {
	key, err := gateway.NewVAPIDKey()
	if err != nil {
		return key, err
	}
	err = pool.QueryRow(ctx, `
		INSERT INTO vapid_key (public_key, private_key) VALUES ($1, $2)
		ON CONFLICT (only_row) DO UPDATE SET only_row = true RETURNING public_key, private_key`,
		key.Public, key.Private).Scan(&key.Public, &key.Private)
	return key, err
}

// PublicKey is what a browser subscribes with, as its applicationServerKey.
func (s *Service) PublicKey() string { return s.publicKey }

// Run consumes and sends until the context ends. Any number of nodes can run at once.
func (s *Service) Run(ctx context.Context) {
	in, out := &intake{Service: s, again: loop.NewSignal()}, newDispatcher(s)
	var jobs sync.WaitGroup
	for _, job := range []loop.Job{
		{Name: "push intake", Every: time.Second, Wake: in.again, Once: noting(&s.intakeFails, in.runOnce)},
		{Name: "push", Every: time.Second, Wake: s.due, Once: noting(&s.claimFails, out.runOnce)},
	} {
		jobs.Go(func() { job.Run(ctx, s.config.Logger) })
	}
	jobs.Wait()
	out.finish()
}

// Healthy is false while notices cannot be taken from NATS, or notifications cannot be claimed from PostgreSQL.
// A provider's outage does not count: it is not this node's.
func (s *Service) Healthy() bool {
	// A fetch from a broker that is away can end empty, with no error.
	return s.config.Bus.Conn.IsConnected() && !s.intakeFails.Load() && !s.claimFails.Load()
}

// noting records whether the latest round of a loop failed.
func noting(fails *atomic.Bool, once func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		err := once(ctx)
		fails.Store(err != nil)
		return err
	}
}
