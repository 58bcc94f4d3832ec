package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/carteado/carteado/internal/host/backup"
	"github.com/carteado/carteado/internal/node"
)

type backupCommand struct {
	node.Storage
	File string `arg:"" help:"The new file, or - for standard output."`
}

func (c *backupCommand) Run(ctx context.Context, out io.Writer) error {
	if err := c.CheckExists(); err != nil {
		return err
	}
	n, err := node.Reach(ctx, c.Storage, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()
	if c.File == "-" {
		return backup.Dump(ctx, n.Pool, out)
	}
	if err := backup.DumpToFile(ctx, n.Pool, c.File); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s. It holds the signing keys and every hidden card, so keep it private.\n", c.File)
	return nil
}

type restoreCommand struct {
	node.Storage
	File string `arg:"" help:"A file from the backup command, or - for standard input."`
}

func (c *restoreCommand) Run(ctx context.Context, out io.Writer) (err error) {
	file := os.Stdin
	if c.File != "-" {
		file, err = os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
	}
	dump, err := backup.Open(file)
	if err != nil {
		return fmt.Errorf("%s cannot be restored: %w", c.File, err)
	}
	defer dump.Close()
	n, err := node.Reach(ctx, c.Storage, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()
	if err := dump.Restore(ctx, n.Pool, n.Logger); err != nil {
		return err
	}
	fmt.Fprintln(out, "Restored. Run `carteado serve` with the same --data-dir or --database-url.")
	return nil
}
