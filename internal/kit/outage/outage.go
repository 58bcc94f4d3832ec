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

// Is reports whether the same request may well succeed later.
func Is(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A lost connection, a lost race, a lack of resources, a shutdown, a disk fault, or a standby.
		classes := []string{"08", "40", "53", "57", "58", "25006"}
		return slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(pgErr.Code, class) })
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	causes := []error{context.DeadlineExceeded, context.Canceled, io.EOF, io.ErrUnexpectedEOF, pgconn.ErrConnClosed, batch.ErrBusy}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}
