package bus

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/kit/wire"
)

const (
	relayBatch = 512
	// The relay pauses for each message that came with another. So a busy one makes few round trips, and a
	// quiet one adds no delay.
	pauseEach    = 500 * time.Microsecond
	longestPause = 25 * time.Millisecond
)

// Relay moves messages from the outbox to JetStream, at least once each.
type Relay struct {
	bus       *Bus
	store     *eventstore.Store
	logger    *slog.Logger
	onRefused func()
	wake      loop.Signal
	flowing   atomic.Bool
	failing   atomic.Bool // neither, before its first try
	// brokerFails says that the broker answers and takes nothing, as after its disk was full.
	brokerFails atomic.Bool
}

// NewRelay returns a relay that is not yet running. OnRefused hears of each message that is set aside.
func NewRelay(bus *Bus, store *eventstore.Store, logger *slog.Logger, onRefused func()) *Relay {
	return &Relay{bus: bus, store: store, logger: logger, onRefused: onRefused, wake: loop.NewSignal()}
}

// Wake says that this node has added to the outbox. Other nodes' leftovers are found by polling.
func (r *Relay) Wake() { r.wake.Wake() }

// Healthy reports whether messages are known to flow.
func (r *Relay) Healthy() bool { return r.flowing.Load() && r.bus.Conn.IsConnected() }

// Failing reports whether they are known not to.
func (r *Relay) Failing() bool { return r.failing.Load() || !r.bus.Conn.IsConnected() }

// BrokerFails reports whether the fault lies with the broker, and not with PostgreSQL.
func (r *Relay) BrokerFails() bool { return r.brokerFails.Load() }

// Run relays until the context ends.
func (r *Relay) Run(ctx context.Context) {
	loop.Job{Name: "relay", Every: 500 * time.Millisecond, Wake: r.wake, Once: func(ctx context.Context) error {
		err := r.runOnce(ctx)
		r.flowing.Store(err == nil)
		r.failing.Store(err != nil)
		return err
	}}.Run(ctx, r.logger)
}

func (r *Relay) runOnce(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*ackTimeout)
	defer cancel()
	if !r.Healthy() { // the broker may have come back without its data
		if _, err := r.bus.Stream(ctx); err != nil {
			r.brokerFails.Store(true)
			return err
		}
	}
	brokerFails := false
	relayed, err := r.store.Drain(ctx, relayBatch, func(messages []eventstore.Message) error {
		err := r.judge(messages, r.publish(ctx, messages))
		_, onlySome := errors.AsType[eventstore.Refused](err)
		brokerFails = err != nil && !onlySome
		return err
	})
	r.brokerFails.Store(brokerFails)
	if relayed >= relayBatch {
		r.Wake()
	} else if relayed > 1 {
		time.Sleep(min(time.Duration(relayed-1)*pauseEach, longestPause))
	}
	return err
}

// publish returns each message's failure, if any.
func (r *Relay) publish(ctx context.Context, messages []eventstore.Message) []error {
	acks := make([]jetstream.PubAckFuture, len(messages))
	failures := make([]error, len(messages))
	for i, m := range messages {
		acks[i], failures[i] = r.send(m)
	}
	for i, ack := range acks {
		if failures[i] != nil {
			continue
		}
		select {
		case <-ack.Ok():
		case failures[i] = <-ack.Err():
		case <-ctx.Done():
			failures[i] = ctx.Err()
		}
	}
	return failures
}

func (r *Relay) send(waiting eventstore.Message) (jetstream.PubAckFuture, error) {
	m, err := published(waiting)
	if err != nil {
		return nil, err
	}
	return r.bus.JetStream.PublishAsync(m.Subject, m.Body, jetstream.WithMsgID(m.ID))
}

// judge blames a message if the broker says so, or has taken another. Otherwise it blames the broker.
func (r *Relay) judge(messages []eventstore.Message, failures []error) error {
	if !slices.ContainsFunc(failures, func(err error) bool { return err == nil || isMessagesFault(err) }) {
		return failures[0]
	}
	var refused eventstore.Refused
	for i, err := range failures {
		if err == nil {
			continue
		}
		r.onRefused()
		if len(refused) == 0 {
			r.logger.Warn("NATS did not take a message, which is set aside",
				"message_id", messages[i].ID, "subject", messages[i].Subject, "error", err)
		}
		refused = append(refused, messages[i].ID)
	}
	if len(refused) == 0 {
		return nil
	}
	return refused
}

func isMessagesFault(err error) bool {
	const exceedsMaximum = 10054
	if api, ok := errors.AsType[*jetstream.APIError](err); ok {
		return api.ErrorCode == exceedsMaximum
	}
	return errors.Is(err, nats.ErrMaxPayload) || errors.Is(err, nats.ErrBadSubject) || errors.Is(err, wire.ErrMalformed)
}

// Sweep drops the messages that have waited for as long as the stream would have kept them.
func (r *Relay) Sweep(ctx context.Context) error {
	dropped, err := r.store.DropMessages(ctx, maxAge)
	if dropped > 0 {
		r.logger.Error("messages that NATS never took are dropped", "count", dropped, "after", maxAge)
	}
	return err
}
