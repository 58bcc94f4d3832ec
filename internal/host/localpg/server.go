// Package localpg runs a real PostgreSQL as a child process, reachable only by this user through a Unix socket.
package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/host/datadir"
)

// Database is the database that Start creates for the product.
const Database = "carteado"

const (
	superuser = "carteado"
	port      = "5432" // only names the socket: no TCP port is opened

	fastShutdown      = syscall.SIGINT
	immediateShutdown = syscall.SIGQUIT
)

// Options says where and how PostgreSQL runs.
type Options struct {
	// Dir is the data folder. Everything goes in its subfolder "postgres".
	Dir    string
	Logger *slog.Logger
	// Settings override PostgreSQL's own, such as "fsync": "off" for tests.
	Settings map[string]string
	// BinDir is the one folder to take PostgreSQL's programs from, for tests across versions.
	BinDir string

	installed func() []string                 // folders that may hold binaries; tests replace it
	download  embeddedpostgres.BinaryProvider // tests replace it
}

// Server is a PostgreSQL child. If it dies it is started again, and if this process dies it shuts down.
type Server struct {
	home      home
	log       *slog.Logger
	settings  map[string]string
	account   account
	binDir    string
	socketDir string
	cleanups  []func()

	mu    sync.Mutex
	child *child // nil after Crash and Stop
	ended bool
}

// Start creates the cluster and the product's database if they are new, and returns once PostgreSQL accepts queries.
// ctx bounds only the start.
func Start(ctx context.Context, opts Options) (*Server, error) {
	s := &Server{log: opts.Logger, settings: opts.Settings}
	if s.log == nil {
		s.log = slog.Default()
	}
	if err := s.start(ctx, opts); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, opts Options) (err error) {
	s.home, err = homeIn(opts.Dir)
	if err != nil {
		return err
	}
	s.account, err = accountFor(s.home.cluster())
	if err != nil {
		return err
	}
	release, err := datadir.Lock(string(s.home))
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, release)
	if err := s.account.checkEntry(string(s.home)); err != nil {
		return err
	}
	if err := s.findBinaries(ctx, opts); err != nil {
		return err
	}
	if err := s.createCluster(ctx); err != nil {
		return err
	}
	if err := s.createSocketDir(); err != nil {
		return err
	}
	if err := s.Restart(ctx); err != nil {
		return s.account.explainDenial(err, s.home.cluster())
	}
	return s.createDatabase(ctx)
}

func (s *Server) createDatabase(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		return fmt.Errorf("connect to the local PostgreSQL: %w", err)
	}
	defer func() { _ = conn.Close(ctx) }()
	var exists bool
	err = conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)`, Database).Scan(&exists)
	if err == nil && !exists {
		_, err = conn.Exec(ctx, "CREATE DATABASE "+Database)
	}
	if err != nil {
		return fmt.Errorf("create the database: %w", err)
	}
	return nil
}

// URL is the connection string of a database, for pgx and for PostgreSQL's own tools. It outlives a Restart.
func (s *Server) URL(database string) string {
	return socketURL(s.socketDir, cmp.Or(s.settings["port"], port), database)
}

// Binary is the path of one of PostgreSQL's programs, such as initdb, in the version that is running.
func (s *Server) Binary(name string) string { return filepath.Join(s.binDir, name) }

// Restart shuts PostgreSQL down if it is up, and starts it again.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return errors.New("the local PostgreSQL was stopped for good")
	}
	if err := s.halt(fastShutdown); err != nil {
		return err
	}
	return s.launch(ctx)
}

// Crash stops PostgreSQL at once with no checkpoint, so that Restart must recover from the write-ahead log.
func (s *Server) Crash() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.halt(immediateShutdown)
}

// Stop shuts PostgreSQL down cleanly and gives up the folder. Calling it again does nothing.
func (s *Server) Stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	err := s.halt(fastShutdown)
	for _, cleanup := range s.cleanups {
		cleanup()
	}
	s.cleanups = nil
	return err
}

func (s *Server) halt(how os.Signal) error {
	if s.child == nil {
		return nil
	}
	defer func() { s.child = nil }()
	return s.child.stop(how)
}

// Exists reports whether a PostgreSQL has ever run on the data folder dir.
func Exists(dir string) bool {
	h, err := homeIn(dir)
	if err != nil {
		return false
	}
	major, err := h.major()
	return major != 0 || err != nil // Start explains an error
}

// RunningURL is the URL of the product's database if a server is running on the data folder dir.
func RunningURL(dir string) (string, bool) {
	h, err := homeIn(dir)
	if err != nil {
		return "", false
	}
	running, ok := h.postmaster()
	if !ok {
		return "", false
	}
	return socketURL(running.socketDir, port, Database), true
}

func socketURL(socketDir, port, database string) string {
	// The folder needs no escaping: createSocketDir takes only plain paths.
	query := "host=" + socketDir + "&port=" + port + "&sslmode=disable"
	return (&url.URL{Scheme: "postgres", User: url.User(superuser), Path: "/" + database, RawQuery: query}).String()
}
