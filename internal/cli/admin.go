package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

// adminCommand's subcommands print players' texts escaped, so that none can drive the operator's terminal.
type adminCommand struct {
	node.Storage
	node.Media
	ext extension.Set

	Reports   adminReportsCommand   `cmd:"" help:"List the open reports, the oldest first."`
	Report    adminReportCommand    `cmd:"" help:"Show a report with all that it is about."`
	Uphold    adminUpholdCommand    `cmd:"" help:"Remove what a report is about, and close it."`
	Dismiss   adminDismissCommand   `cmd:"" help:"Close a report and remove nothing."`
	Remove    adminRemoveCommand    `cmd:"" help:"Remove a story, a message, a name or a deck without a report."`
	Match     adminMatchCommand     `cmd:"" help:"Show a match: its seats, moves and stories, and no hidden card."`
	Chat      adminChatCommand      `cmd:"" help:"Show a match's chat."`
	Player    adminPlayerCommand    `cmd:"" help:"Show a player, with the reports about them."`
	Ban       adminBanCommand       `cmd:"" help:"Shut a player out."`
	Unban     adminUnbanCommand     `cmd:"" help:"Lift a ban."`
	Export    adminExportCommand    `cmd:"" help:"Write all of a player's data to standard output."`
	Delete    adminDeleteCommand    `cmd:"" help:"Delete a player's account, for good."`
	RotateKey adminRotateKeyCommand `cmd:"" help:"Sign new access tokens with a new key. Nobody is signed out."`
}

// AfterApply is called by the parser, before a subcommand runs.
func (a *adminCommand) AfterApply(ext extension.Set) error {
	a.ext = ext
	return nil
}

func (a *adminCommand) withNode(ctx context.Context, use func(*node.Node) error) error {
	return withConfiguredNode(ctx, node.Config{Storage: a.Storage, Media: a.Media, Extension: a.ext}, use)
}

type adminRotateKeyCommand struct{}

func (*adminRotateKeyCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		id, err := n.Accounts.RotateKey(ctx)
		return tell(out, err, "Added key %d. Every node will sign with it in a few seconds.", id)
	})
}

// tell prints a line about what was done, or hands on the error that came instead.
func tell(out io.Writer, err error, format string, args ...any) error {
	if err == nil {
		fmt.Fprintf(out, format+"\n", args...)
	}
	return err
}

func printJSON(out io.Writer, value any) error {
	return json.MarshalEncode(takeout.NewEncoder(out), value, json.Deterministic(true))
}
