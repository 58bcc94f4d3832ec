package eventstore

import (
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// Every insert selects from the guarded update, so an append that conflicts leaves nothing behind. The
// result has a row for each append whose match could be locked. A (SELECT $n) hides an array's length from
// the planner, which would otherwise plan every small batch anew, at more than the cost of running it.
//
// An alarm that is not about to go off is only ever moved earlier. An early one is just set again, and a move that
// leaves wake_at alone writes to no index of matches.
const appendTemplate = `
WITH wanted AS (
    SELECT * FROM unnest(
        (SELECT $1::uuid[]), $2::bigint[], $3::bigint[], $4::int[], $5::timestamptz[],
        $6::text[], $7::text[], $8::timestamptz[], $9::json[],
        $10::uuid[], $11::text[], $12::bytea[], $13::int[],
        $14::int[], $15::uuid[], $16::text[],
        $17::text[], $18::text[], $19::bytea[]
    ) WITH ORDINALITY AS w (
        match_id, expected, head, version, at,
        status, awaited, wake_at, summary,
        key_player, key, key_hash, first_version,
        words_ref, words_author, words,
        message_id, subject, body, position
    )
), locked AS MATERIALIZED (
    SELECT w.*, (SELECT true FROM request_keys k WHERE k.player_id = w.key_player AND k.key = w.key) AS repeated
    FROM wanted w, LATERAL (SELECT FROM matches WHERE id = w.match_id FOR NO KEY UPDATE %s) m
), moved AS (
    UPDATE matches m
    SET head = w.head, version = w.version, updated_at = w.at,
        status = w.status, awaited = w.awaited::int[], summary = w.summary,
        wake_at = CASE WHEN m.wake_at BETWEEN w.at + interval '1 minute' AND w.wake_at THEN m.wake_at ELSE w.wake_at END
    FROM locked w
    WHERE m.id = ANY((SELECT $1)::uuid[]) AND m.id = w.match_id AND m.head = w.expected AND w.repeated IS NULL
    RETURNING w.*
), new_events AS (
    INSERT INTO events (match_id, version, head, at, seat, type, data, command)
    SELECT moved.match_id, e.version, e.head, e.at, nullif(e.seat, -1), e.type, e.data, e.command
    FROM unnest((SELECT $20::int[]), $21::int[], $22::bigint[], $23::timestamptz[], $24::int[],
                $25::text[], $26::json[], $27::json[])
        AS e (position, version, head, at, seat, type, data, command)
    JOIN moved USING (position)
), new_keys AS (
    INSERT INTO request_keys (player_id, key, hash, match_id, first_version, last_version)
    SELECT key_player, key, key_hash, match_id, first_version, version FROM moved WHERE key_player IS NOT NULL
), new_words AS (
    INSERT INTO words (match_id, ref, author, text)
    SELECT match_id, words_ref, words_author, words FROM moved WHERE words_ref > 0
), new_messages AS (
    INSERT INTO outbox (message_id, subject, body) SELECT message_id, subject, body FROM moved
)
SELECT position, position IN (SELECT position FROM moved) FROM locked`

var (
	// A batch skips a locked row, so that one slow transaction cannot stall every match.
	appendSkipping = fmt.Sprintf(appendTemplate, "SKIP LOCKED")
	appendWaiting  = fmt.Sprintf(appendTemplate, "")
)

// columnsOf turns appends into the statement's arrays, in the order of its parameters.
func columnsOf(appends []*Append) []any {
	var events []positioned
	for i, a := range appends {
		for j := range a.Events {
			events = append(events, positioned{i + 1, &a.Events[j]})
		}
	}
	return []any{
		column(appends, func(a *Append) pgtype.UUID { return nullableID(a.MatchID) }),
		column(appends, func(a *Append) int64 { return int64(a.Expected) }),
		column(appends, func(a *Append) int64 { return int64(a.last().Head) }),
		column(appends, func(a *Append) int32 { return int32(a.last().Version) }),
		column(appends, func(a *Append) pgtype.Timestamptz { return nullableTime(a.last().At) }),

		column(appends, func(a *Append) string { return a.Row.Status }),
		column(appends, func(a *Append) string { return arrayLiteral(a.Row.Awaited) }),
		column(appends, func(a *Append) pgtype.Timestamptz { return nullableTime(a.Row.WakeAt) }),
		column(appends, func(a *Append) []byte { return a.Row.Summary }),

		column(appends, func(a *Append) pgtype.UUID { return nullableID(orZero(a.Key).Player) }),
		column(appends, func(a *Append) string { return orZero(a.Key).Key }),
		column(appends, func(a *Append) []byte { return orZero(a.Key).Hash }),
		column(appends, func(a *Append) int32 { return int32(a.Events[0].Version) }),

		column(appends, func(a *Append) int32 { return int32(orZero(a.Words).Ref) }),
		column(appends, func(a *Append) pgtype.UUID { return nullableID(orZero(a.Words).Author) }),
		column(appends, func(a *Append) string { return orZero(a.Words).Text }),

		column(appends, func(a *Append) string { return a.Message.ID }),
		column(appends, func(a *Append) string { return a.Message.Subject }),
		column(appends, func(a *Append) []byte { return a.Message.Body }),

		column(events, func(e positioned) int32 { return int32(e.position) }),
		column(events, func(e positioned) int32 { return int32(e.Version) }),
		column(events, func(e positioned) int64 { return int64(e.Head) }),
		column(events, func(e positioned) pgtype.Timestamptz { return nullableTime(e.At) }),
		column(events, func(e positioned) int32 { return int32(max(e.Seat, -1)) }),
		column(events, func(e positioned) string { return e.Type }),
		column(events, func(e positioned) []byte { return e.Data }),
		column(events, func(e positioned) []byte { return e.Command }),
	}
}

// positioned is an event with its append's place in the batch.
type positioned struct {
	position int
	*Event
}

func column[Row, Value any](rows []Row, value func(Row) Value) pgtype.FlatArray[Value] {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = value(row)
	}
	return values
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

func nullableID(id [16]byte) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: id != [16]byte{}} }

func nullableTime(t time.Time) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()}
}

// arrayLiteral writes numbers as text, since unnest would flatten an array of arrays.
func arrayLiteral(numbers []int) string {
	literal := []byte{'{'}
	for i, number := range numbers {
		if i > 0 {
			literal = append(literal, ',')
		}
		literal = strconv.AppendInt(literal, int64(number), 10)
	}
	return string(append(literal, '}'))
}
