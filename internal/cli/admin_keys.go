package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"

	"github.com/carteado/carteado/internal/node"
)

type adminKeyCommand struct {
	Create keyCreateCommand `cmd:"" audit:"key.create" help:"Make a key, and print it, this once."`
	List   keyListCommand   `cmd:"" audit:"none" help:"List the keys."`
	Revoke keyRevokeCommand `cmd:"" audit:"key.revoke" help:"End a key, on every node at once."`
}

// keyCreateCommand takes no variables: CARTEADO_NAME is the product's name.
type keyCreateCommand struct {
	Name string `required:"" env:"-" help:"Who or what holds it. The audit log shows this."`
	Role string `required:"" env:"-" enum:"admin,moderator,service" help:"What it may do: ${enum}."`
}

// Run works before a server's first start too.
func (c *keyCreateCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	admin.entry.Target = c.Name
	admin.entry.Note("role", c.Role)
	return withNewOrOldNode(ctx, admin.ext, admin.Storage, audited(ctx, &admin.entry, func(n *node.Node) error {
		issued, err := n.Keys.Create(ctx, c.Name, c.Role)
		if err != nil {
			return err
		}
		fmt.Fprintln(out, issued.Secret)
		fmt.Fprintln(os.Stderr, "Keep this key, since it is not shown again. It opens /admin and /v1/admin.")
		return nil
	}))
}

type keyListCommand struct{}

func (*keyListCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		all, err := n.Keys.List(ctx)
		if err != nil || len(all) == 0 {
			return tell(out, err, "No keys, so the operator's API is closed.")
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "NAME\tROLE\tCREATED\tUSED")
		for _, key := range all {
			used := "never"
			if key.UsedAt != nil {
				used = key.UsedAt.Format(time.RFC3339)
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", key.Name, key.Role, key.CreatedAt.Format(time.RFC3339), used)
		}
		return table.Flush()
	})
}

type keyRevokeCommand struct {
	Name string `arg:"" help:"The key's name."`
}

func (c *keyRevokeCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Keys.Revoke(ctx, c.Name), "Revoked the key %q.", c.Name)
	})
}
