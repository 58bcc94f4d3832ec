package cli

import (
	"context"
	"io"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

type ratingsCommand struct {
	Rebuild rebuildRatingsCommand `cmd:"" help:"Compute all ratings and statistics anew from the finished matches. Servers may keep running."` //nolint:lll // a tag cannot wrap
}

type rebuildRatingsCommand struct {
	node.Storage
}

func (c *rebuildRatingsCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	return withNode(ctx, ext, c.Storage, func(n *node.Node) error {
		total, err := n.Ratings.Rebuild(ctx)
		return tell(out, err, "Rebuilt the ratings. Finished matches: %d.", total)
	})
}
