package pushtest

import (
	"context"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push"
)

// AllTaken reports whether push has acknowledged every message in the stream. It compares positions, because the
// broker's count of pending messages is late: it can be zero just after a publish, and while a consumer is being made.
func AllTaken(ctx context.Context, b *bus.Bus) bool {
	stream, err := b.JetStream.Stream(ctx, bus.StreamName)
	if err != nil {
		return false
	}
	consumer, err := stream.Consumer(ctx, push.ConsumerName)
	return err == nil && consumer.CachedInfo().AckFloor.Stream >= stream.CachedInfo().State.LastSeq
}
