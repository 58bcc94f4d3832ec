package node

import (
	"cmp"
	"context"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/terms"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/operator/webhooks"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/rebuild"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/play/shares"
	"github.com/carteado/carteado/internal/play/vacations"
	"github.com/carteado/carteado/internal/play/waker"
	"github.com/carteado/carteado/internal/safety/blocks"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/leagues"
	"github.com/carteado/carteado/internal/social/matchmaking"
	"github.com/carteado/carteado/internal/social/ratings"
)

// openServices hands each service what it needs. None takes anything from another's fields.
func (n *Node) openServices(ctx context.Context) (err error) {
	n.Hub = live.NewHub()
	n.Jobs, err = jobs.New(n.Pool, n.Config.Now, n.Logger)
	if err != nil {
		return err
	}
	if n.Config.Extension.AfterFinish != nil { // a node without the hook leaves its jobs to the others
		jobs.Handle(n.Jobs, n.deliverFinish)
	}
	n.openOverview()
	n.openPlay()
	n.Vacations = vacations.New(n.Pool, n.Jobs, n.Matches, n.Now)
	n.openSocial()
	if err := n.openAccounts(ctx); err != nil {
		return err
	}
	n.openSafety()
	n.openPlayerData()
	return n.openOperator(ctx)
}

// openPlay must do without the jobs and the other services, as Inspect has none.
func (n *Node) openPlay() {
	n.Store = eventstore.New(n.Pool)
	n.Shares = shares.New(n.Pool)
	n.Decks = decks.New(n.Pool, n.Games)
	n.RuleSets = rulesets.New(n.Pool, n.Games)
	n.openRecordings()
	n.Matches = matches.New(matches.Config{
		Pool:         n.Pool,
		Store:        n.Store,
		Games:        n.Games,
		Decks:        n.Decks,
		RuleSets:     n.RuleSets,
		Recordings:   n.Recordings,
		Filter:       n.Filter,
		Now:          n.Now,
		CacheBytes:   uint64(max(n.Config.CacheMB, 1)) << 20,
		Followed:     n.Hub.Follows,
		OnCommit:     n.committed,
		OnProgress:   n.played,
		OnConflict:   n.Metrics.Conflicts.Inc,
		OnFinish:     n.finished,
		OnFixtureEnd: n.fixtureEnded,
		OnVoid:       n.voided,
		OnRematch:    invitations.OfferRematch,
		OnUnreadable: n.newUnreadableLog(),
		OnBotFault:   n.botFailed,
		OnThought:    n.Metrics.CountThought,
		Hooks:        n.Config.Extension.Hooks,
	})
	n.Watching = &shares.Watching{Pool: n.Pool, Matches: n.Matches, Now: n.Now}
	n.Inbox = &inbox.Service{Pool: n.Pool, Games: n.Games, Matches: n.Matches}
	n.Rebuild = &rebuild.Service{Pool: n.Pool, Store: n.Store, Matches: n.Matches, Now: n.Now}
}

func (n *Node) openSocial() {
	n.Friends = friends.New(n.Pool, n.Now)
	n.Invitations = invitations.New(n.Pool, n.Matches, n.Now)
	n.Matchmaking = matchmaking.New(n.Pool, n.Games, n.Matches, n.Now, n.seated)
	n.Leagues = leagues.New(leagues.Config{
		Pool: n.Pool, Jobs: n.Jobs, Games: n.Games, Matches: n.Matches, Filter: n.Filter, Now: n.Now,
	})
	n.Ratings = ratings.New(n.Pool, n.Games, n.Matches)
	n.Chat = &chat.Service{
		Pool: n.Pool, Matches: n.Matches, Filter: n.Filter, Off: n.Config.NoChat, OnChange: n.chatChanged,
	}
}

func (n *Node) openAccounts(ctx context.Context) (err error) {
	flags := n.Config.Accounts
	n.Terms = &terms.Store{Pool: n.Pool, URL: flags.TermsURL, Required: flags.RequireTerms}
	if flags.TermsURL != "" {
		n.Terms.Version = cmp.Or(flags.TermsVersion, "1")
	}
	n.Accounts, err = accounts.New(ctx, accounts.Config{
		Pool: n.Pool, Filter: n.Filter, Now: n.Now, OnRevoke: n.Hub.Revoke,
	})
	if err != nil {
		return err
	}
	return n.openIdentities()
}

func (n *Node) openSafety() {
	n.Blocks = blocks.New(n.Pool)
	n.Moderation = &moderation.Service{
		Pool: n.Pool, Store: n.Store, Matches: n.Matches, Inbox: n.Inbox, Decks: n.Decks, Chat: n.Chat,
		Leagues:    n.Leagues,
		Recordings: n.Recordings,
		Accounts:   n.Accounts,
		Identities: n.Identities,
	}
	n.Reports = &reports.Service{
		Pool:       n.Pool,
		Accounts:   n.Accounts,
		Matches:    n.Matches,
		Moderation: n.Moderation,
		Decks:      n.Decks,
		Shares:     n.Shares,
		Chat:       n.Chat,
		Leagues:    n.Leagues,
		Logger:     n.Logger,
		OnFile:     n.announcer(webhooks.ReportCreated),
	}
}

func (n *Node) openDelivery(ctx context.Context) (err error) {
	n.Relay = bus.NewRelay(n.Bus, n.Store, n.Logger, n.Metrics.Refused.Inc)
	n.Waker = waker.New(n.Store, n.Now, n.doChore, n.Logger)
	n.Push, err = push.New(ctx, push.Config{
		Pool:       n.Pool,
		Bus:        n.Bus,
		Providers:  gateway.Config(n.Config.Push),
		Games:      n.Games,
		Now:        n.Now,
		Logger:     n.Logger,
		ChatAwaits: n.Chat.Awaits,
		OnResult:   func(provider, outcome string) { n.Metrics.Pushes.WithLabelValues(provider, outcome).Inc() },
	})
	return err
}
