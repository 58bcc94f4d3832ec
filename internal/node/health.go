package node

import (
	"context"
	"time"

	"github.com/carteado/carteado/domain"
)

// Health names what is not being delivered, and fails if the node cannot serve at all.
func (n *Node) Health(ctx context.Context) (degraded []string, err error) {
	if !n.working.Load() {
		return nil, domain.Unavailable.Refuse("unavailable", "this node's program has not called Run")
	}
	// These two are the whole cluster's, and show whatever the cause is.
	var messagesWait, clocksWait bool
	err = n.Pool.QueryRow(ctx, `
		SELECT (SELECT retry_at IS NOT NULL OR created_at < now() - $1::interval
		        FROM outbox ORDER BY id LIMIT 1) IS TRUE,
		       EXISTS (SELECT FROM matches WHERE wake_at < $2)`,
		lateBy, n.Now().Add(-lateBy)).Scan(&messagesWait, &clocksWait)
	if messagesWait || n.Relay.Failing() {
		degraded = append(degraded, "messages")
	}
	if !n.Push.Healthy() {
		degraded = append(degraded, "push")
	}
	if clocksWait || !n.Waker.Healthy() {
		degraded = append(degraded, "clocks")
	}
	return degraded, err
}

// lateBy is more than any hand-over between nodes takes.
const lateBy = time.Minute
