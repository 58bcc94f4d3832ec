// Package backup copies Carteado's rows to a file and back, over an ordinary connection and with no other program.
// A backup holds no SQL: a restore builds the schema from the migrations. Neither direction ever replaces anything.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/migrations"
)

// Dump writes the database as it is at one moment. Servers may keep running.
func Dump(ctx context.Context, pool *pgxpool.Pool, out io.Writer) error {
	schema, err := migrations.Schema().Version(ctx, pool)
	if err != nil {
		return err
	}
	tables, err := tablesOf(ctx, pool, schema)
	if err != nil {
		return err
	}
	options := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	return pgx.BeginTxFunc(ctx, pool, options, func(tx pgx.Tx) error {
		if err := holdStill(ctx, tx, schema, tables); err != nil {
			return err
		}
		file := newWriter(out, schema)
		for _, t := range tables {
			err := file.table(t, func(rows io.Writer) (int64, error) {
				tag, err := tx.Conn().PgConn().CopyTo(ctx, rows, "COPY "+t.target()+" TO STDOUT")
				return tag.RowsAffected(), err
			})
			if err != nil {
				return fmt.Errorf("copy %s: %w", t.Name, err)
			}
		}
		sequences, err := sequencesOf(ctx, tx, schema)
		if err != nil {
			return err
		}
		return file.finish(sequences)
	})
}

// holdStill keeps migrations off the tables. It locks them before the first query takes the snapshot, to which a
// table that was rewritten since would look empty.
func holdStill(ctx context.Context, tx pgx.Tx, schema int, tables []table) error {
	if _, err := tx.Exec(ctx, "LOCK TABLE "+listOf(tables)+" IN ACCESS SHARE MODE"); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, copySettings); err != nil {
		return err
	}
	now, err := migrations.Schema().Version(ctx, tx)
	if err == nil && now != schema {
		return errors.New("a node is migrating this database; take the backup again once it has started")
	}
	return err
}

// copySettings give values one spelling on every server, and lift the limits that are meant for requests.
const copySettings = `
	SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3;
	SET LOCAL row_security = off;
	SELECT set_config(name, '0', true) FROM pg_settings
	WHERE name IN ('statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`

// DumpToFile is Dump to a new file that only this user can read. The file appears once it is whole and on disk.
func DumpToFile(ctx context.Context, pool *pgxpool.Pool, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; choose another name", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return fmt.Errorf("%s cannot be written (%w); choose another folder", path, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(Dump(ctx, pool, draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
