package eventstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/wire"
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

// bundle lays messages out so that two bundles end to end are one. The appends of a batch share a row that way.
func bundle(messages ...Message) []byte {
	return wire.Write(make([]byte, 0, 128), func(c *wire.Codec) {
		for _, m := range messages {
			m.fields(c)
		}
	})
}

func (m *Message) fields(c *wire.Codec) {
	wire.Text(c, &m.ID)
	wire.Text(c, &m.Subject)
	c.Bytes(&m.Body)
}

// waiting is a row of the outbox: one message, or a bundle of them in its body.
type waiting struct {
	Number    int64
	CreatedAt time.Time
	Message
	Bundled *int
}

// messages hands a damaged bundle on as it is. No broker takes that, so it is set aside and blocks no other.
func (w waiting) messages() (messages []Message) {
	if w.Bundled == nil {
		return []Message{w.Message}
	}
	err := wire.Read(w.Body, func(c *wire.Codec) {
		for m := (Message{}); c.More(); messages = append(messages, m) {
			m.fields(c)
		}
	})
	if err != nil {
		return []Message{w.Message}
	}
	return messages
}

// A refused message waits as long again as it has so far, from a second to a minute. One that would wait longer was set
// aside before a clock stepped back.
const (
	takeWaiting = `
		WITH oldest AS (
			SELECT id, coalesce(bundled, 1) AS size FROM outbox
			WHERE retry_at IS NULL OR retry_at NOT BETWEEN now() AND now() + interval '1 minute'
			ORDER BY id LIMIT $1 FOR UPDATE SKIP LOCKED)
		DELETE FROM outbox WHERE id = ANY(ARRAY(
			SELECT id FROM (SELECT id, sum(size) OVER (ORDER BY id) - size AS before FROM oldest) o WHERE before < $1))
		RETURNING id, created_at, message_id, subject, body, bundled`
	setAside = `
		INSERT INTO outbox (id, created_at, message_id, subject, body, bundled, retry_at) OVERRIDING SYSTEM VALUE
		VALUES ($1, $2, $3, $4, $5, $6, now() + least(greatest(now() - $2, interval '1 second'), interval '1 minute'))`
)

// Drain hands the oldest messages to publish, and removes them if it succeeds. Those that it calls Refused are set
// aside for a while. It returns how many there were, which passes the limit by less than one batch of appends. It keeps
// no cursor, which would skip a late commit, and any number of nodes can drain at once.
func (s *Store) Drain(ctx context.Context, limit int, publish func([]Message) error) (int, error) {
	// Losing this commit in a crash only repeats a message, so it need not wait for the disk.
	options := pgx.TxOptions{BeginQuery: "BEGIN; SET LOCAL synchronous_commit = off"}
	var messages []Message
	err := pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, takeWaiting, limit)
		taken, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (w waiting, err error) {
			err = row.Scan(&w.Number, &w.CreatedAt, &w.ID, &w.Subject, &w.Body, &w.Bundled)
			return w, err
		})
		if err != nil || len(taken) == 0 {
			return err
		}
		slices.SortFunc(taken, func(a, b waiting) int { return cmp.Compare(a.Number, b.Number) })
		for _, w := range taken {
			messages = append(messages, w.messages()...)
		}
		err = publish(messages)
		if refused, some := errors.AsType[Refused](err); some {
			return putBack(ctx, tx, taken, refused)
		}
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("drain the outbox: %w", err)
	}
	return len(messages), nil
}

func putBack(ctx context.Context, tx pgx.Tx, taken []waiting, refused Refused) error {
	var batch pgx.Batch
	for _, w := range taken {
		left := slices.DeleteFunc(w.messages(), func(m Message) bool { return !slices.Contains(refused, m.ID) })
		if len(left) == 0 {
			continue
		}
		if w.Bundled != nil {
			w.Body, w.Bundled = bundle(left...), new(len(left))
		}
		batch.Queue(setAside, w.Number, w.CreatedAt, w.ID, w.Subject, w.Body, w.Bundled)
	}
	return tx.SendBatch(ctx, &batch).Close()
}

// DropMessages removes those that have waited for longer than they could be of use, and returns how many.
func (s *Store) DropMessages(ctx context.Context, olderThan time.Duration) (int, error) {
	var count int
	err := s.pool.QueryRow(ctx, `
		WITH dropped AS (DELETE FROM outbox WHERE created_at < now() - $1::interval RETURNING bundled)
		SELECT coalesce(sum(coalesce(bundled, 1)), 0) FROM dropped`, olderThan).Scan(&count)
	if err != nil {
		return 0, fmt.Errorf("drop old messages: %w", err)
	}
	return count, nil
}
