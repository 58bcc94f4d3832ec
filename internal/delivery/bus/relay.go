package bus

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	relayBatch = 512
	// The relay pauses for each message that came with another. So a busy one makes few round trips, and a
	// quiet one adds no delay.
	pauseEach    = 500 * time.Microsecond
	longestPause = 10 * time.Millisecond
)

// Relay moves messages from the outbox to JetStream, at least once each.
type Relay struct {
	bus     *Bus
	store   *eventstore.Store
	wake    loop.Signal
	healthy atomic.Bool
}

// NewRelay returns a relay that is not yet running.
func NewRelay(bus *Bus, store *eventstore.Store) *Relay {
	return &Relay{bus: bus, store: store, wake: loop.NewSignal()}
}

// Wake says that this node has added to the outbox. Other nodes' leftovers are found by polling.
func (r *Relay) Wake() { r.wake.Wake() }

// Healthy reports whether messages are flowing.
func (r *Relay) Healthy() bool { return r.healthy.Load() && r.bus.Conn.IsConnected() }

// Run relays until the context ends.
func (r *Relay) Run(ctx context.Context, logger *slog.Logger) {
	loop.Job{Name: "relay", Every: 500 * time.Millisecond, Wake: r.wake, Once: func(ctx context.Context) error {
		err := r.runOnce(ctx)
		r.healthy.Store(err == nil)
		return err
	}}.Run(ctx, logger)
}

func (r *Relay) runOnce(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*ackTimeout)
	defer cancel()
	if !r.Healthy() { // the broker may have come back without its data
		if _, err := r.bus.Stream(ctx); err != nil {
			return err
		}
	}
	relayed, err := r.store.Drain(ctx, relayBatch, func(messages []eventstore.Message) error { return r.publish(ctx, messages) })
	if relayed == relayBatch {
		r.Wake()
	} else if relayed > 1 {
		time.Sleep(min(time.Duration(relayed-1)*pauseEach, longestPause))
	}
	return err
}

func (r *Relay) publish(ctx context.Context, messages []eventstore.Message) error {
	acks := make([]jetstream.PubAckFuture, len(messages))
	for i, m := range messages {
		var err error
		if acks[i], err = r.bus.JetStream.PublishAsync(m.Subject, m.Body, jetstream.WithMsgID(m.ID)); err != nil {
			return err
		}
	}
	for _, ack := range acks {
		select {
		case <-ack.Ok():
		case err := <-ack.Err():
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
