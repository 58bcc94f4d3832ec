// Package outage tells a database that is away or overloaded from a fault of our own.
package outage

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/carteado/carteado/internal/kit/batch"
)

// passing lists the SQLSTATE classes and codes that are about PostgreSQL's state, and not about our statement.
var passing = []string{
	"08",    // the connection failed
	"25006", // this is a standby
	"25P03", // the session idled in a transaction for too long, as when a node froze
	"25P04", // the transaction took too long
	"26000", // a pooler lost a prepared statement
	"28",    // the login is refused, as while a password is being changed
	"3D000", // the database is not there, as while a restored one is swapped in
	"40",    // a deadlock or a lost race
	"53",    // no disk, memory or connection is left
	"55006", // an object is in use
	"55P03", // a lock was not granted in time
	"57",    // a shutdown, a cancelled statement or an idle session
	"58",    // the disk failed
	"72000", // the snapshot is too old
}

// Is reports whether the same request may well succeed later.
func Is(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		if pgErr.SeverityUnlocalized == "FATAL" || pgErr.SeverityUnlocalized == "PANIC" {
			return true // the session has ended, whatever the reason
		}
		return slices.ContainsFunc(passing, func(prefix string) bool { return strings.HasPrefix(pgErr.Code, prefix) })
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	causes := []error{
		context.DeadlineExceeded, context.Canceled, io.EOF, io.ErrUnexpectedEOF,
		pgconn.ErrConnClosed, batch.ErrBusy,
	}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}
