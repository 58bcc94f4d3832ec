package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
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

	conn net.Conn
	in   *bufio.Reader
	out  *bufio.Writer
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
	err := l.send(ctx, func() error {
		l.write(method, " ", l.url.Path, path, " HTTP/1.1\r\nHost: ", l.url.Host,
			"\r\nAuthorization: Bearer ", as.AccessToken)
		if body != nil {
			l.write("\r\nIdempotency-Key: ", rand.Text(), "\r\nContent-Length: ", strconv.Itoa(len(body)))
		}
		l.write("\r\n\r\n", string(body))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if answer := l.takeSuccess(); answer != nil {
		return answer, nil
	}
	response, err := l.receive()
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		l.close()
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return answer, nil
	}
	refused := client.RefusalIn(response, answer)
	if refused.Code != "token_expired" {
		return nil, refused
	}
	if err := l.as(as).Refresh(ctx); err != nil {
		return nil, err
	}
	return l.exchange(ctx, as, method, path, body)
}

// write leaves its error for the flush.
func (l *line) write(texts ...string) {
	for _, text := range texts {
		_, _ = l.out.WriteString(text)
	}
}

// takeSuccess returns the body of a 200 that has arrived whole, without parsing its headers. It leaves all else.
func (l *line) takeSuccess() []byte {
	arrived, _ := l.in.Peek(l.in.Buffered())
	head, body, _ := bytes.Cut(arrived, []byte("\r\n\r\n"))
	whole := len(body) > 0 && len(body) == leadingNumber(after(head, "\r\nContent-Length: "))
	if !whole || !bytes.HasPrefix(head, []byte("HTTP/1.1 200 ")) {
		return nil
	}
	_, _ = l.in.Discard(len(arrived))
	return body
}

// RoundTrip needs the last answer to have been read to its end.
func (l *line) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := l.send(request.Context(), func() error { return request.Write(l.out) }); err != nil {
		return nil, err
	}
	return l.receive()
}

// send writes a request, and waits for its answer to begin.
func (l *line) send(ctx context.Context, write func() error) error {
	if l.conn == nil {
		if err := l.dial(ctx); err != nil {
			return err
		}
	}
	err := cmp.Or(l.conn.SetDeadline(time.Now().Add(answerTimeout)), write(), l.out.Flush())
	if err == nil {
		_, err = l.in.Peek(1)
	}
	if err != nil {
		l.close()
	}
	return err
}

func (l *line) receive() (*http.Response, error) {
	response, err := http.ReadResponse(l.in, nil)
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
