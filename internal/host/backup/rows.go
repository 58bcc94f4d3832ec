package backup

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5"
)

// loadRows copies a stored table into the one that the migrations built, without the columns that others had added.
func loadRows(ctx context.Context, tx pgx.Tx, stored, built table, in *bufio.Reader, log *slog.Logger) (int64, error) {
	rows := &rowReader{in: in, width: len(stored.Columns)}
	into := table{Name: stored.Name}
	for i, column := range stored.Columns {
		if slices.Contains(built.Columns, column) {
			rows.keep = append(rows.keep, i)
			into.Columns = append(into.Columns, column)
		} else {
			log.Warn("leaving out a column that is not Carteado's", "table", stored.Name, "column", column)
		}
	}
	tag, err := tx.Conn().PgConn().CopyFrom(ctx, rows, "COPY "+into.target()+" FROM STDIN")
	if rows.failure != nil {
		return 0, damaged(rows.failure)
	}
	if err != nil {
		return 0, fmt.Errorf("load %s: %w", stored.Name, err)
	}
	return tag.RowsAffected(), nil
}

// rowReader reads rows in COPY's text format up to endOfRows. There a row is a line, and a tab ends a value.
type rowReader struct {
	in      *bufio.Reader
	width   int
	keep    []int // the places of the values to pass on
	pending bytes.Buffer
	ended   bool
	failure error
}

func (r *rowReader) Read(p []byte) (int, error) {
	for r.pending.Len() < len(p) && !r.ended && r.failure == nil {
		r.failure = r.readRow()
	}
	if r.failure != nil {
		return 0, r.failure
	}
	return r.pending.Read(p)
}

func (r *rowReader) readRow() error {
	line, err := r.in.ReadBytes('\n')
	switch {
	case errors.Is(err, io.EOF):
		return io.ErrUnexpectedEOF
	case err != nil:
		return err
	case string(line) == endOfRows:
		r.ended = true
		return nil
	case len(r.keep) == r.width:
		r.pending.Write(line)
		return nil
	}
	values := bytes.Split(line[:len(line)-1], []byte("\t"))
	if len(values) != r.width {
		return fmt.Errorf("a row has %d values for %d columns", len(values), r.width)
	}
	var kept [][]byte
	for _, place := range r.keep {
		kept = append(kept, values[place])
	}
	r.pending.Write(bytes.Join(kept, []byte("\t")))
	return r.pending.WriteByte('\n')
}
