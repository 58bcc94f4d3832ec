package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/safety/reports"
)

type playerRef struct {
	Player string `arg:"" help:"The player's id, or the email address that they sign in with."`
}

func (r playerRef) with(ctx context.Context, admin *adminCommand, use func(*node.Node, accounts.Record) error) error {
	id, err := uuid.Parse(r.Player)
	if err != nil && !strings.Contains(r.Player, "@") {
		return fmt.Errorf("%q is neither a player's id nor an email address", r.Player)
	}
	if err != nil {
		admin.entry.Target = "" // the log outlives an account, so it holds no address
	}
	return admin.withNode(ctx, func(n *node.Node) error {
		if err != nil {
			id, err = n.Identities.PlayerWithEmail(ctx, r.Player)
			if err != nil {
				return err
			}
		}
		admin.entry.Target = id.String()
		player, err := n.Accounts.Find(ctx, id)
		if err != nil {
			return err
		}
		return use(n, player)
	})
}

type adminPlayerCommand struct{ playerRef }

func (c *adminPlayerCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		identities, err := n.Identities.List(ctx, player.ID)
		if err != nil {
			return err
		}
		cases, err := n.Reports.Cases(ctx, reports.CaseQuery{Accused: player.ID, WithClosed: true})
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Player   %s\nName     %q\nSince    %s\nBanned   %t\n",
			player.ID, player.DisplayName, player.CreatedAt.UTC().Format(time.RFC3339), player.Banned)
		for _, identity := range identities {
			fmt.Fprintf(out, "Sign-in  %s %q\n", identity.Provider, identity.Email)
		}
		fmt.Fprintln(out)
		return printCases(out, cases)
	})
}

type adminBanCommand struct {
	playerRef
	Resign        bool `help:"Resign their seats too, so that nobody waits for their turns to run out."`
	RemoveContent bool `help:"Erase their name, stories, chat and decks too. Lifting the ban does not bring those back."`
}

func (c *adminBanCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		err := tell(out, n.Accounts.SetBanned(ctx, player.ID, true), "Banned %q.", player.DisplayName)
		if err == nil && c.Resign {
			err = tell(out, n.Moderation.LeaveAll(ctx, player.ID), "Resigned their seats.")
		}
		if err == nil && c.RemoveContent {
			err = errors.Join(n.Accounts.ResetName(ctx, player.ID), n.Moderation.RemoveContent(ctx, player.ID))
			err = tell(out, err, "Erased their name, stories, chat and decks.")
		}
		return err
	})
}

type adminUnbanCommand struct{ playerRef }

func (c *adminUnbanCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	if lifted, err := c.liftFromDeleted(ctx, admin); err != nil || lifted {
		return tell(out, err, "That account is deleted. Its identities can sign in again.")
	}
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		return tell(out, n.Accounts.SetBanned(ctx, player.ID, false), "%q is not banned.", player.DisplayName)
	})
}

// liftFromDeleted frees the identities of an account that was deleted while it was banned.
func (c *adminUnbanCommand) liftFromDeleted(ctx context.Context, admin *adminCommand) (lifted bool, err error) {
	if uuid.Validate(c.Player) != nil {
		return false, nil //nolint:nilerr // it is an email address, which no deleted account has
	}
	err = admin.withNode(ctx, func(n *node.Node) (err error) {
		id := uuid.MustParse(c.Player)
		lifted, err = n.Identities.LiftBan(ctx, id)
		if _, absent := n.Accounts.Find(ctx, id); err == nil && !lifted && domain.CodeOf(absent) == "not_found" {
			return errors.New("there is no such player, and no banned identity of a deleted one")
		}
		return err
	})
	return lifted, err
}

type adminExportCommand struct{ playerRef }

func (c *adminExportCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		file, err := n.Takeout.Prepare(ctx, accounts.Identity{Player: player.ID})
		if err != nil {
			return err
		}
		return file.Write(ctx, out)
	})
}

type adminDeleteCommand struct {
	playerRef
	Yes bool `help:"Confirm it."`
}

func (c *adminDeleteCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		if !c.Yes {
			return fmt.Errorf("this deletes the account of %q and cannot be undone; add --yes", player.DisplayName)
		}
		err := n.Erasures.Delete(ctx, player.ID)
		return tell(out, err, "Deleted the account. A running server erases its data within seconds.")
	})
}
