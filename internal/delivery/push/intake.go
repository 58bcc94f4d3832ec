package push

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/loop"
)

// ConsumerName is the durable consumer that all nodes share.
const ConsumerName = "push"

const (
	intakeSize = 1000
	// intakeWait lets messages gather, so that hundreds of moves share one read of the devices.
	intakeWait = 100 * time.Millisecond
	ackWait    = 2 * queryTimeout
)

// notice is a reason to notify one player.
type notice struct {
	kind   bus.Kind
	player uuid.UUID
	// topic is what it is about. A device is told of a topic only at a higher version than before.
	topic      uuid.UUID
	version    int
	game       string
	match      uuid.UUID // may be zero
	sender     uuid.UUID // may be zero
	seat, turn int
	wait       time.Duration // before it is sent
}

// intake moves notices from the broker to the queue.
type intake struct {
	*Service
	again    loop.Signal
	consumer jetstream.Consumer // nil after a failure, as the broker may come back without it
}

func (in *intake) runOnce(ctx context.Context) error {
	if in.consumer == nil {
		if err := in.subscribe(ctx); err != nil {
			return err
		}
	}
	messages, fetchErr := in.fetch()
	if fetchErr != nil {
		in.consumer = nil
	}
	in.again.Wake()
	return errors.Join(fetchErr, in.take(context.WithoutCancel(ctx), messages))
}

func (in *intake) subscribe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	stream, err := in.config.Bus.Stream(ctx)
	if err != nil {
		return err
	}
	// Deliveries are not capped. Only an outage of PostgreSQL brings a message back, and it must outlast that.
	in.consumer, err = stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: ConsumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: 20 * intakeSize,
	})
	if err != nil {
		return fmt.Errorf("open the consumer %s: %w", ConsumerName, err)
	}
	return nil
}

func (in *intake) fetch() (messages []jetstream.Msg, err error) {
	fetched, err := in.consumer.Fetch(intakeSize, jetstream.FetchMaxWait(intakeWait))
	if err != nil {
		return nil, err
	}
	for message := range fetched.Messages() {
		messages = append(messages, message)
	}
	return messages, fetched.Error()
}

// take acknowledges messages once their notices are in the queue. A lost acknowledgement only brings a duplicate.
func (in *intake) take(ctx context.Context, messages []jetstream.Msg) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	var notices []notice
	for _, message := range messages {
		found, err := noticesIn(message.Subject(), message.Data())
		if err != nil {
			in.config.Logger.Warn("push skips a message that it cannot read",
				"subject", message.Subject(), "error", err)
		}
		notices = append(notices, found...)
	}
	err := in.enqueue(ctx, notices)
	for _, message := range messages {
		if err == nil {
			_ = message.Ack()
		} else {
			_ = message.NakWithDelay(time.Second)
		}
	}
	return err
}

func noticesIn(subject string, body []byte) ([]notice, error) {
	switch {
	case strings.HasPrefix(subject, bus.MatchSubjects):
		return noticesOfChange(body)
	case strings.HasPrefix(subject, bus.PlayerSubjects):
		return noticesOfNews(body)
	case strings.HasPrefix(subject, bus.ChatSubjects):
		return noticesOfChat(body)
	}
	return nil, nil
}

func noticesOfChange(body []byte) ([]notice, error) {
	var c bus.Change
	if err := json.Unmarshal(body, &c); err != nil {
		return nil, err
	}
	notices := make([]notice, len(c.Notices))
	for i, n := range c.Notices {
		// One row that PostgreSQL refuses would fail its whole batch, again and again.
		if min(c.Version, n.Seat, n.Turn) < math.MinInt32 || max(c.Version, n.Seat, n.Turn) > math.MaxInt32 {
			return nil, errors.New("a number is out of range")
		}
		notices[i] = notice{
			kind: n.Kind, player: n.PlayerID, topic: c.MatchID, version: c.Version, game: c.Game,
			match: c.MatchID, seat: n.Seat, turn: n.Turn,
		}
	}
	return notices, nil
}

// noticesOfNews gives equal news one topic, so that asking again and again rings once.
func noticesOfNews(body []byte) ([]notice, error) {
	var t bus.PlayerNews
	if err := json.Unmarshal(body, &t); err != nil {
		return nil, err
	}
	if t.LeagueID != uuid.Nil {
		return []notice{noticeOfLeague(t)}, nil
	}
	topic := uuid.NewSHA1(t.From, append(t.MatchID[:], t.Kind...))
	return []notice{{
		kind: t.Kind, player: t.PlayerID, topic: topic, game: t.Game, match: t.MatchID, sender: t.From,
	}}, nil
}
