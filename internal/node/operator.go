package node

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/directory"
	"github.com/carteado/carteado/internal/operator/keys"
	"github.com/carteado/carteado/internal/operator/notice"
	"github.com/carteado/carteado/internal/operator/webhooks"
)

// openOperator opens what is the operator's, and a studio's servers'.
func (n *Node) openOperator(ctx context.Context) error {
	n.Keys = &keys.Store{Pool: n.Pool, Now: n.Now}
	n.Audit = &audit.Log{Pool: n.Pool, Now: n.Now, Days: cmp.Or(int(n.Config.AuditDays), audit.DefaultDays)}
	n.Directory = &directory.Service{
		Accounts: n.Accounts, Identities: n.Identities, Friends: n.Friends, Ratings: n.Ratings,
	}
	n.Webhooks = webhooks.New(webhooks.Config{
		Pool: n.Pool, Jobs: n.Jobs, Matches: n.Matches, Reports: n.Reports, Now: n.Now,
		OnAttempt: func(result string) { n.Metrics.Webhooks.WithLabelValues(result).Inc() },
	})
	n.onClose(n.Webhooks.Close)
	n.Notice = notice.New(n.Pool, n.Now)
	_, err := n.Notice.Read(ctx)
	return err
}

// announcer looks the service up late, since the webhooks are opened after the services that they tell of.
func (n *Node) announcer(event webhooks.Event) func(context.Context, pgx.Tx, uuid.UUID) error {
	return func(ctx context.Context, tx pgx.Tx, about uuid.UUID) error {
		return n.Webhooks.Announce(ctx, tx, event, about, n.Now())
	}
}
