package node

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/operator/webhooks"
)

// openPlayerData names whatever stores something about a player twice: to erase it, and to export it.
func (n *Node) openPlayerData() {
	n.Erasures = erasure.New(erasure.Config{
		Pool:     n.Pool,
		Jobs:     n.Jobs,
		Now:      n.Now,
		Shut:     []func(context.Context, pgx.Tx, uuid.UUID) error{accounts.Close, n.Identities.Erase},
		OnDelete: n.announcer(webhooks.PlayerDeleted),
		OnShut:   n.Accounts.Sync,
		// Standings stay, nameless and shown to nobody, since the opponents' ratings are computed from them.
		Erase: []func(context.Context, uuid.UUID) error{
			n.Friends.Erase,
			n.Friends.EraseCode,
			n.Chat.EraseSettings,
			n.Invitations.Erase,
			n.Matchmaking.Erase,
			n.Leagues.Erase,
			n.RuleSets.Erase,
			n.Shares.Erase,
			n.Watching.Erase,
			n.Vacations.Erase,
			n.Blocks.Erase,
			n.Reports.Erase,
			n.Terms.Erase,
			n.Store.EraseKeysOf,
			n.Moderation.RemoveContent,
			n.Matches.EraseMetadata,
			n.Moderation.LeaveAll,
			n.Ratings.EraseRecords, // last, since it waits for a rebuild
		},
	})
	n.Takeout = &takeout.Service{Inbox: n.Inbox, Matches: n.Matches, Now: n.Now, Parts: map[string]takeout.Part{
		"profile":    takeout.Of(n.Accounts.Profile),
		"ban":        takeout.Of(n.Accounts.BanOf),
		"identities": takeout.Of(n.Identities.List),
		"sessions": func(ctx context.Context, who accounts.Identity) (any, error) {
			return n.Accounts.Sessions(ctx, who)
		},
		"devices": func(ctx context.Context, who accounts.Identity) (any, error) {
			return push.Export(ctx, n.Pool, who.Player)
		},
		"decks":       takeout.Of(n.Decks.Export),
		"recordings":  takeout.Paged(n.Recordings.Export),
		"rule_sets":   takeout.Of(n.RuleSets.Export),
		"shares":      takeout.Of(n.Shares.Export),
		"vacations":   takeout.Of(n.Vacations.Export),
		"watch_links": takeout.Of(n.Watching.Export),
		"blocks":      takeout.Of(n.Blocks.List),
		"reports":     takeout.Of(n.Reports.List),
		"terms":       takeout.Of(n.Terms.Export),
		"friends":     takeout.Of(n.Friends.List),
		"invitations": takeout.Of(n.Invitations.Export),
		"queue":       takeout.Of(n.Matchmaking.Export),
		"friend_code": takeout.Of(n.Friends.ExportCode),
		"messages":    takeout.Paged(n.Chat.Export),
		"chats":       takeout.Of(n.Chat.ExportSettings),
		"records":     takeout.Of(n.Ratings.ExportRecords),
		"leagues":     takeout.Of(n.Leagues.Export),
		"stats":       takeout.Of(n.Ratings.Standings),
	}}
}
