package node

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/play/matches"
)

// Work starts all that a node does unasked, until it closes.
func (n *Node) Work(ctx context.Context) error {
	feed, err := live.NewFeed(n.Hub, n.Pool, n.Bus.Conn, n.Relay.Healthy, n.Now)
	if err != nil {
		return err
	}
	n.Metrics.Watch(n.Pool, n.Hub.Count, n.Relay.Healthy)
	n.addSweeps()

	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { n.Waker.Run(ctx) })
	running.Go(func() { n.Relay.Run(ctx) })
	running.Go(func() { feed.Run(ctx, n.Logger) })
	running.Go(func() { n.Push.Run(ctx) })
	running.Go(func() { n.Accounts.Run(ctx, n.Logger) })
	running.Go(func() { n.Matchmaking.Job().Run(ctx, n.Logger) })
	running.Go(func() { n.Ratings.Job().Run(ctx, n.Logger) })
	running.Go(func() { n.Ratings.VoidsJob().Run(ctx, n.Logger) })
	running.Go(func() { n.Overview.Job().Run(ctx, n.Logger) })
	running.Go(func() { n.Jobs.Run(ctx) })
	running.Go(func() { n.Webhooks.Job().Run(ctx, n.Logger) })
	running.Go(func() { n.Notice.Job().Run(ctx, n.Logger) })
	if n.broker != nil {
		running.Go(func() { n.mendBroker(ctx) })
	}
	n.working.Store(true)
	n.onClose(func() {
		stop()
		running.Wait()
	})
	return nil
}

func (n *Node) addSweeps() {
	const often = 10 * time.Minute
	n.Jobs.Every(often, "old codes", n.Identities.Sweep)
	n.Jobs.Every(often, "old revocations", n.Accounts.Sweep)
	n.Jobs.Every(time.Hour, "old invitations", n.Invitations.Sweep)
	n.Jobs.Every(time.Hour, "old queue entries", n.Matchmaking.Sweep)
	n.Jobs.Every(time.Hour, "old leagues", n.Leagues.Sweep)
	n.Jobs.Every(time.Hour, "old notifications", n.Push.Sweep)
	n.Jobs.Every(time.Hour, "old recordings", n.Recordings.Sweep)
	n.Jobs.Every(time.Hour, "old watch links", n.Watching.Sweep)
	n.Jobs.Every(time.Hour, "old vacations", n.Vacations.Sweep)
	n.Jobs.Every(time.Hour, "old reports", n.Reports.Sweep)
	n.Jobs.Every(time.Hour, "old messages", n.Relay.Sweep)
	n.Jobs.Every(time.Hour, "old chat", n.Chat.Sweep)
	n.Jobs.Every(time.Hour, "old audit entries", n.Audit.Sweep)
	n.Jobs.Every(often, "daily counts", n.Overview.Sweep)
	n.Jobs.Every(time.Hour, "old deliveries", n.Webhooks.Sweep)
	n.Jobs.Every(5*time.Minute, "ranks", n.Ratings.CountRanks)
	n.Jobs.Every(time.Minute, "records of release 1", n.Ratings.RecordOld)
	n.Jobs.Every(time.Minute, "ended bans", n.Accounts.LiftEndedBans)
	n.Jobs.Every(time.Minute, "old matches", n.Matches.Pack)
	n.Jobs.Every(time.Hour, "old keys", n.Matches.DropKeys)
	// Its nodes serve on during an upgrade, and know nothing of jobs.
	n.Jobs.Every(often, "work left by release 1", func(ctx context.Context) error {
		return errors.Join(n.Erasures.AdoptOld(ctx), n.Identities.Grants.AdoptOld(ctx), n.Matchmaking.AdoptOld(ctx),
			n.Matches.FileStragglers(ctx))
	})
}

// committed tells this node's own streams and loops at once. Other nodes hear through NATS.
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

// chatChanged is committed for a chat.
func (n *Node) chatChanged(match uuid.UUID, players []uuid.UUID) {
	n.Hub.NotifyChat(match, players)
	if n.Relay != nil {
		n.Relay.Wake()
	}
}

// doChore counts failures, a panic too. Each try renews a match's lease, so one that always fails is never overdue.
func (n *Node) doChore(ctx context.Context, match uuid.UUID, upSince time.Time) error {
	result := "failed"
	defer func() { n.Metrics.Chores.WithLabelValues(result).Inc() }()
	err := n.Matches.DoChore(ctx, match, upSince)
	if err == nil || errors.Is(err, domain.ErrNewerRelease) {
		result = "done"
	}
	return err
}

func (n *Node) botFailed(match uuid.UUID, err error) {
	n.Metrics.Chores.WithLabelValues("failed").Inc()
	n.Logger.Error("a bot failed, so its seat makes the first legal move", "match_id", match, "error", err)
}

// newUnreadableLog counts every failure to read a match, and names each match once in a while.
func (n *Node) newUnreadableLog() func(*matches.Unreadable) {
	named := otter.Must(&otter.Options[uuid.UUID, bool]{
		MaximumSize:      1000,
		ExpiryCalculator: otter.ExpiryCreating[uuid.UUID, bool](10 * time.Minute),
	})
	return func(u *matches.Unreadable) {
		cause, level := "damaged", slog.LevelError
		if u.Newer() {
			cause, level = "newer_release", slog.LevelWarn
		}
		n.Metrics.Unreadable.WithLabelValues(cause).Inc()
		if _, first := named.SetIfAbsent(u.ID, true); first {
			n.Logger.Log(context.Background(), level, "a match cannot be read",
				"match_id", u.ID, "cause", cause, "error", u.Cause)
		}
	}
}
