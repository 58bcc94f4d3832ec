// Package migrations holds the database schema as numbered SQL files, and applies them.
package migrations

import (
	"context"
	"embed"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/migrator"
)

//go:embed *.sql
var files embed.FS

var schema = sync.OnceValue(func() migrator.Schema { return migrator.Read(files) })

// Apply brings the database up to this binary's schema. It refuses one that a newer binary has migrated.
func Apply(ctx context.Context, pool *pgxpool.Pool) error { return schema().Apply(ctx, pool) }

// Schema is for Carteado's own backups and checks. Its methods may change.
func Schema() migrator.Schema { return schema() }
