package backup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/migrator"
	"github.com/carteado/carteado/migrations"
)

const bufferSize = 64 << 10

var errNoBackup = errors.New("it is no backup; one comes from `carteado backup`")

func damaged(cause error) error {
	return fmt.Errorf("the backup is cut off or damaged (%w); copy it again, or use another", cause)
}

// checkSum reads a compressed stream to its end, where its checksum is. Damage may have shown sooner, as a failure
// to load a row, and is then the true cause.
func checkSum(rest io.Reader, failure error) error {
	if errors.Is(failure, context.Canceled) {
		return failure
	}
	if _, err := io.Copy(io.Discard, rest); err != nil {
		return damaged(err)
	}
	return failure
}

// source is a backup in one of the formats.
type source interface {
	schema() int
	// read hands each table to load, and returns the sequences' last values once the backup has proved whole.
	read(load loadFunc) (sequences map[string]int64, err error)
}

// loadFunc reads a table's rows up to endOfRows, and counts them.
type loadFunc func(t table, rows *bufio.Reader) (int64, error)

// Backup is a file that is ready for one Restore.
type Backup struct {
	source source
	spool  io.Closer
}

// Open refuses what is no backup, or a newer binary's, before any database is touched.
func Open(in io.Reader) (*Backup, error) {
	b := &Backup{}
	err := b.open(in)
	if err == nil && b.source.schema() > migrations.Schema().Latest() {
		err = fmt.Errorf("it has schema %d and this binary knows only %d; restore it with the newer Carteado",
			b.source.schema(), migrations.Schema().Latest())
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *Backup) open(in io.Reader) (err error) {
	buffered := bufio.NewReaderSize(in, bufferSize)
	start, err := buffered.Peek(len(archiveSignature))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if string(start) != archiveSignature {
		b.source, err = newReader(buffered)
		return err
	}
	file, err := b.rewindable(in, buffered)
	if err != nil {
		return err
	}
	b.source, err = openArchive(file)
	return err
}

// rewindable returns the input itself if it can be read twice, and else a copy that has no name on the disk.
func (b *Backup) rewindable(in, whole io.Reader) (io.ReadSeeker, error) {
	if file, ok := in.(io.ReadSeeker); ok {
		if _, err := file.Seek(0, io.SeekStart); err == nil {
			return file, nil
		}
	}
	spool, err := os.CreateTemp("", "carteado-restore-")
	if err == nil {
		b.spool = spool
		_ = os.Remove(spool.Name())
		_, err = io.Copy(spool, whole)
	}
	if err != nil {
		return nil, fmt.Errorf("a dump from a pipe needs a temporary copy (%w); name its file instead", err)
	}
	return spool, nil
}

// Close frees what Open took. The input stays open.
func (b *Backup) Close() {
	if b.spool != nil {
		_ = b.spool.Close()
	}
}

// Restore fills an empty database, at the backup's own schema. It is one transaction, so that the database stays
// empty however it fails.
func (b *Backup) Restore(ctx context.Context, pool *pgxpool.Pool, logger *slog.Logger) error {
	tx, err := pool.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.ReadCommitted})
	if err != nil {
		return err
	}
	defer tx.Rollback(ctx)
	if err := b.fill(ctx, tx, logger); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	return tx.Commit(ctx)
}

func (b *Backup) fill(ctx context.Context, tx pgx.Tx, logger *slog.Logger) error {
	schema := b.source.schema()
	tables, err := prepare(ctx, tx, schema)
	if err != nil {
		return err
	}
	putBack, err := dropKeys(ctx, tx, schema)
	if err != nil {
		return err
	}
	awaited := slices.Clone(tables)
	sequences, err := b.source.read(func(stored table, rows *bufio.Reader) (int64, error) {
		i := slices.IndexFunc(awaited, func(t table) bool { return t.Name == stored.Name })
		if i < 0 {
			return 0, damaged(fmt.Errorf("schema %d has no place for its table %q", schema, stored.Name))
		}
		built := awaited[i]
		awaited = slices.Delete(awaited, i, i+1)
		return loadRows(ctx, tx, stored, built, rows, logger)
	})
	if err != nil {
		return err
	}
	if len(awaited) > 0 {
		return damaged(fmt.Errorf("it lacks %s", listOf(awaited)))
	}
	if err := setSequences(ctx, tx, schema, sequences); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, putBack+"; ANALYZE "+listOf(tables)) // a backup holds no statistics for the planner
	return err
}

// prepare builds the schema in an empty database, and returns its tables.
func prepare(ctx context.Context, tx pgx.Tx, schema int) ([]table, error) {
	if _, err := tx.Exec(ctx, copySettings); err != nil {
		return nil, err
	}
	if err := migrator.Lock(ctx, tx); err != nil {
		return nil, err
	}
	var used bool
	err := tx.QueryRow(ctx, `
		SELECT EXISTS (
			SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
			WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND NOT EXISTS (
				SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'e'))`).Scan(&used)
	if err != nil {
		return nil, err
	}
	if used {
		return nil, errors.New("this database has tables already; " +
			"restore to a new --data-dir, or to an empty database with --database-url")
	}
	if err := migrations.Schema().Build(ctx, tx, schema); err != nil {
		return nil, err
	}
	tables, err := tablesOf(ctx, tx, schema)
	if err != nil {
		return nil, err
	}
	_, err = tx.Exec(ctx, "TRUNCATE "+listOf(tables)) // the rows that a migration adds are in the backup too
	return tables, err
}

func setSequences(ctx context.Context, tx pgx.Tx, schema int, stored map[string]int64) error {
	built, err := sequencesOf(ctx, tx, schema)
	if err != nil {
		return err
	}
	for name := range built {
		last, found := stored[name]
		if !found {
			return damaged(fmt.Errorf("it lacks the sequence %s", name))
		}
		_, err := tx.Exec(ctx, `SELECT setval($1::text::regclass, $2::bigint) WHERE $2 <> 0`, quote(name), last)
		if err != nil {
			return err
		}
	}
	return nil
}
