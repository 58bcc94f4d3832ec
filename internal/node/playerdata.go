package node

import (
	"context"
	"errors"
	"maps"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/delivery/push"
)

// Whatever stores something about a player is named twice in this file: to erase it, and to export it.

func (n *Node) newErasures() *erasure.Service {
	return erasure.New(erasure.Config{
		Pool: n.Pool, Now: n.Config.Now,
		Shut: []func(context.Context, pgx.Tx, uuid.UUID) error{accounts.Close, identities.Erase},
		Erase: []func(context.Context, uuid.UUID) error{
			n.eraseOpponents, n.Decks.Erase, n.RuleSets.Erase, n.Shares.Erase, n.Blocks.Erase, n.Reports.Erase, n.Terms.Erase, n.Matches.Forget,
		},
	})
}

// DeletePlayer deletes an account. Its tokens fail on this node at once, and any running node erases its data.
func (n *Node) DeletePlayer(ctx context.Context, player uuid.UUID) error {
	if err := n.Erasures.Delete(ctx, player); err != nil {
		return err
	}
	return n.Accounts.Sync(ctx)
}

// ExportPlayer prepares the download of a player's data.
func (n *Node) ExportPlayer(ctx context.Context, who accounts.Identity) (takeout.File, error) {
	player, parts := who.Player, map[string]any{}
	var failures error
	keep := func(part any, err error) any {
		failures = errors.Join(failures, err)
		return part
	}
	parts["profile"] = keep(n.Accounts.Profile(ctx, player))
	parts["identities"] = keep(n.Identities.List(ctx, player))
	parts["sessions"] = keep(n.Accounts.Sessions(ctx, who))
	parts["devices"] = keep(push.Export(ctx, n.Pool, player))
	parts["decks"] = keep(n.Decks.Export(ctx, player))
	parts["rule_sets"] = keep(n.RuleSets.Export(ctx, player))
	parts["shares"] = keep(n.Shares.Export(ctx, player))
	parts["blocks"] = keep(n.Blocks.List(ctx, player))
	parts["reports"] = keep(n.Reports.List(ctx, player))
	parts["terms"] = keep(n.Terms.Export(ctx, player))
	opponents, err := n.exportOpponents(ctx, player)
	maps.Copy(parts, opponents)
	return takeout.File{Player: player, At: n.Config.Now(), Parts: parts, Matches: n.Matches}, errors.Join(failures, err)
}
