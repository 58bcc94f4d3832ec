package client

import (
	"context"

	"github.com/google/uuid"
)

// lines has, for each match whose moves are being sent, the turn that was taken last.
type lines map[uuid.UUID]*turn

// turn is one caller's place among those who send a match's moves. They go in the order that they stored them.
type turn struct {
	match  uuid.UUID
	before *turn
	over   chan struct{}
}

func (l lines) join(match uuid.UUID) *turn {
	l[match] = &turn{match: match, before: l[match], over: make(chan struct{})}
	return l[match]
}

// inTurn sends once those before it have. A caller whose context ends returns at once, and holds its place.
func (c *Client) inTurn(ctx context.Context, t *turn, send func() error) error {
	if t.before != nil {
		select {
		case <-t.before.over:
		case <-ctx.Done():
			go func() {
				<-t.before.over
				c.leave(t)
			}()
			return ctx.Err()
		}
	}
	defer c.leave(t)
	return send()
}

func (c *Client) leave(t *turn) {
	c.storing.Lock()
	defer c.storing.Unlock()
	if c.lines[t.match] == t {
		delete(c.lines, t.match)
	}
	t.before = nil
	close(t.over)
}
