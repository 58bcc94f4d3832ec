package bench

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"
)

const answerTimeout = 15 * time.Second

// line is an HTTP transport of one connection, for one goroutine. The standard one runs two more goroutines
// per connection, and on a small machine their cost would be taken from the server that is being measured.
type line struct {
	conn net.Conn
	*bufio.ReadWriter
}

// RoundTrip needs the last answer to have been read to its end.
func (l *line) RoundTrip(request *http.Request) (response *http.Response, err error) {
	if l.conn == nil {
		if err := l.dial(request); err != nil {
			return nil, err
		}
	}
	err = errors.Join(l.conn.SetDeadline(time.Now().Add(answerTimeout)), request.Write(l.Writer), l.Flush())
	if err == nil {
		response, err = http.ReadResponse(l.Reader, request)
	}
	if err != nil {
		l.close()
	}
	return response, err
}

func (l *line) dial(request *http.Request) (err error) {
	ctx, url := request.Context(), request.URL
	address := net.JoinHostPort(url.Hostname(), cmp.Or(url.Port(), url.Scheme))
	if url.Scheme == "https" {
		l.conn, err = new(tls.Dialer).DialContext(ctx, "tcp", address)
	} else {
		l.conn, err = new(net.Dialer).DialContext(ctx, "tcp", address)
	}
	l.ReadWriter = bufio.NewReadWriter(bufio.NewReader(l.conn), bufio.NewWriter(l.conn))
	return err
}

func (l *line) close() {
	if l.conn != nil {
		_ = l.conn.Close()
		l.conn = nil
	}
}
