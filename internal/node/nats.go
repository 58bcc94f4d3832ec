package node

import (
	"context"

	"github.com/nats-io/nats.go"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/host/localnats"
)

func (n *Node) connectNATS(context.Context) (err error) {
	c, options := n.Config.NATS, n.Config.natsOptions()
	if c.NATSURL == "" {
		if err := n.lockDataDir(); err != nil {
			return err
		}
		server, err := localnats.Start(localnats.Options{Dir: n.Config.DataDir, Listen: c.NATSListen, Logger: n.Logger})
		if err != nil {
			return err
		}
		n.onClose(server.Stop)
		options, c.NATSReplicas = []nats.Option{server.ClientOption()}, 1
	}
	if n.Bus, err = bus.Connect(c.NATSURL, c.NATSReplicas, n.Logger, options...); err == nil {
		n.onClose(n.Bus.Conn.Close)
	}
	return err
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
