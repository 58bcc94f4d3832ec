// Package apitest runs real servers on real PostgreSQL and NATS for tests, and checks every answer against
// the API's description. A package that uses it calls testenv.Main from its TestMain.
package apitest

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/oldrows"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// Config is a test server's settings, for an Option to change.
type Config struct {
	Node   node.Config
	API    api.Config
	Logger *slog.Logger
}

// Option changes a server's settings.
type Option func(*Config)

// Server is one node with its HTTP side.
type Server struct {
	*node.Node
	URL  string
	NATS *localnats.Server
	// Stop shuts the server down as a signal does. The test's end calls it too.
	Stop func()

	t      testing.TB
	config Config
	ahead  *atomic.Int64
}

// New starts a server on a new database and broker, without rate limits.
func New(t testing.TB, options ...Option) *Server {
	t.Helper()
	first := &Server{t: t, NATS: testenv.NATS(t), ahead: new(atomic.Int64)}
	first.config = Config{API: api.Config{NoRateLimit: true}, Logger: testenv.Logger(t)}
	first.config.Node = node.Config{
		Storage: node.Storage{DatabaseURL: testenv.MigratedURL(t)},
		NATS:    node.NATS{NATSURL: first.NATS.URL()},
		CacheMB: 32,
		Now:     func() time.Time { return time.Now().Add(time.Duration(first.ahead.Load())) },
	}
	return first.Another(options...)
}

// At returns a server that runs elsewhere, such as in another process. It serves only to make clients.
func At(t testing.TB, url string) *Server {
	t.Cleanup(httpClient.CloseIdleConnections)
	return &Server{t: t, URL: url}
}

// Another starts a server with the same settings, database, broker and clock: a second node, or a restart.
func (s *Server) Another(options ...Option) *Server {
	t := s.t
	t.Helper()
	next := &Server{t: t, NATS: s.NATS, config: s.config, ahead: s.ahead}
	for _, option := range options {
		option(&next.config)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	next.URL = "http://" + listener.Addr().String()
	next.Node, err = node.Start(context.Background(), next.config.Node, next.config.Logger)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- api.Serve(ctx, listener, next.Node, next.config.API) }()
	next.Stop = sync.OnceFunc(func() {
		httpClient.CloseIdleConnections() // a shutdown waits for connections that never sent a request
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
		next.Close()
	})
	t.Cleanup(next.Stop)
	return next
}

// Advance moves every node's clock forward, and has this one look for chores.
func (s *Server) Advance(d time.Duration) {
	s.ahead.Add(int64(d))
	s.Waker.Wake()
}

// AwaitJobs moves the clock on, and waits until every job of a kind has succeeded.
func (s *Server) AwaitJobs(kind string, after time.Duration) {
	s.t.Helper()
	s.Advance(after)
	testenv.Eventually(s.t, "every job "+kind+" is done", func() bool {
		return s.Count(`SELECT count(*) FROM river_job WHERE kind = $1 AND state <> 'completed'`, kind) == 0
	})
}

// Count runs a query that gives one number.
func (s *Server) Count(sql string, args ...any) (count int) {
	s.t.Helper()
	if err := s.Pool.QueryRow(context.Background(), sql, args...).Scan(&count); err != nil {
		s.t.Fatal(err)
	}
	return count
}

// Exec runs a statement.
func (s *Server) Exec(sql string, args ...any) {
	s.t.Helper()
	if _, err := s.Pool.Exec(context.Background(), sql, args...); err != nil {
		s.t.Fatal(err)
	}
}

// Unpack stores matches as release 1 did, in the table old_events and without a snapshot.
func (s *Server) Unpack(matches ...uuid.UUID) {
	s.t.Helper()
	for _, id := range matches {
		oldrows.Unpack(s.t, s.Pool, id)
	}
}

// CountEvents counts the stored events of all matches whose type, data or command holds a text.
func (s *Server) CountEvents(text string) (count int) {
	s.t.Helper()
	rows, _ := s.Pool.Query(context.Background(), `SELECT id FROM matches`)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		err = errors.Join(err, s.Store.ReadAll(context.Background(), id, func(e eventstore.Event) error {
			if strings.Contains(e.Type+string(e.Data)+string(e.Command), text) {
				count++
			}
			return nil
		}))
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return count
}
