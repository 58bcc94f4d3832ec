package cli

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/social/chat"
)

type adminChatCommand struct{ matchRef }

func (c *adminChatCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		if _, err := n.Matches.Inspect(ctx, c.Match); err != nil {
			return err
		}
		lines, err := n.Chat.All(ctx, c.Match)
		if err != nil || len(lines) == 0 {
			return tell(out, err, "No messages.")
		}
		return printChat(out, lines)
	})
}

func printChat(out io.Writer, lines []chat.Line) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "MESSAGE\tAT\tPLAYER\tTEXT")
	for _, line := range lines {
		fmt.Fprintf(table, "%d\t%s\t%s\t%q\n", line.ID, line.At.Format(time.RFC3339), line.Author, line.Text)
	}
	return table.Flush()
}

type removeMessageCommand struct {
	matchRef
	Message int `arg:"" help:"The message's id."`
}

func (c *removeMessageCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		line, err := n.Chat.Find(ctx, c.Match, c.Message)
		if err != nil {
			return err
		}
		return tell(out, n.Chat.Remove(ctx, c.Match, line.ID), "Erased the message %q.", line.Text)
	})
}
