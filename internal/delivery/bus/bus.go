// Package bus is the way out through NATS: the connection, the stream, its messages and the outbox's relay.
package bus

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	neturl "net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	ackTimeout = 5 * time.Second
	// The broker holds every id of this window in memory, and consumers tolerate duplicates anyway.
	duplicateWindow = 2 * ackTimeout
	maxAge          = 72 * time.Hour
	// A stream gets maxBytes, or as much of that as the broker has room for.
	maxBytes = 512 << 20
	minBytes = 1 << 20
)

// ErrAway says that there is no connection to NATS right now.
var ErrAway = errors.New("NATS is not connected")

// Bus is a connection to NATS that mends itself.
type Bus struct {
	Conn      *nats.Conn
	JetStream jetstream.JetStream
	// MaxBytes bounds the stream if this node creates it.
	MaxBytes int64
	replicas int
}

// Connect refuses a URL that is wrong, and only warns about a server that is down: moves do not need it.
func Connect(url string, replicas int, logger *slog.Logger, options ...nats.Option) (*Bus, error) {
	options = append(options, nats.Name("carteado"),
		nats.MaxReconnects(-1), nats.ReconnectWait(500*time.Millisecond),
		nats.PingInterval(5*time.Second), nats.IgnoreAuthErrorAbort(), nats.NoCallbacksAfterClientClose(),
		nats.ReconnectBufSize(-1), // a buffered publish would look like a successful one
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			logger.Warn("NATS reports an error", "error", err)
		}))
	conn, err := nats.Connect(url, options...)
	if isDown(err) {
		logger.Warn("NATS does not answer; check --nats-url, or start it. "+
			"Moves are accepted meanwhile, and published later", "error", err)
		conn, err = nats.Connect(url, append(options, nats.RetryOnFailedConnect(true))...)
	}
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w; check --nats-url (nats://host:4222), "+
			"and --nats-creds, --nats-ca or --nats-cert if it needs them", withoutURL(err))
	}
	js, err := jetstream.New(conn, jetstream.WithPublishAsyncTimeout(ackTimeout))
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("open JetStream: %w", err)
	}
	return &Bus{Conn: conn, JetStream: js, MaxBytes: maxBytes, replicas: max(replicas, 1)}, nil
}

func isDown(err error) bool {
	if dns, ok := errors.AsType[*net.DNSError](err); ok && dns.IsNotFound {
		return false
	}
	op, unreachable := errors.AsType[*net.OpError](err)
	certificateRefused := errors.Is(err, nats.ErrTLS) || unreachable && op.Op == "remote error"
	if certificateRefused {
		return unreachable && op.Timeout()
	}
	hungUp := errors.Is(err, io.EOF) // as a proxy with nothing behind it does
	return unreachable || hungUp || errors.Is(err, nats.ErrNoServers)
}

// withoutURL keeps a password out of the log: a parse error repeats the URL.
func withoutURL(err error) error {
	if parse, ok := errors.AsType[*neturl.Error](err); ok {
		return parse.Err
	}
	return err
}

// Stream returns the stream, which it creates if the broker lacks it. An operator's own limits are kept.
func (b *Bus) Stream(ctx context.Context) (jetstream.Stream, error) {
	if !b.Conn.IsConnected() {
		return nil, ErrAway
	}
	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	stream, err := b.JetStream.Stream(ctx, StreamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = b.createStream(ctx)
	}
	switch {
	case lacksRoom(err):
		return nil, fmt.Errorf("create the stream %s: %w; free some of the broker's storage", StreamName, err)
	case err != nil:
		return nil, fmt.Errorf("open the stream %s (is JetStream on?): %w", StreamName, err)
	}
	return stream, nil
}

func (b *Bus) createStream(ctx context.Context) (jetstream.Stream, error) {
	for size := max(b.MaxBytes, minBytes); ; size /= 2 {
		stream, err := b.JetStream.CreateStream(ctx, jetstream.StreamConfig{
			Name: StreamName, Subjects: []string{AllSubjects}, Storage: jetstream.FileStorage, Replicas: b.replicas,
			MaxAge: maxAge, MaxBytes: size, Duplicates: duplicateWindow,
		})
		if !lacksRoom(err) || size/2 < minBytes {
			return stream, err
		}
	}
}

func lacksRoom(err error) bool {
	const insufficientStorage, overAccountsMaximum = 10047, 10122
	api, ok := errors.AsType[*jetstream.APIError](err)
	if !ok {
		return false
	}
	// A cluster says it in words, among its reasons for finding no server.
	return api.ErrorCode == insufficientStorage || api.ErrorCode == overAccountsMaximum ||
		strings.Contains(api.Description, "insufficient storage")
}
