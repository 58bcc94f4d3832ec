// Package localnats runs a NATS server with JetStream inside this process.
package localnats

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const startTimeout = time.Minute

// Options says where the server keeps its streams and who may reach it.
type Options struct {
	// Dir is the data folder. Streams go in its subfolder "nats".
	Dir string
	// Listen is a host:port for other processes, which need no password; port 0 picks a free one. Empty opens no port.
	Listen string
	Logger *slog.Logger
}

// Server is an in-process NATS server.
type Server struct {
	store string
	log   *slog.Logger

	mu      sync.Mutex
	listen  string
	running *server.Server // nil while stopped
}

// Start returns once the server accepts clients.
func Start(opts Options) (*Server, error) {
	s := &Server{store: filepath.Join(opts.Dir, "nats"), listen: opts.Listen, log: opts.Logger}
	if s.log == nil {
		s.log = slog.Default()
	}
	if err := os.MkdirAll(s.store, 0o700); err != nil {
		return nil, fmt.Errorf("NATS cannot use the data folder (%w): choose another with --data-dir", err)
	}
	if err := s.Restart(); err != nil {
		return nil, err
	}
	return s, nil
}

// Restart stops the server if it is up, and starts it on the same port with the same streams.
func (s *Server) Restart() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.halt()
	opts, err := s.options()
	if err != nil {
		return fmt.Errorf("NATS cannot listen on %q (%w): give a host and a port, such as 127.0.0.1:4222",
			s.listen, err)
	}
	next, err := server.NewServer(opts)
	if err != nil {
		return fmt.Errorf("start NATS: %w", err)
	}
	log := &logger{log: s.log, fatal: make(chan error, 1)}
	next.SetLogger(log, false, false)
	next.Start()
	if err := awaitReady(next, log.fatal); err != nil {
		next.Shutdown()
		return fmt.Errorf("NATS did not start: %w", err)
	}
	if s.listen != "" {
		s.listen = next.Addr().String()
	}
	s.running = next
	return nil
}

func (s *Server) options() (*server.Options, error) {
	opts := &server.Options{
		ServerName: "carteado", JetStream: true, StoreDir: s.store, NoSigs: true, DontListen: s.listen == "",
		// By default it goes by the free space, and leaves a stream out at a start on a disk that has since filled.
		JetStreamMaxStore: 1 << 50, JetStreamMaxMemory: -1,
	}
	if opts.DontListen {
		return opts, nil
	}
	host, port, err := net.SplitHostPort(s.listen)
	if err != nil {
		return nil, err
	}
	number, err := strconv.ParseUint(port, 10, 16)
	opts.Host, opts.Port = host, int(number)
	if number == 0 {
		opts.Port = server.RANDOM_PORT
	}
	return opts, err
}

func awaitReady(s *server.Server, fatal <-chan error) error {
	for deadline := time.Now().Add(startTimeout); time.Now().Before(deadline); {
		select {
		case err := <-fatal:
			return err
		default:
		}
		if s.ReadyForConnections(50 * time.Millisecond) {
			return nil
		}
	}
	return fmt.Errorf("not ready after %s", startTimeout)
}

// Stop shuts the server down and waits until its streams are on disk. Calling it again does nothing.
func (s *Server) Stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.halt()
}

func (s *Server) halt() {
	if s.running != nil {
		s.running.Shutdown()
		s.running.WaitForShutdown()
		s.running = nil
	}
}

// Room is how much a stream may take: an eighth of the disk, which PostgreSQL needs more.
func (s *Server) Room() int64 { return diskSize(s.store) / 8 }

// URL is where other processes connect, or "" if no port is open.
func (s *Server) URL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listen == "" {
		return ""
	}
	return "nats://" + s.listen
}

// ClientOption makes nats.Connect reach this server without a socket, whatever URL it is given, also after a Restart.
func (s *Server) ClientOption() nats.Option { return nats.InProcessServer(s) }

// InProcessConn implements nats.InProcessConnProvider.
func (s *Server) InProcessConn() (net.Conn, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running == nil {
		return nil, errors.New("the local NATS server is stopped")
	}
	return s.running.InProcessConn()
}
