// Package cli is the subcommands of carteado: their flags, and what they print.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/carteado/carteado/internal/node/extension"
)

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Run the server. It needs nothing set up."`
	Demo    demoCommand    `cmd:"" help:"Play a whole match over REST, then replay it."`
	Verify  verifyCommand  `cmd:"" help:"Check a replay offline."`
	Bench   benchCommand   `cmd:"" help:"Measure a server by playing real matches on it."`
	Decks   decksCommand   `cmd:"" help:"Manage the decks that every player can use."`
	Locales localesCommand `cmd:"" help:"Start and check a translation."`
	Admin   adminCommand   `cmd:"" help:"Operate: keys, reports, content, bans and matches."`
	Ratings ratingsCommand `cmd:"" help:"Manage the ratings."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a file. Servers may keep running."`
	Restore restoreCommand `cmd:"" help:"Fill a new data folder or an empty database from a backup."`
	Rebuild rebuildCommand `cmd:"" help:"Rebuild the matches' rows from their events, and report any difference."`
	Health  healthCommand  `cmd:"" help:"Exit with 0 if a server is ready, for a container's health check."`
}

// Main runs the subcommand that the process was given, and exits if that fails.
func Main(ext extension.Set) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := runWith(ctx, ext, os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", programName(), err)
		os.Exit(1)
	}
}

func programName() string { return filepath.Base(os.Args[0]) }

// newParser gives each command's Run method the context, the output and the extension.
func newParser(ctx context.Context, ext extension.Set, out io.Writer) (*kong.Kong, error) {
	return kong.New(&commands{}, kong.Name(programName()), kong.DefaultEnvars("CARTEADO"),
		kong.Description("A backend for card games that are played turn by turn."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}), kong.Writers(out, os.Stderr),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)), kong.Bind(ext))
}

func runWith(ctx context.Context, ext extension.Set, args []string, out io.Writer) error {
	if err := ext.Check(); err != nil {
		return err
	}
	parser, err := newParser(ctx, ext, out)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see --help)", err)
	}
	return command.Run()
}
