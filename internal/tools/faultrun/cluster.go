package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/host/datadir"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/faultproxy"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/tools/client"
)

// size is the number of nodes, and of brokers.
const size = 3

type programs struct{ carteado, nats string }

func build(ctx context.Context, dir string) (p programs, err error) {
	p.carteado, err = subprocess.Build(ctx, dir, subprocess.Carteado)
	if err == nil {
		p.nats, err = subprocess.Build(ctx, dir, subprocess.NATS)
	}
	return p, err
}

// cluster is three nodes on one PostgreSQL and three brokers, each a process of its own.
type cluster struct {
	dir        string
	programs   programs
	postgres   *localpg.Server
	brokers    []*service
	nodes      []*node
	walAtStart string // where the write-ahead log stood before play
	closers    []func()
}

// service is a program that can be started again where it was.
type service struct {
	*subprocess.Process
	name, url string
	command   []string
	log       string
	ready     func(context.Context) error
}

// node is a Carteado whose every connection goes through a proxy.
type node struct {
	*service
	fromClients, toPostgres *faultproxy.Proxy
	toBrokers               []*faultproxy.Proxy
}

// start keeps trying, as a service manager does: a node refuses to start while PostgreSQL is away.
func (s *service) start(ctx context.Context) error {
	err := insist(ctx, func(ctx context.Context) (err error) {
		process, err := subprocess.Start(subprocess.Command(s.command[0], s.command[1:]...), s.log)
		if err != nil {
			return err
		}
		s.Process = process
		return s.Await(ctx, func() error { return s.ready(ctx) })
	})
	if err != nil {
		return fmt.Errorf("start %s: %w", s.name, err)
	}
	return nil
}

func startCluster(ctx context.Context, dir string, p programs, nodeFlags ...string) (*cluster, error) {
	c := &cluster{dir: dir, programs: p}
	err := c.startPostgres(ctx)
	if err == nil {
		err = c.startBrokers(ctx)
	}
	for err == nil && len(c.nodes) < size {
		err = c.startNode(ctx, nodeFlags)
	}
	if err == nil {
		err = errors.Join(c.awaitStream(ctx), c.noteWAL(ctx))
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *cluster) close() {
	for _, closer := range slices.Backward(c.closers) {
		closer()
	}
}

func (c *cluster) startPostgres(ctx context.Context) error {
	release, err := datadir.Lock(c.dir)
	if err != nil {
		return err
	}
	c.closers = append(c.closers, release)
	c.postgres, err = localpg.Start(ctx, localpg.Options{Dir: c.dir, Logger: slog.Default()})
	if err == nil {
		c.closers = append(c.closers, func() { _ = c.postgres.Stop() })
	}
	return err
}

func (c *cluster) noteWAL(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, c.databaseURL())
	if err != nil {
		return err
	}
	return errors.Join(conn.QueryRow(ctx, `SELECT pg_current_wal_lsn()::text`).Scan(&c.walAtStart), conn.Close(ctx))
}

func (c *cluster) databaseURL() string { return c.postgres.URL(localpg.Database) }

func (c *cluster) startBrokers(ctx context.Context) error {
	var routes []string
	for range size {
		address, err := subprocess.FreeAddress()
		if err != nil {
			return err
		}
		routes = append(routes, "nats://"+address)
	}
	for i, route := range routes {
		address, err := subprocess.FreeAddress()
		if err != nil {
			return err
		}
		host, port, _ := net.SplitHostPort(address)
		name := fmt.Sprintf("broker%d", i+1)
		broker := &service{name: name, url: "nats://" + address, command: []string{
			c.programs.nats, "--name", name, "--addr", host, "--port", port,
			"--jetstream", "--store_dir", filepath.Join(c.dir, name),
			"--cluster_name", "faults", "--cluster", route, "--routes", strings.Join(routes, ","),
			"--no_advertise", // or the nodes would learn the way around their proxies
		}}
		broker.ready = func(context.Context) error {
			conn, err := nats.Connect(broker.url)
			if err == nil {
				conn.Close()
			}
			return err
		}
		c.brokers = append(c.brokers, broker)
		if err := c.launch(ctx, broker); err != nil {
			return err
		}
	}
	return nil
}

func (c *cluster) startNode(ctx context.Context, flags []string) error {
	address, err := subprocess.FreeAddress()
	if err != nil {
		return err
	}
	n := &node{service: &service{name: fmt.Sprintf("node%d", len(c.nodes)+1), url: "http://" + address}}
	n.ready = func(ctx context.Context) error { return client.CheckReady(ctx, n.url) }
	proxy := func(target string) *faultproxy.Proxy {
		p, failure := faultproxy.Start(target)
		err = errors.Join(err, failure)
		if failure == nil {
			c.closers = append(c.closers, p.Close)
		}
		return p
	}
	n.fromClients, n.toPostgres = proxy(n.url), proxy(c.databaseURL())
	for _, broker := range c.brokers {
		n.toBrokers = append(n.toBrokers, proxy(broker.url))
	}
	if err != nil {
		return err
	}
	var brokers []string
	for _, p := range n.toBrokers {
		brokers = append(brokers, p.URL())
	}
	n.command = append([]string{
		c.programs.carteado, "serve", "--listen", address, "--data-dir", filepath.Join(c.dir, n.name),
		"--no-rate-limit", "--log-level", "warn",
		"--database-url", n.toPostgres.URL(), "--nats-url", strings.Join(brokers, ","),
		"--nats-replicas", fmt.Sprint(size),
	}, flags...)
	c.nodes = append(c.nodes, n)
	return c.launch(ctx, n.service)
}

func (c *cluster) launch(ctx context.Context, s *service) error {
	s.log = filepath.Join(c.dir, s.name+".log")
	c.closers = append(c.closers, func() {
		if s.Process != nil {
			s.Kill()
		}
	})
	return s.start(ctx)
}

func (c *cluster) awaitStream(ctx context.Context) error {
	return c.withStream(ctx, func(context.Context, jetstream.Stream) error { return nil })
}

// brokersAnswer bounds a request to the brokers. One that meets an election is never answered, and must be made again.
const brokersAnswer = 3 * time.Second

// withStream waits until the nodes' stream has a leader, and until use succeeds on it.
func (c *cluster) withStream(ctx context.Context, use func(context.Context, jetstream.Stream) error) error {
	conn, err := nats.Connect(c.brokers[0].url)
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	return insist(ctx, func(ctx context.Context) error {
		lookUp, cancel := context.WithTimeout(ctx, brokersAnswer)
		defer cancel()
		stream, err := js.Stream(lookUp, bus.StreamName)
		if err != nil {
			return fmt.Errorf("open the stream: %w", err)
		}
		info := stream.CachedInfo()
		if info.Config.Replicas != size || info.Cluster == nil || info.Cluster.Leader == "" {
			return fmt.Errorf("the stream has no leader, or %d replicas", info.Config.Replicas)
		}
		return use(ctx, stream)
	})
}
