package cli

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/safety/reports"
)

type playerRef struct {
	Player string `arg:"" help:"The player's id, email address, friend code or studio account."`
}

func (r playerRef) with(ctx context.Context, admin *adminCommand, use func(*node.Node, accounts.Record) error) error {
	admin.entry.Target = "" // the log outlives an account, so it holds no address
	return admin.withNode(ctx, func(n *node.Node) error {
		player, err := r.find(ctx, admin, n)
		if err != nil {
			return err
		}
		return use(n, player)
	})
}

func (r playerRef) find(ctx context.Context, admin *adminCommand, n *node.Node) (accounts.Record, error) {
	found, err := n.Directory.Identify(ctx, r.Player)
	switch {
	case err != nil:
		return accounts.Record{}, err
	case len(found) == 0:
		return accounts.Record{}, domain.NotFound.Refuse("not_found",
			"there is no such player: %q is nobody's id, email address or code; `admin find` takes a name", r.Player)
	case len(found) > 1:
		return accounts.Record{}, fmt.Errorf("%q stands for %d players; give an id", r.Player, len(found))
	}
	admin.entry.Target = found[0].ID.String()
	return found[0], nil
}

type adminFindCommand struct {
	Text string `arg:"" help:"The start of a name, or an id, an email address or a friend code."`
}

func (c *adminFindCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	admin.entry.Target = ""
	return admin.withNode(ctx, func(n *node.Node) error {
		page, err := n.Directory.Search(ctx, c.Text, "", 50)
		if err != nil || len(page.Items) == 0 {
			return tell(out, err, "No such player.")
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PLAYER\tSINCE\tBANNED\tNAME")
		for _, p := range page.Items {
			fmt.Fprintf(table, "%s\t%s\t%t\t%q\n", p.ID, p.CreatedAt.Format(time.RFC3339), p.Banned, p.DisplayName)
		}
		if page.NextCursor != "" {
			fmt.Fprintln(table, "There are more. Give more of the name.")
		}
		return table.Flush()
	})
}

type adminPlayerCommand struct{ playerRef }

func (c *adminPlayerCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		account, err := n.Directory.Account(ctx, player.ID)
		if err != nil {
			return err
		}
		cases, err := n.Reports.Cases(ctx, reports.CaseQuery{Accused: player.ID, WithClosed: true})
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Player   %s\nName     %q\nSince    %s\nBanned   %t\n",
			player.ID, player.DisplayName, player.CreatedAt.Format(time.RFC3339), player.Banned)
		if ban := account.Ban; ban != nil && ban.Reason != "" {
			fmt.Fprintf(out, "Reason   %q\n", ban.Reason)
		}
		if ban := account.Ban; ban != nil && ban.Until != nil {
			fmt.Fprintf(out, "Until    %s\n", ban.Until.Format(time.RFC3339))
		}
		for _, identity := range account.Identities {
			fmt.Fprintf(out, "Sign-in  %s %q\n", identity.Provider, identity.Email+identity.Subject)
		}
		fmt.Fprintln(out)
		return printCases(out, cases)
	})
}

type adminBanCommand struct {
	playerRef
	Reason        string        `env:"-" help:"One line, which the player can read."`
	For           time.Duration `env:"-" help:"How long it lasts, such as 72h (default: for good)."`
	Resign        bool          `help:"Resign their seats too, so that nobody waits for their turns to run out."`
	RemoveContent bool          `help:"Erase their name, stories, chat and decks too. No lifted ban brings those back."`
}

func (c *adminBanCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		sanction := moderation.Sanction{Resign: c.Resign, RemoveContent: c.RemoveContent}
		sanction.Reason = c.Reason
		if c.For != 0 {
			sanction.Until = new(n.Now().Add(c.For))
		}
		if err := n.Moderation.Ban(ctx, player.ID, sanction); err != nil {
			return err
		}
		admin.entry.Details = sanction.Details()
		fmt.Fprintf(out, "Banned %q.\n", player.DisplayName)
		if c.Resign {
			fmt.Fprintln(out, "Resigned their seats.")
		}
		if c.RemoveContent {
			fmt.Fprintln(out, "Erased their name, stories, chat and decks.")
		}
		return nil
	})
}

type adminUnbanCommand struct{ playerRef }

// Run takes an id as it is, since a deleted account is found by nothing else.
func (c *adminUnbanCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	lift := func(n *node.Node, player uuid.UUID) error {
		wasDeleted, err := n.Moderation.LiftBan(ctx, player)
		if wasDeleted {
			return tell(out, err, "That account is deleted. Its identities can sign in again.")
		}
		return tell(out, err, "That player is not banned.")
	}
	if id, err := uuid.Parse(c.Player); err == nil {
		return admin.withNode(ctx, func(n *node.Node) error { return lift(n, id) })
	}
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error { return lift(n, player.ID) })
}

type adminRecoverCommand struct{ playerRef }

func (c *adminRecoverCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		code, err := n.Accounts.NewRecoveryCode(ctx, player.ID)
		return tell(out, err, "%s signs in as %q, once, until %s.",
			code.Code, player.DisplayName, code.ExpiresAt.Format(time.RFC3339))
	})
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
