package node

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/operator/webhooks"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/ratings"
)

// afterFinishTimeout is short, since the hook shares its workers with the erasure of accounts.
const afterFinishTimeout = 10 * time.Second

// afterFinishArgs names only the match, so that an account that is deleted meanwhile is not handed out.
type afterFinishArgs struct {
	jobs.LowPriority
	MatchID uuid.UUID `json:"match_id"`
}

func (afterFinishArgs) Kind() string { return "after_finish" }

// finished runs in the transaction of a match's last move.
func (n *Node) finished(ctx context.Context, tx pgx.Tx, match uuid.UUID, at time.Time) error {
	if err := ratings.Await(ctx, tx, match, at); err != nil {
		return err
	}
	if err := n.Webhooks.Announce(ctx, tx, webhooks.MatchFinished, match, at); err != nil {
		return err
	}
	if n.Config.Extension.AfterFinish == nil {
		return nil
	}
	return n.Jobs.Add(ctx, tx, afterFinishArgs{MatchID: match}, time.Time{})
}

// voided runs in the transaction that strikes a result out.
func (n *Node) voided(ctx context.Context, tx pgx.Tx, v matches.Voiding) error {
	if err := n.Webhooks.Announce(ctx, tx, webhooks.MatchVoided, v.Match, v.At); err != nil {
		return err
	}
	if err := ratings.AwaitVoid(ctx, tx, v.Match); err != nil || v.League == uuid.Nil {
		return err
	}
	return n.Leagues.VoidFixture(ctx, tx, v.League, v.Match, v.At)
}

// fixtureEnded looks the service up late, since the leagues are opened after the matches that they use.
func (n *Node) fixtureEnded(ctx context.Context, tx pgx.Tx, league uuid.UUID) error {
	return n.Leagues.AdvanceLater(ctx, tx, league)
}

func (n *Node) deliverFinish(ctx context.Context, args afterFinishArgs) error {
	reading, err := n.Matches.Inspect(ctx, args.MatchID)
	if err != nil {
		return err
	}
	report, err := reading.Report()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, afterFinishTimeout)
	defer cancel()
	return n.Config.Extension.AfterFinish(ctx, report)
}
