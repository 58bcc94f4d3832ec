package migrations

import (
	"context"
	"database/sql"
	"log/slog"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// addRiver is a migration that brings River's own tables up to a version of theirs. Its steps commit one by one, and
// it goes on where it was cut off.
func addRiver(number int64, riverVersion int, pool *pgxpool.Pool) *goose.Migration {
	up := func(ctx context.Context, _ *sql.DB) error {
		own, err := pgxpool.NewWithConfig(ctx, pool.Config()) // the lock may hold the other's only connection
		if err != nil {
			return err
		}
		defer own.Close()
		migrator, err := rivermigrate.New(riverpgxv5.New(own), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
		if err != nil {
			return err
		}
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: riverVersion})
		return err
	}
	return goose.NewGoMigration(number, &goose.GoFunc{RunDB: up}, nil)
}
