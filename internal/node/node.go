// Package node wires one server process together: its database, its broker, its services and their jobs.
package node

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/account/terms"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/host/apps"
	"github.com/carteado/carteado/internal/host/datadir"
	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/kit/s3"
	"github.com/carteado/carteado/internal/node/metrics"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/directory"
	"github.com/carteado/carteado/internal/operator/keys"
	"github.com/carteado/carteado/internal/operator/notice"
	"github.com/carteado/carteado/internal/operator/overview"
	"github.com/carteado/carteado/internal/operator/webhooks"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/rebuild"
	"github.com/carteado/carteado/internal/play/recordings"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/play/shares"
	"github.com/carteado/carteado/internal/play/vacations"
	"github.com/carteado/carteado/internal/play/waker"
	"github.com/carteado/carteado/internal/safety/blocks"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/internal/safety/wordfilter"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/leagues"
	"github.com/carteado/carteado/internal/social/matchmaking"
	"github.com/carteado/carteado/internal/social/ratings"
)

// Node is the services of one process. It keeps nothing that matters, so any number can share a database.
type Node struct {
	Config  Config
	Logger  *slog.Logger
	Metrics *metrics.Metrics
	Pool    *pgxpool.Pool
	Jobs    *jobs.Queue
	Games   domain.Games
	Now     func() time.Time

	Store      *eventstore.Store
	Matches    *matches.Service
	Inbox      *inbox.Service
	Rebuild    *rebuild.Service
	Decks      *decks.Store
	Recordings *recordings.Service
	RuleSets   *rulesets.Store
	Shares     *shares.Store
	Watching   *shares.Watching
	Vacations  *vacations.Service

	Accounts   *accounts.Service
	Identities *identities.Service
	Terms      *terms.Store
	Erasures   *erasure.Service
	Takeout    *takeout.Service
	Apps       *apps.Catalog

	Friends     *friends.Store
	Invitations *invitations.Service
	Matchmaking *matchmaking.Service
	Leagues     *leagues.Service
	Ratings     *ratings.Store
	Chat        *chat.Service

	Filter     *wordfilter.Filter
	Blocks     *blocks.Store
	Reports    *reports.Service
	Moderation *moderation.Service

	Keys      *keys.Store
	Audit     *audit.Log
	Directory *directory.Service
	Overview  *overview.Service
	Webhooks  *webhooks.Service
	Notice    *notice.Board

	Hub *live.Hub
	// These are set by Connect, not by Open.
	Bus   *bus.Bus
	Relay *bus.Relay
	Waker *waker.Waker
	Push  *push.Service

	broker  *localnats.Server // nil with an outside one
	media   *s3.Folder        // nil without --media-url
	closers []func()
	locked  bool
	working atomic.Bool
}

// Open returns the services on the database, for the operator's commands. It runs no job and needs no NATS,
// and it works beside a server that is running on the same data folder.
func Open(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	return build(ctx, config, logger, (*Node).borrowDatabase, (*Node).migrate, (*Node).openServices)
}

// OpenExisting is Open for the commands to which an empty database would be a false success. It leaves that one empty.
func OpenExisting(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	return build(ctx, config, logger,
		(*Node).borrowDatabase, (*Node).checkSchema, (*Node).migrate, (*Node).openServices)
}

// Inspect returns a node that can replay matches, and leaves the database as it is, at an older schema too.
func Inspect(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	n, err := build(ctx, config, logger, (*Node).borrowDatabase, (*Node).checkSchema)
	if err != nil {
		return nil, err
	}
	n.openPlay()
	return n, nil
}

// Reach returns a node with nothing but its Pool, and leaves the schema as it is, for a backup or a restore.
func Reach(ctx context.Context, storage Storage, logger *slog.Logger) (*Node, error) {
	return build(ctx, Config{Storage: storage}, logger, (*Node).borrowDatabase)
}

// Connect returns a node that can answer requests. It does nothing unasked until Work is called.
func Connect(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	return build(ctx, config, logger, (*Node).checkMedia, (*Node).openDatabase, (*Node).migrate,
		(*Node).openServices, (*Node).connectNATS, (*Node).openDelivery)
}

// Start returns a node with its jobs running.
func Start(ctx context.Context, config Config, logger *slog.Logger) (*Node, error) {
	n, err := Connect(ctx, config, logger)
	if err != nil {
		return nil, err
	}
	if err := n.Work(ctx); err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}

type step func(*Node, context.Context) error

func build(ctx context.Context, config Config, logger *slog.Logger, steps ...step) (*Node, error) {
	config.DataDir = cmp.Or(config.DataDir, datadir.Default())
	n := &Node{Config: config, Logger: logger, Games: config.Extension.Games, Metrics: metrics.New(), Now: config.Now}
	if n.Games == nil {
		n.Games = games.All()
	}
	if n.Now == nil {
		n.Now = time.Now
	}
	if err := cmp.Or(n.readFiles(), n.readMediaFlags(), config.useLocales()); err != nil {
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

// readFiles comes first, so that a mistake in a flag shows before a database is started.
func (n *Node) readFiles() (err error) {
	if err := n.Config.Accounts.check(); err != nil {
		return err
	}
	n.Apps, err = apps.Load(n.Config.Accounts.AppsFile, n.Config.Accounts.MinAppVersion)
	if err != nil {
		return err
	}
	n.Filter, err = wordfilter.Load(n.Config.WordFilter)
	return err
}

func (n *Node) onClose(closer func()) { n.closers = append(n.closers, closer) }

// Close stops the jobs, then the connections, then the built-in servers.
func (n *Node) Close() {
	for _, closer := range slices.Backward(n.closers) {
		closer()
	}
	n.closers = nil
}
