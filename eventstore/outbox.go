package eventstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Message waits in the outbox until a broker has it.
type Message struct {
	ID      string // lets the broker drop a duplicate
	Subject string
	Body    []byte
}

// Enqueue adds a message that belongs to no append, usually inside the transaction that it tells of.
func Enqueue(ctx context.Context, db DB, m Message) error {
	_, err := db.Exec(ctx, `INSERT INTO outbox (message_id, subject, body) VALUES ($1, $2, $3)`,
		m.ID, m.Subject, m.Body)
	return err
}

// Refused is what a publisher returns when the broker took all but the messages with these ids.
type Refused []string

func (r Refused) Error() string { return fmt.Sprintf("the broker refused %d messages", len(r)) }

// waiting is a row of the outbox.
type waiting struct {
	Number    int64
	CreatedAt time.Time
	Message
}

// A refused message waits as long again as it has so far, from a second to a minute. One that would wait longer was set
// aside before a clock stepped back.
const (
	takeWaiting = `
		DELETE FROM outbox WHERE id = ANY(ARRAY(
			SELECT id FROM outbox WHERE retry_at IS NULL OR retry_at NOT BETWEEN now() AND now() + interval '1 minute'
			ORDER BY id LIMIT $1 FOR UPDATE SKIP LOCKED))
		RETURNING id, created_at, message_id, subject, body`
	setAside = `
		INSERT INTO outbox (id, created_at, message_id, subject, body, retry_at) OVERRIDING SYSTEM VALUE
		VALUES ($1, $2, $3, $4, $5, now() + least(greatest(now() - $2, interval '1 second'), interval '1 minute'))`
)

// Drain hands the oldest messages to publish, and removes them if it succeeds. Those that it calls Refused are set
// aside for a while. It returns how many there were. It keeps no cursor, which would skip a late commit, and any number
// of nodes can drain at once.
func (s *Store) Drain(ctx context.Context, limit int, publish func([]Message) error) (int, error) {
	// Losing this commit in a crash only repeats a message, so it need not wait for the disk.
	options := pgx.TxOptions{BeginQuery: "BEGIN; SET LOCAL synchronous_commit = off"}
	var taken []waiting
	err := pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) (err error) {
		rows, _ := tx.Query(ctx, takeWaiting, limit)
		taken, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (w waiting, err error) {
			err = row.Scan(&w.Number, &w.CreatedAt, &w.ID, &w.Subject, &w.Body)
			return w, err
		})
		if err != nil || len(taken) == 0 {
			return err
		}
		slices.SortFunc(taken, func(a, b waiting) int { return cmp.Compare(a.Number, b.Number) })
		err = publish(column(taken, func(w waiting) Message { return w.Message }))
		refused, some := errors.AsType[Refused](err)
		if !some {
			return err
		}
		var batch pgx.Batch
		for _, w := range taken {
			if slices.Contains(refused, w.ID) {
				batch.Queue(setAside, w.Number, w.CreatedAt, w.ID, w.Subject, w.Body)
			}
		}
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err != nil {
		return 0, fmt.Errorf("drain the outbox: %w", err)
	}
	return len(taken), nil
}

// DropMessages removes those that have waited for longer than they could be of use, and returns how many.
func (s *Store) DropMessages(ctx context.Context, olderThan time.Duration) (int, error) {
	tag, err := s.pool.Exec(ctx, `DELETE FROM outbox WHERE created_at < now() - $1::interval`, olderThan)
	if err != nil {
		return 0, fmt.Errorf("drop old messages: %w", err)
	}
	return int(tag.RowsAffected()), nil
}
