// Package eventstore keeps matches' logs in PostgreSQL: it appends with group commit, reads back, and holds
// the outbox. It stores bytes and knows no game.
package eventstore

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/kit/batch"
)

// writers is two so that one batch is prepared while the other waits for the disk.
const writers = 2

// ErrConflict says that nothing was stored, because the match has moved on or the key is already known.
var ErrConflict = errors.New("the match has moved on, or the key is known")

// Store is the event store.
type Store struct {
	pool    *pgxpool.Pool
	appends *batch.Batcher[*Append, outcome]
}

// New returns a store on a migrated database.
func New(pool *pgxpool.Pool) *Store {
	s := &Store{pool: pool}
	s.appends = batch.New(writers, s.appendBatch)
	return s
}

// Head names one state of one history. It is random, not a count, since after a restore or a failover equal
// versions may be different histories. A match without events has head 0.
type Head int64

// Event is one entry of a log.
type Event struct {
	Version int
	Head    Head // shared by the events of one move
	At      time.Time
	Seat    int // negative for none
	Type    string
	Data    []byte // JSON
	Command []byte // JSON, on the first event of a move
}

// DB is a pool or a transaction.
type DB interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}
