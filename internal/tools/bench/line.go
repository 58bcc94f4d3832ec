package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/carteado/carteado/internal/tools/client"
)

const answerTimeout = 15 * time.Second

// line is one connection, for one goroutine. The standard transport runs two more goroutines per connection, and on a
// small machine their cost would be taken from the server that is being measured.
type line struct {
	url    *url.URL
	server client.Server // through this line

	conn   net.Conn
	in     *bufio.Reader
	out    *bufio.Writer
	answer bytes.Buffer
}

func newLine(address string) (*line, error) {
	parsed, err := url.Parse(strings.TrimSuffix(address, "/"))
	l := &line{url: parsed}
	l.server = client.Server{URL: address, HTTP: &http.Client{Transport: l}}
	return l, err
}

// as has a player's ordinary requests go through this line.
func (l *line) as(player *client.Player) *client.Player {
	player.Server = l.server
	return player
}

// exchange is the lean way of a request, with a new key if it has a body. Its answer is valid until the next.
func (l *line) exchange(ctx context.Context, as *client.Player, method, path string, body []byte) ([]byte, error) {
	response, err := l.send(ctx, func() error {
		fmt.Fprintf(l.out, "%s %s%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n",
			method, l.url.Path, path, l.url.Host, as.AccessToken)
		if body != nil {
			fmt.Fprintf(l.out, "Idempotency-Key: %s\r\nContent-Length: %d\r\n", rand.Text(), len(body))
		}
		_, err := fmt.Fprintf(l.out, "\r\n%s", body)
		return err
	})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	l.answer.Reset()
	if _, err := l.answer.ReadFrom(response.Body); err != nil {
		l.close()
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return l.answer.Bytes(), nil
	}
	refused := client.RefusalIn(response, l.answer.Bytes())
	if refused.Code != "token_expired" {
		return nil, refused
	}
	if err := l.as(as).Refresh(ctx); err != nil {
		return nil, err
	}
	return l.exchange(ctx, as, method, path, body)
}

// RoundTrip needs the last answer to have been read to its end.
func (l *line) RoundTrip(request *http.Request) (*http.Response, error) {
	return l.send(request.Context(), func() error { return request.Write(l.out) })
}

func (l *line) send(ctx context.Context, write func() error) (response *http.Response, err error) {
	if l.conn == nil {
		if err := l.dial(ctx); err != nil {
			return nil, err
		}
	}
	err = cmp.Or(l.conn.SetDeadline(time.Now().Add(answerTimeout)), write(), l.out.Flush())
	if err == nil {
		response, err = http.ReadResponse(l.in, nil)
	}
	if err != nil {
		l.close()
	}
	return response, err
}

func (l *line) dial(ctx context.Context) (err error) {
	address := net.JoinHostPort(l.url.Hostname(), cmp.Or(l.url.Port(), l.url.Scheme))
	if l.url.Scheme == "https" {
		l.conn, err = new(tls.Dialer).DialContext(ctx, "tcp", address)
	} else {
		l.conn, err = new(net.Dialer).DialContext(ctx, "tcp", address)
	}
	l.in, l.out = bufio.NewReaderSize(l.conn, 16<<10), bufio.NewWriter(l.conn)
	return err
}

func (l *line) close() {
	if l.conn != nil {
		_ = l.conn.Close()
		l.conn = nil
	}
}
