// Package oldrows lets tests store a match as release 1 did: a row for each event, which SQL can count or spoil.
package oldrows

import (
	"bytes"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/eventstore"
)

// Unpack moves a match's log to the table old_events, and drops its snapshot and its commands' keys.
func Unpack(t testing.TB, pool *pgxpool.Pool, match uuid.UUID) {
	t.Helper()
	var writes pgx.Batch
	writes.Queue(`DELETE FROM moves WHERE match_id = $1`, match)
	writes.Queue(`DELETE FROM old_events WHERE match_id = $1`, match)
	writes.Queue(`UPDATE matches SET snapshot = NULL WHERE id = $1`, match)
	err := eventstore.New(pool).ReadAll(t.Context(), match, func(e eventstore.Event) error {
		writes.Queue(`
			INSERT INTO old_events (match_id, version, head, at, seat, type, data, command)
			VALUES ($1, $2, $3, $4, nullif($5, -1), $6, $7, $8)`,
			match, e.Version, int64(e.Head), e.At, e.Seat, e.Type, bytes.Clone(e.Data), bytes.Clone(e.Command))
		return nil
	})
	if err == nil {
		err = pool.SendBatch(t.Context(), &writes).Close()
	}
	if err != nil {
		t.Fatal(err)
	}
}
