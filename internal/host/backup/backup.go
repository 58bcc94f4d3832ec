// Package backup copies a database to a file and back with pg_dump and pg_restore, so that PostgreSQL's own tools
// can read every backup. Neither direction ever replaces anything.
package backup

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/host/localpg"
)

// signature begins every file in pg_dump's custom format.
const signature = "PGDMP"

// Database is the database to copy from or to.
type Database struct {
	Pool   *pgxpool.Pool
	Logger *slog.Logger
}

// Dump writes the database as it is at one moment. Servers may keep running.
func (d Database) Dump(ctx context.Context, out io.Writer) error {
	var ours bool
	if err := d.Pool.QueryRow(ctx, `SELECT to_regclass('events') IS NOT NULL`).Scan(&ours); err != nil {
		return err
	} else if !ours {
		return errors.New("this database holds no Carteado; give the --data-dir or --database-url that the server has")
	}
	return d.run(ctx, nil, out, "pg_dump", "--format=custom")
}

// DumpToFile is Dump to a new file that only this user can read. The file appears once it is whole and on disk.
func (d Database) DumpToFile(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; choose another name", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return fmt.Errorf("%s cannot be written (%w); choose another folder", path, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(d.Dump(ctx, draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// Open refuses what is no backup, before any database is touched.
func Open(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	if start, _ := buffered.Peek(len(signature)); string(start) != signature {
		return nil, errors.New("it is no backup; one comes from `carteado backup`, or from pg_dump --format=custom")
	}
	return buffered, nil
}

// Restore fills an empty database in one transaction, so that a damaged backup leaves it empty.
func (d Database) Restore(ctx context.Context, in io.Reader) error {
	var used bool
	if err := d.Pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema())`).Scan(&used); err != nil {
		return err
	} else if used {
		return errors.New("this database has tables already; restore to a new --data-dir, or to an empty database with --database-url")
	}
	if err := d.run(ctx, in, nil, "pg_restore", "--single-transaction", "--no-owner", "--no-privileges"); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	_, err := d.Pool.Exec(ctx, `ANALYZE`) // a dump holds no statistics for the planner
	return err
}

func (d Database) run(ctx context.Context, in io.Reader, out io.Writer, name string, args ...string) error {
	address, err := addressForTools(d.Pool.Config().ConnString())
	if err != nil {
		return err
	}
	var major int
	if err := d.Pool.QueryRow(ctx, `SELECT current_setting('server_version_num')::int / 10000`).Scan(&major); err != nil {
		return err
	}
	program, err := localpg.Client(ctx, name, major, d.Logger)
	if err != nil {
		return err
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, program, append(args, "--no-password", "--dbname="+address)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, &complaints
	cmd.Env = append(os.Environ(), "PGPASSWORD="+d.Pool.Config().ConnConfig.Password)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s failed (%w): %s", name, err, strings.Join(strings.Fields(complaints.String()), " "))
	}
	return nil
}

// addressForTools drops the password, which any user could read from a command line, and the settings that
// only our driver knows.
func addressForTools(connString string) (string, error) {
	address, err := url.Parse(connString)
	if err != nil || address.Scheme == "" {
		return "", errors.New("write --database-url as postgres://user:password@host:5432/database")
	}
	if address.User != nil {
		address.User = url.User(address.User.Username())
	}
	query := address.Query()
	if query.Has("sslpassword") {
		return "", errors.New("sslpassword would show on a command line; move it to a connection service file, and name that with service=")
	}
	maps.DeleteFunc(query, func(name string, _ []string) bool {
		switch name {
		case "host", "port", "user", "dbname", "options", "passfile", "service", "connect_timeout", "target_session_attrs", "channel_binding":
			return false
		}
		return !strings.HasPrefix(name, "ssl")
	})
	address.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20") // libpq reads a plus as a plus
	return address.String(), nil
}
