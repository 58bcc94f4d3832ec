package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/account/takeout"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/operator/audit"
)

// adminCommand's subcommands print players' texts escaped, so that none can drive the operator's terminal.
type adminCommand struct {
	node.Storage
	node.Media
	ext   extension.Set
	entry audit.Entry

	Key       adminKeyCommand       `cmd:"" help:"Manage the keys to the operator's API and console."`
	Reports   adminReportsCommand   `cmd:"" audit:"report.list" help:"List the open reports, the oldest first."`
	Report    adminReportCommand    `cmd:"" audit:"report.view" help:"Show a report with all that it is about."`
	Uphold    adminUpholdCommand    `cmd:"" audit:"report.uphold" help:"Close a report and remove its content."`
	Dismiss   adminDismissCommand   `cmd:"" audit:"report.dismiss" help:"Close a report and remove nothing."`
	Remove    adminRemoveCommand    `cmd:"" help:"Remove a story, a message, a name or a deck without a report."`
	Match     adminMatchCommand     `cmd:"" audit:"match.view" help:"Show a match, without its hidden cards."`
	Chat      adminChatCommand      `cmd:"" audit:"match.view_chat" help:"Show a match's chat."`
	GiveTime  adminGiveTimeCommand  `cmd:"" audit:"match.give_time" help:"Put off the deadlines of a match."`
	Resign    adminResignCommand    `cmd:"" audit:"match.resign_seat" help:"Resign a seat."`
	End       adminEndCommand       `cmd:"" audit:"match.end" help:"End a match with no winner."`
	Void      adminVoidCommand      `cmd:"" audit:"match.void" help:"Strike out a finished match's result."`
	Find      adminFindCommand      `cmd:"" audit:"player.search" help:"Find players."`
	Recover   adminRecoverCommand   `cmd:"" audit:"player.recover" help:"Make a transfer code for a lost account."`
	Player    adminPlayerCommand    `cmd:"" audit:"player.view" help:"Show a player and their reports."`
	Ban       adminBanCommand       `cmd:"" audit:"player.ban" help:"Shut a player out."`
	Unban     adminUnbanCommand     `cmd:"" audit:"player.unban" help:"Lift a ban."`
	Export    adminExportCommand    `cmd:"" audit:"player.export" help:"Print all of a player's data."`
	Delete    adminDeleteCommand    `cmd:"" audit:"player.delete" help:"Delete a player's account, for good."`
	RotateKey adminRotateKeyCommand `cmd:"" audit:"signing_key.rotate" help:"Sign new access tokens with a new key."`
}

// AfterApply is called by the parser, before a subcommand runs.
func (a *adminCommand) AfterApply(parsed *kong.Context, ext extension.Set) (err error) {
	a.ext = ext
	a.entry, err = entryFor(parsed.Selected())
	return err
}

// withNode is the commands' way to the services, and writes the audit log.
func (a *adminCommand) withNode(ctx context.Context, use func(*node.Node) error) error {
	config := node.Config{Storage: a.Storage, Media: a.Media, Extension: a.ext}
	return withConfiguredNode(ctx, config, audited(ctx, &a.entry, use))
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
