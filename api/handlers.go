package api

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/account/terms"
	"github.com/carteado/carteado/internal/delivery/gallery"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/host/apps"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/metrics"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/directory"
	"github.com/carteado/carteado/internal/operator/keys"
	"github.com/carteado/carteado/internal/operator/notice"
	"github.com/carteado/carteado/internal/operator/overview"
	"github.com/carteado/carteado/internal/operator/webhooks"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/recordings"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/play/shares"
	"github.com/carteado/carteado/internal/play/vacations"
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

// handlers answers every operation, with the services that it names and nothing else of the node.
type handlers struct {
	config  Config
	spec    string
	flags   node.AccountsConfig
	now     func() time.Time
	health  func(context.Context) (degraded []string, err error)
	logger  *slog.Logger
	metrics *metrics.Metrics

	games      domain.Games
	matches    *matches.Service
	inbox      *inbox.Service
	decks      *decks.Store
	recordings *recordings.Service
	ruleSets   *rulesets.Store
	shares     *shares.Store
	watching   *shares.Watching
	gallery    *gallery.Gallery
	audience   audience

	vacations *vacations.Service

	accounts   *accounts.Service
	identities *identities.Service
	terms      *terms.Store
	erasures   *erasure.Service
	takeout    *takeout.Service
	apps       *apps.Catalog

	friends     *friends.Store
	invitations *invitations.Service
	matchmaking *matchmaking.Service
	leagues     *leagues.Service
	ratings     *ratings.Store
	chat        *chat.Service

	filter  *wordfilter.Filter
	blocks  *blocks.Store
	reports *reports.Service

	keys       *keys.Store
	provenKeys *otter.Cache[string, bool]
	audit      *audit.Log
	webhooks   *webhooks.Service
	directory  *directory.Service
	overview   *overview.Service
	moderation *moderation.Service
	notice     *notice.Board

	hub  *live.Hub
	push *push.Service

	recentLocales *otter.Cache[uuid.UUID, string]

	rates    map[string]rate
	commons  *commons
	draining atomic.Bool
}

func newHandlers(n *node.Node, config Config) *handlers {
	return &handlers{
		config:  config,
		flags:   n.Config.Accounts,
		now:     n.Now,
		health:  n.Health,
		logger:  n.Logger,
		metrics: n.Metrics,

		games:      n.Games,
		matches:    n.Matches,
		inbox:      n.Inbox,
		decks:      n.Decks,
		recordings: n.Recordings,
		ruleSets:   n.RuleSets,
		shares:     n.Shares,
		watching:   n.Watching,
		gallery:    newGallery(n),
		audience:   newAudience(),

		vacations: n.Vacations,

		accounts:   n.Accounts,
		identities: n.Identities,
		terms:      n.Terms,
		erasures:   n.Erasures,
		takeout:    n.Takeout,
		apps:       n.Apps,

		friends:     n.Friends,
		invitations: n.Invitations,
		matchmaking: n.Matchmaking,
		leagues:     n.Leagues,
		ratings:     n.Ratings,
		chat:        n.Chat,

		filter:  n.Filter,
		blocks:  n.Blocks,
		reports: n.Reports,

		keys:       n.Keys,
		provenKeys: newProvenKeys(),
		audit:      n.Audit,
		webhooks:   n.Webhooks,
		directory:  n.Directory,
		overview:   n.Overview,
		moderation: n.Moderation,
		notice:     n.Notice,

		hub:  n.Hub,
		push: n.Push,

		recentLocales: newRecentLocales(),

		rates:   newRates(config),
		commons: newCommons(),
	}
}
