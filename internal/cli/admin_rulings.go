package cli

import (
	"context"
	"io"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/play/matches"
)

type adminGiveTimeCommand struct {
	matchRef
	Time time.Duration `arg:"" help:"How much, such as 24h."`
	Seat *int          `arg:"" optional:"" help:"Whose (default: every person who is awaited)."`
}

func (c *adminGiveTimeCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	extension := matches.Extension{Seat: c.Seat, Seconds: int(c.Time / time.Second)}
	admin.entry.Note("seconds", extension.Seconds)
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Matches.AddTime(ctx, c.Match, extension, uuid.Nil, ""), "Gave %s more.", c.Time)
	})
}

type adminResignCommand struct {
	matchRef
	Seat int `arg:"" help:"The seat, from 0."`
}

func (c *adminResignCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	admin.entry.Note("seat", c.Seat)
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Matches.ResignSeat(ctx, c.Match, c.Seat), "Seat %d has resigned.", c.Seat)
	})
}

type adminEndCommand struct{ matchRef }

func (c *adminEndCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Matches.End(ctx, c.Match), "The match is over, and counts for nobody.")
	})
}

type adminVoidCommand struct{ matchRef }

func (c *adminVoidCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Matches.Void(ctx, c.Match), "The result is void. A running server counts the ratings again.")
	})
}
