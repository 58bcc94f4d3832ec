package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/testing/faultproxy"
	"github.com/carteado/carteado/internal/testing/subprocess"
)

// path picks a node's proxies for one kind of connection.
type path func(*node) []*faultproxy.Proxy

func fromClients(n *node) []*faultproxy.Proxy { return []*faultproxy.Proxy{n.fromClients} }
func toPostgres(n *node) []*faultproxy.Proxy  { return []*faultproxy.Proxy{n.toPostgres} }
func toBrokers(n *node) []*faultproxy.Proxy   { return n.toBrokers }

func (c *cluster) allFaults() []lane {
	cut := (*faultproxy.Proxy).Cut
	delay := func(p *faultproxy.Proxy) { p.Delay(200 * time.Millisecond) }
	lanes := []lane{
		{haste: 1, faults: []fault{
			{"kill -9 a node", c.killNode},
			{"restart a node", c.restartNode},
			{"freeze a node", c.freezeNode},
			{"step a node's clock ahead, and back", c.stepClock},
		}},
		{haste: 1, faults: []fault{
			{"kill -9 a broker", c.killBrokers(1)},
			{"kill -9 two brokers", c.killBrokers(2)},
		}},
		{haste: 1, faults: []fault{
			{"crash PostgreSQL", c.crashPostgres},
			{"fill PostgreSQL's disk", c.fillPostgresDisk},
			{"cut a node from PostgreSQL", c.disturb(toPostgres, cut)},
			{"delay a node to PostgreSQL", c.disturb(toPostgres, delay)},
		}},
		{haste: 2, faults: []fault{
			{"cut a node from the brokers", c.disturb(toBrokers, cut)},
			{"delay a node to the brokers", c.disturb(toBrokers, delay)},
			{"cut the clients from a node", c.disturb(fromClients, cut)},
			{"delay the clients to a node", c.disturb(fromClients, delay)},
		}},
		{haste: 10, faults: []fault{
			// An append holds its message's subject, and commits by itself.
			{"lose PostgreSQL's answer to an append", c.loseAnswer(toPostgres, `"seat_count":`)}, // in its summary
			{"lose PostgreSQL's answer to a COMMIT", c.loseAnswer(toPostgres, "commit\x00")},
			{"lose a node's answer to a command", c.loseAnswer(fromClients, "/commands HTTP")},
			{"lose a broker's answer to a message", c.loseAnswer(toBrokers, "HPUB "+bus.MatchSubjects)},
		}},
		{haste: 1, faults: []fault{{"damage a match", c.damageMatch}}},
	}
	if subprocess.CanLimitFiles {
		lanes[1].faults = append(lanes[1].faults, fault{"fill a broker's disk", c.fillBrokersDisk})
	}
	return lanes
}

func (c *cluster) killNode(ctx context.Context, b blow) error {
	return killFor(ctx, b.length, c.nodes[b.target].service)
}

func (c *cluster) restartNode(ctx context.Context, b blow) error {
	n := c.nodes[b.target]
	return errors.Join(n.Stop(), n.start(ctx))
}

func (c *cluster) freezeNode(ctx context.Context, b blow) error {
	n := c.nodes[b.target]
	if err := n.Freeze(); err != nil {
		return err
	}
	sleep(ctx, b.length)
	return n.Thaw()
}

func (c *cluster) killBrokers(count int) func(context.Context, blow) error {
	return func(ctx context.Context, b blow) error {
		var brokers []*service
		for i := range count {
			brokers = append(brokers, c.brokers[(b.target+i)%size])
		}
		// An election takes seconds. Without the wait, a quick pace would never let a message through.
		return errors.Join(killFor(ctx, b.length, brokers...), c.awaitStream(ctx))
	}
}

func killFor(ctx context.Context, length time.Duration, services ...*service) (err error) {
	for _, s := range services {
		if !s.Running() {
			err = fmt.Errorf("%s had ended by itself", s.name)
		}
		s.Kill()
	}
	sleep(ctx, length)
	for _, s := range services {
		err = errors.Join(err, s.start(ctx))
	}
	return err
}

// crashPostgres restarts it at once: nothing moves while it is away.
func (c *cluster) crashPostgres(ctx context.Context, _ blow) error {
	return errors.Join(c.postgres.Crash(), c.postgres.Restart(ctx))
}

func (c *cluster) disturb(on path, how func(*faultproxy.Proxy)) func(context.Context, blow) error {
	return func(ctx context.Context, b blow) error {
		for _, p := range on(c.nodes[b.target]) {
			how(p)
			defer p.Mend()
		}
		sleep(ctx, b.length)
		return nil
	}
}

// loseAnswer lets a request that holds a marker take effect, and closes its connection before the answer.
func (c *cluster) loseAnswer(on path, marker string) func(context.Context, blow) error {
	return func(ctx context.Context, b blow) error {
		var traps []<-chan struct{}
		for _, p := range on(c.nodes[b.target]) {
			traps = append(traps, p.DropAnswer(marker))
			defer p.Disarm()
		}
		for !b.passed() && sleep(ctx, 25*time.Millisecond) {
			for _, sprung := range traps {
				select {
				case <-sprung:
					return nil
				default:
				}
			}
		}
		return errMissed
	}
}
