// Package migrations holds the database schema as numbered SQL files, and applies them.
package migrations

import (
	"context"
	"embed"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

//go:embed *.sql
var files embed.FS

// lockID is an arbitrary key for the advisory lock that lets one node migrate at a time.
const lockID = 0x63617274

// Apply brings the database up to this binary's schema. It refuses one that a newer binary has migrated.
func Apply(ctx context.Context, pool *pgxpool.Pool) error {
	// A transaction's lock rather than a session's, which PgBouncer would hand to another client.
	lock, err := pool.Begin(ctx)
	if err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	defer lock.Rollback(ctx)
	if _, err := lock.Exec(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil { // it idles while goose works
		return fmt.Errorf("migrate: %w", err)
	}
	if _, err := lock.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, lockID); err != nil {
		return fmt.Errorf("migrate: wait for other nodes: %w", err)
	}

	// Its own connection, so that nodes waiting for the lock cannot leave the pool without one.
	db := stdlib.OpenDB(*pool.Config().ConnConfig)
	defer func() { _ = db.Close() }()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithGoMigrations(addRiver(2, 8, pool)))
	if err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	if stored > known {
		return fmt.Errorf("the database has schema %d and this binary knows only %d; run the newer Carteado, or restore a backup", stored, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}
