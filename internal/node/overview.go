package node

import (
	"context"
	"time"

	"github.com/carteado/carteado/internal/operator/overview"
	"github.com/carteado/carteado/internal/play/matches"
)

// lastFlushTimeout keeps a database that is down from holding up a shutdown.
const lastFlushTimeout = time.Second

func (n *Node) openOverview() {
	n.Overview = overview.New(n.Pool, n.Now)
	n.onClose(func() {
		ctx, cancel := context.WithTimeout(context.Background(), lastFlushTimeout)
		defer cancel()
		if err := n.Overview.Flush(ctx); err != nil {
			n.Logger.Warn("the last few seconds are missing from the overview", "error", err)
		}
	})
}

func (n *Node) played(p matches.Progress) {
	n.Overview.Add(overview.Play{
		MatchesStarted: p.Started, MatchesFinished: p.Finished, Moves: p.Moves, BotMoves: p.BotMoves,
	})
}

func (n *Node) seated(players int, waited time.Duration) {
	n.Overview.Add(overview.Play{QueueSeated: players, QueueWait: waited})
}
