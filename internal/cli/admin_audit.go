package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/operator/audit"
)

// entryFor makes a command's entry in the audit log: the action is its audit tag, and the target its first argument.
func entryFor(command *kong.Node) (audit.Entry, error) {
	entry := audit.Entry{Key: audit.CommandLine, Action: command.Tag.Get("audit")}
	if entry.Action == "" {
		return entry, fmt.Errorf("the command %s has no audit tag", command.Path())
	}
	if len(command.Positional) > 0 {
		entry.Target = fmt.Sprint(command.Positional[0].Target.Interface())
	}
	return entry, nil
}

// audited puts some work in the audit log, as the API's guard does.
func audited(ctx context.Context, entry *audit.Entry, work func(*node.Node) error) func(*node.Node) error {
	if entry.Action == audit.None {
		return work
	}
	return func(n *node.Node) error {
		if err := n.Audit.Begin(ctx, entry); err != nil {
			return err
		}
		err := work(n)
		outcome := audit.OK
		if err != nil {
			outcome = cmp.Or(domain.CodeOf(err), "failed")
		}
		return errors.Join(err, n.Audit.End(ctx, entry, outcome))
	}
}
