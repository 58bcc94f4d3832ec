// Package node wires one server process together: its database, its broker, its services and their jobs.
package node

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/host/datadir"
	"github.com/carteado/carteado/internal/node/metrics"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/play/shares"
	"github.com/carteado/carteado/internal/play/waker"
	"github.com/carteado/carteado/internal/safety/wordfilter"
)

// Node is the services of one process. It keeps nothing that matters, so any number can share a database.
type Node struct {
	Config  Config
	Logger  *slog.Logger
	Metrics *metrics.Metrics
	Pool    *pgxpool.Pool
	Store   *eventstore.Store
	Games   domain.Games
	Filter  *wordfilter.Filter
	Hub     *live.Hub

	Accounts *accounts.Service
	Matches  *matches.Service
	Decks    *decks.Store
	RuleSets *rulesets.Store
	Shares   *shares.Store
	pushServices
	accountServices
	opponentServices

	// These are set by Start, not by Open.
	Bus   *bus.Bus
	Relay *bus.Relay
	Waker *waker.Waker

	jobs    []func(context.Context)
	closers []func()
	locked  bool
	pooled  bool // the database is behind PgBouncer or its like
}

// Open returns the services on the database, for the operator's commands. It runs no job and needs no NATS,
// and it works beside a server that is running on the same data folder.
func Open(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	return build(ctx, config, logger, (*Node).borrowDatabase, (*Node).migrate, (*Node).openServices)
}

// Reach returns a node with nothing but its Pool, and leaves the schema as it is, for a backup or a restore.
func Reach(ctx context.Context, storage Storage, logger *slog.Logger) (*Node, error) {
	return build(ctx, Config{Storage: storage}, logger, (*Node).borrowDatabase, (*Node).refusePooler)
}

// Start returns a node with its jobs running.
func Start(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	return build(ctx, config, logger, (*Node).openDatabase, (*Node).migrate, (*Node).openServices, (*Node).connectNATS, (*Node).startPush, (*Node).runJobs)
}

func build(ctx context.Context, config Config, logger *slog.Logger, steps ...func(*Node, context.Context) error) (*Node, error) {
	config.DataDir = cmp.Or(config.DataDir, datadir.Default())
	if config.Now == nil {
		config.Now = time.Now
	}
	n := &Node{Config: config, Logger: logger, Games: games.All(), Hub: live.NewHub(), Metrics: metrics.New()}
	var err error
	if n.Filter, err = wordfilter.Load(config.WordFilter); err != nil {
		return nil, err
	}
	for _, step := range steps {
		if err := step(n, ctx); err != nil {
			n.Close()
			return nil, err
		}
	}
	return n, nil
}

func (n *Node) openServices(ctx context.Context) (err error) {
	n.Store, n.Shares = eventstore.New(n.Pool), shares.New(n.Pool)
	n.Decks, n.RuleSets = decks.New(n.Pool, n.Games), rulesets.New(n.Pool, n.Games)
	n.Matches = matches.New(matches.Config{
		Pool: n.Pool, Store: n.Store, Games: n.Games, Decks: n.Decks, RuleSets: n.RuleSets, Filter: n.Filter, Now: n.Config.Now,
		CacheBytes: uint64(max(n.Config.CacheMB, 1)) << 20, OnCommit: n.committed, OnConflict: n.Metrics.Conflicts.Inc,
	})
	n.Accounts, err = accounts.New(ctx, accounts.Config{Pool: n.Pool, Filter: n.Filter, Now: n.Config.Now, OnRevoke: n.Hub.Revoke})
	if err != nil {
		return err
	}
	if err := n.openOpponents(ctx); err != nil {
		return err
	}
	return n.openAccounts(ctx)
}

// committed tells this node's own streams and jobs at once. Other nodes hear through NATS.
func (n *Node) committed(change bus.Change, choreDue bool) {
	n.Hub.Notify(change.MatchID, change.Version, change.PlayerIDs...)
	if n.Relay == nil {
		return
	}
	n.Relay.Wake()
	if choreDue {
		n.Waker.Wake()
	}
}

func (n *Node) runJobs(ctx context.Context) error {
	n.Relay = bus.NewRelay(n.Bus, n.Store)
	n.Waker = waker.New(n.Pool, n.Config.Now, n.doChore, n.Logger)
	feed, err := live.NewFeed(n.Hub, n.Pool, n.Bus.Conn, n.Relay.Healthy)
	if err != nil {
		return err
	}
	n.Metrics.Watch(n.Pool, n.Hub.Count, n.Relay.Healthy)
	n.background(n.Waker.Run)
	for _, run := range []func(context.Context, *slog.Logger){n.Relay.Run, feed.Run, n.Accounts.Run} {
		n.background(func(ctx context.Context) { run(ctx, n.Logger) })
	}

	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	for _, job := range n.jobs {
		running.Go(func() { job(ctx) })
	}
	n.onClose(func() { stop(); running.Wait() })
	return nil
}

// doChore counts failures, a panic too. Each try renews a match's lease, so one that always fails is never overdue.
func (n *Node) doChore(ctx context.Context, match uuid.UUID, upSince time.Time) error {
	result := "failed"
	defer func() { n.Metrics.Chores.WithLabelValues(result).Inc() }()
	err := n.Matches.DoChore(ctx, match, upSince)
	if err == nil {
		result = "done"
	}
	return err
}

// background adds a job that Start runs until the node closes.
func (n *Node) background(job func(context.Context)) { n.jobs = append(n.jobs, job) }

func (n *Node) onClose(closer func()) { n.closers = append(n.closers, closer) }

// Close stops the jobs, then the connections, then the built-in servers.
func (n *Node) Close() {
	for _, closer := range slices.Backward(n.closers) {
		closer()
	}
	n.closers = nil
}
