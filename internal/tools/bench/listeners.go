package bench

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/carteado/carteado/internal/tools/client"
)

// registerDevice names an app that no server has credentials for, so nothing is sent to Apple.
func registerDevice(ctx context.Context, l *line, player *client.Player) error {
	device := fmt.Appendf(nil, `{"provider":"apns","app_id":"invalid.carteado.bench","token":"%x"}`,
		sha256.Sum256(player.Player.ID[:]))
	_, err := l.exchange(ctx, player, http.MethodPut, "/v1/me/devices/bench", device)
	return err
}

// sockets is players' open WebSockets, whose messages are counted and dropped.
type sockets struct {
	mu      sync.Mutex
	conns   []*websocket.Conn
	reading sync.WaitGroup
	updates atomic.Int64
}

func (s *sockets) open(ctx context.Context, url string, player *client.Player) error {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + player.AccessToken}}}
	//nolint:bodyclose // the connection has taken it over
	conn, _, err := websocket.Dial(ctx, strings.TrimSuffix(url, "/")+"/v1/me/socket", options)
	if err != nil {
		return fmt.Errorf("open a socket: %w", err)
	}
	conn.SetReadLimit(-1)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conns = append(s.conns, conn)
	s.reading.Go(func() { s.count(context.WithoutCancel(ctx), conn) })
	return nil
}

func (s *sockets) count(ctx context.Context, conn *websocket.Conn) {
	const longestOther = 100 // a heartbeat, or the word that a match has failed
	for {
		_, message, err := conn.Reader(ctx)
		if err != nil {
			return
		}
		size, _ := io.Copy(io.Discard, message) // the next read meets the same error
		if size > longestOther {
			s.updates.Add(1)
		}
	}
}

func (s *sockets) close() {
	for _, conn := range s.conns {
		_ = conn.CloseNow()
	}
	s.reading.Wait()
}
