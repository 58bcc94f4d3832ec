// Command faultrun plays matches on a real cluster while it breaks that cluster, and then checks that no move
// was lost or doubled. It runs on loopback, from inside the repository. docs/faults.md gives the method.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Seed   uint64        `default:"1" help:"Fixes the order and length of the faults, and the kinds of match."`
	Moves  int64         `default:"20000" help:"Wind down after this many moves, once each fault has struck."`
	Tables int           `default:"32" help:"Matches under way at once."`
	Pace   time.Duration `default:"6s" help:"About how long a fault lasts, and the calm after it."`
	Calm   bool          `help:"Break nothing, and report the bytes that a move takes. Crashes would pad the tables."`
	Limit  time.Duration `default:"1h" help:"Wind down after this long, whatever was reached; 0 for never."`
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("faultrun"),
		kong.Description("Play on a cluster while breaking it, then check the history."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "faultrun:", err)
		os.Exit(1)
	}
}

func (o options) run(ctx context.Context, out io.Writer) error {
	if o.Tables < 1 || o.Pace < time.Millisecond {
		return errors.New("--tables must be 1 or more, and --pace 1ms or more")
	}
	dir, err := os.MkdirTemp("", "carteado-faults-")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Building and starting a cluster in %s\n", dir)
	if err := o.runIn(ctx, dir, out); err != nil {
		return fmt.Errorf("%w\nthe logs and the data are kept in %s", err, dir)
	}
	return os.RemoveAll(dir)
}

func (o options) runIn(ctx context.Context, dir string, out io.Writer) error {
	programs, err := build(ctx, dir)
	if err != nil {
		return err
	}
	c, err := startCluster(ctx, dir, programs)
	if err != nil {
		return err
	}
	defer c.close()
	lanes := c.allFaults()
	if o.Calm {
		lanes = nil
	}
	_, err = trial(ctx, c, o, lanes, out)
	return err
}
