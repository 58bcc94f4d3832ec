package cli

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync/atomic"

	"github.com/alecthomas/kong"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

// Mounted is `serve` for a program that has an HTTP server of its own.
type Mounted struct {
	http.Handler
	settings   settings
	node       *node.Node
	drain      func()
	closeAdmin func()
	ran        atomic.Bool
}

// Mount opens a node with the given flags and the environment's variables.
func Mount(ctx context.Context, ext extension.Set, flags []string) (*Mounted, error) {
	if err := ext.Check(); err != nil {
		return nil, err
	}
	m := &Mounted{}
	parser, err := kong.New(&m.settings, kong.DefaultEnvars("CARTEADO"), kong.NoDefaultHelp())
	if err != nil {
		return nil, err
	}
	if _, err := parser.Parse(flags); err != nil {
		return nil, err
	}
	if err := m.settings.API.Validate(); err != nil {
		return nil, err
	}
	m.settings.Node.Extension = ext
	m.closeAdmin, err = m.settings.listenForAdmin()
	if err != nil {
		return nil, err
	}
	m.node, err = node.Connect(ctx, m.settings.Node, slog.Default())
	if err != nil {
		m.closeAdmin()
		return nil, err
	}
	m.Handler, m.drain, err = api.Handler(m.node, m.settings.API)
	if err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

// Run starts the node's own work, and drains it when the context ends. The work goes on until Close, as the last
// requests' messages still have to leave.
func (m *Mounted) Run(ctx context.Context) error {
	if m.ran.Swap(true) {
		return errors.New("a server runs once; make a new one")
	}
	stopMetrics, err := m.settings.serveMetrics(m.node)
	if err != nil {
		return err
	}
	defer stopMetrics()
	if err := m.node.Work(ctx); err != nil {
		return err
	}
	<-ctx.Done()
	m.drain()
	return nil
}

// Close closes the node.
func (m *Mounted) Close() {
	m.closeAdmin()
	m.node.Close()
}
