package cli

import (
	"context"
	"io"
	"os"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/tools/demo"
)

type demoCommand struct {
	URL     string       `help:"The server to play on (default: one of its own, which it removes afterwards)."`
	Options demo.Options `embed:""`
}

func (c *demoCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	if c.URL != "" {
		return demo.Play(ctx, ext.Games, c.URL, c.Options, out)
	}
	dir, err := os.MkdirTemp("", "carteado-demo-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	listener, err := listen("--url", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer listener.Close()
	// Without the hooks, which would tell the program's own systems of a match that never was.
	config := node.Config{Storage: node.Storage{DataDir: dir}, Extension: extension.Set{Games: ext.Games}}
	n, err := node.Start(ctx, config, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()

	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- api.Serve(ctx, listener, n, api.Config{NoRateLimit: true}) }()
	defer func() { stop(); <-served }()
	return demo.Play(ctx, ext.Games, urlOf(listener), c.Options, out)
}
