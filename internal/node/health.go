package node

import "context"

// Health says "ok" or "degraded", or fails if the node cannot serve.
func (n *Node) Health(ctx context.Context) (string, error) {
	if !n.Bus.Conn.IsConnected() {
		return "degraded", n.Pool.Ping(ctx)
	}
	return "ok", n.Pool.Ping(ctx)
}
