package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

type serveCommand struct {
	Listen      string        `default:"127.0.0.1:8080" help:"Where to serve; :8080 opens it to the network."`
	Settings    settings      `embed:""`
	LogLevel    slog.Level    `default:"info" help:"The least to log: debug, info, warn or error."`
	LogFormat   string        `default:"text" enum:"text,json" help:"The log's format: text or json."`
	ClockOffset time.Duration `hidden:"" help:"Set the clock off by this much, for the fault run."`
}

// settings are the flags that a mounted server takes too.
type settings struct {
	Node          node.Config `embed:""`
	API           api.Config  `embed:""`
	MetricsListen string      `placeholder:"ADDRESS" help:"Serve Prometheus metrics at /metrics on this address."`
	AdminListen   string      `placeholder:"ADDRESS" help:"Serve the operator's API and console here alone."`
}

const welcome = `Carteado is listening on %[1]s
  Play in a browser   %[1]s/
  Read the API        %[1]s/docs
  Sign in with curl   curl -X POST %[1]s/v1/auth/guest
  Watch a match       %[2]s demo --url %[1]s
  Run it              %[3]s/admin, with a key from %[2]s admin key create
`

func (c *serveCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	if err := c.Settings.API.Validate(); err != nil {
		return err
	}
	listener, err := listen("--listen", c.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	closeAdmin, err := c.Settings.listenForAdmin()
	if err != nil {
		return err
	}
	defer closeAdmin()
	paceCollector()
	config := c.Settings.Node
	config.Extension = ext
	if c.ClockOffset != 0 {
		config.Now = func() time.Time { return time.Now().Add(c.ClockOffset) }
	}
	n, err := node.Start(ctx, config, c.logger())
	if err != nil {
		return err
	}
	defer n.Close()
	stopMetrics, err := c.Settings.serveMetrics(n)
	if err != nil {
		return err
	}
	defer stopMetrics()
	fmt.Fprintf(out, welcome, urlOf(listener), programName(), urlOf(cmp.Or(c.Settings.API.AdminListener, listener)))
	return api.Serve(ctx, listener, n, c.Settings.API)
}

func (s *settings) listenForAdmin() (stop func(), err error) {
	if s.AdminListen == "" {
		return func() {}, nil
	}
	s.API.AdminListener, err = listen("--admin-listen", s.AdminListen)
	return func() { _ = s.API.AdminListener.Close() }, err
}

func (s *settings) serveMetrics(n *node.Node) (stop func(), err error) {
	if s.MetricsListen == "" {
		return func() {}, nil
	}
	listener, err := listen("--metrics-listen", s.MetricsListen)
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: n.Metrics.Handler(), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it ends when it is closed
	return func() { _ = server.Close() }, nil
}

func (c *serveCommand) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or pick another port with %s",
			address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%w; write %s as host:port, such as 127.0.0.1:8080", err, flag)
	}
	return listener, nil
}

func urlOf(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + address.String()
}
