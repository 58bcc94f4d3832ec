package cli

import (
	"context"
	"log/slog"
	"os"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

// withNode lends an operator's command the services on a database that exists. Servers may keep running beside it.
func withNode(ctx context.Context, ext extension.Set, storage node.Storage, use func(*node.Node) error) error {
	return withConfiguredNode(ctx, node.Config{Storage: storage, Extension: ext}, use)
}

func withConfiguredNode(ctx context.Context, config node.Config, use func(*node.Node) error) error {
	if err := config.CheckExists(); err != nil {
		return err
	}
	n, err := node.OpenExisting(ctx, config, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()
	return use(n)
}

// withNewOrOldNode also creates the built-in database, for the commands that are of use before a server's first start.
func withNewOrOldNode(ctx context.Context, ext extension.Set, storage node.Storage, use func(*node.Node) error) error {
	n, err := node.Open(ctx, node.Config{Storage: storage, Extension: ext}, quietLogger())
	if err != nil {
		return err
	}
	defer n.Close()
	return use(n)
}

// quietLogger is for the commands whose output is their answer.
func quietLogger() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
}
