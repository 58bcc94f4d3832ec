package node

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/kit/loop"
)

func (n *Node) connectNATS(context.Context) error {
	c := n.Config.NATS
	if c.NATSURL != "" {
		return n.connectBus(c.NATSURL, c.NATSReplicas, c.natsOptions()...)
	}
	if err := n.lockDataDir(); err != nil {
		return err
	}
	server, err := localnats.Start(localnats.Options{Dir: n.Config.DataDir, Listen: c.NATSListen, Logger: n.Logger})
	if err != nil {
		return err
	}
	n.onClose(server.Stop)
	if err := n.connectBus("", 1, server.ClientOption()); err != nil {
		return err
	}
	n.Bus.MaxBytes = min(n.Bus.MaxBytes, server.Room())
	n.broker = server
	return nil
}

func (n *Node) connectBus(url string, replicas int, options ...nats.Option) (err error) {
	n.Bus, err = bus.Connect(url, replicas, n.Logger, options...)
	if err == nil {
		n.onClose(n.Bus.Conn.Close)
	}
	return err
}

// mendBroker restarts the built-in NATS while it takes no messages. After one failed write, as on a full disk,
// JetStream would refuse all others until then.
func (n *Node) mendBroker(ctx context.Context) {
	failedBefore := false
	loop.Job{Name: "built-in NATS", Every: 3 * time.Second, Once: func(context.Context) error {
		fails := n.Relay.BrokerFails()
		restart := fails && failedBefore
		failedBefore = fails && !restart
		if !restart {
			return nil
		}
		n.Logger.Warn("the built-in NATS takes no messages and is restarted; is its disk full?")
		return n.broker.Restart()
	}}.Run(ctx, n.Logger)
}

func (c NATS) natsOptions() (options []nats.Option) {
	if c.NATSCreds != "" {
		options = append(options, nats.UserCredentials(c.NATSCreds))
	}
	if c.NATSCA != "" {
		options = append(options, nats.RootCAs(c.NATSCA))
	}
	if c.NATSCert != "" {
		options = append(options, nats.ClientCert(c.NATSCert, c.NATSKey))
	}
	return options
}
