package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/rebuild"
)

type rebuildCommand struct {
	node.Storage
	Check bool `help:"Change nothing, and exit with 1 if a row differs."`
}

func (c *rebuildCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	if !c.Check {
		return withNode(ctx, ext, c.Storage, func(n *node.Node) error { return c.rebuild(ctx, n.Rebuild, out) })
	}
	if err := c.CheckExists(); err != nil {
		return err
	}
	n, err := node.Inspect(ctx, node.Config{Storage: c.Storage, Extension: ext}, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()
	return c.rebuild(ctx, n.Rebuild, out)
}

func (c *rebuildCommand) rebuild(ctx context.Context, service *rebuild.Service, out io.Writer) error {
	var differing, broken int
	total, err := service.Run(ctx, !c.Check, func(f rebuild.Finding) {
		if f.Broken != nil {
			broken++
			fmt.Fprintf(out, "%s: cannot be replayed: %v\n", f.MatchID, f.Broken)
			return
		}
		differing++
		for _, difference := range f.Differences {
			fmt.Fprintf(out, "%s: %s\n", f.MatchID, difference)
		}
	})
	if err != nil {
		return err
	}
	verb := "rewritten"
	if c.Check {
		verb = "that differ"
	}
	fmt.Fprintf(out, "Matches replayed: %d. Rows %s: %d.\n", total-broken, verb, differing)
	switch {
	case broken > 0:
		return fmt.Errorf("%d of the logs cannot be replayed; "+
			"run the newest Carteado that wrote to this database, or restore a backup", broken)
	case c.Check && differing > 0:
		return fmt.Errorf("%d of the rows do not follow from their events; "+
			"run this without --check to rewrite them", differing)
	}
	return nil
}
