package node

import (
	"cmp"
	"context"
	"fmt"

	"github.com/carteado/carteado/internal/host/datadir"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/migrations"
)

// CheckExists refuses a data folder without a database, for the commands to which an empty one would be a false
// success.
func (s Storage) CheckExists() error {
	if dir := cmp.Or(s.DataDir, datadir.Default()); s.DatabaseURL == "" && !localpg.Exists(dir) {
		return fmt.Errorf("%s holds no database; give the --data-dir or --database-url that the server has", dir)
	}
	return nil
}

// borrowDatabase prefers the built-in PostgreSQL of a server that is already running.
func (n *Node) borrowDatabase(ctx context.Context) error {
	if url, running := localpg.RunningURL(n.Config.DataDir); running && n.Config.DatabaseURL == "" {
		n.Config.DatabaseURL = url
	}
	return n.openDatabase(ctx)
}

func (n *Node) openDatabase(ctx context.Context) (err error) {
	if n.Config.DatabaseURL == "" {
		if err := n.lockDataDir(); err != nil {
			return err
		}
		server, err := localpg.Start(ctx, localpg.Options{Dir: n.Config.DataDir, Logger: n.Logger})
		if err != nil {
			return err
		}
		n.onClose(func() {
			if err := server.Stop(); err != nil {
				n.Logger.Error("PostgreSQL did not stop cleanly", "error", err)
			}
		})
		n.Config.DatabaseURL = server.URL(localpg.Database)
	}
	n.Pool, err = connect(ctx, n.Config.DatabaseURL)
	if err != nil {
		return err
	}
	n.onClose(n.Pool.Close)
	return nil
}

func (n *Node) migrate(ctx context.Context) error { return migrations.Apply(ctx, n.Pool) }

// checkSchema refuses an empty database, and a newer binary's.
func (n *Node) checkSchema(ctx context.Context) error {
	_, err := migrations.Schema().Version(ctx, n.Pool)
	return err
}

func (n *Node) lockDataDir() error {
	if n.locked {
		return nil
	}
	release, err := datadir.Lock(n.Config.DataDir)
	if err == nil {
		n.locked = true
		n.onClose(release)
	}
	return err
}
