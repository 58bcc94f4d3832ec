package eventstore

import (
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// Every insert selects from the guarded update, so an append that conflicts leaves nothing behind. The
// result has a row for each append that was not skipped. A (SELECT $n) hides an array's length from
// the planner, which would otherwise plan every small batch anew, at more than the cost of running it.
//
// An alarm that is not about to go off is only ever moved earlier. An early one is just set again, and a move that
// leaves wake_at alone writes to no index of matches.
//
// A key is stored with its move. One that creates a match also goes where release 1 would look for it.
const appendTemplate = `
WITH wanted AS (
    SELECT * FROM unnest(
        (SELECT $1::uuid[]), $2::bigint[], $3::bigint[], $4::int[], $5::int[], $6::timestamptz[], $7::bytea[],
        $8::text[], $9::text[], $10::timestamptz[], $11::json[], $12::bytea[],
        $13::uuid[], $14::text[], $15::bigint[], $16::bytea[],
        $17::int[], $18::uuid[], $19::text[], $20::text[],
        $21::bytea[]
    ) WITH ORDINALITY AS w (
        match_id, expected, head, first_version, version, at, events,
        status, awaited, wake_at, summary, snapshot,
        player, key, key_digest, hash,
        words_ref, words_author, words, translations,
        message, position
    )
), reached AS MATERIALIZED (
    SELECT w.*, coalesce(
        (SELECT true FROM moves k WHERE k.player_id = w.player AND k.key = w.key_digest),
        (SELECT true FROM request_keys k WHERE k.player_id = w.player AND k.key = w.key)) AS repeated
    FROM wanted w %s
), moved AS (
    UPDATE matches m
    SET head = w.head, version = w.version, updated_at = w.at,
        status = w.status, awaited = w.awaited::int[], summary = w.summary, snapshot = w.snapshot,
        wake_at = CASE WHEN m.wake_at BETWEEN w.at + interval '1 minute' AND w.wake_at THEN m.wake_at ELSE w.wake_at END
    FROM reached w
    WHERE m.id = ANY((SELECT $1)::uuid[]) AND m.id = w.match_id AND m.head = w.expected AND w.repeated IS NULL
    RETURNING w.match_id, w.expected, w.first_version, w.version, w.events, w.player, w.key, w.key_digest, w.hash,
              w.words_ref, w.words_author, w.words, w.translations, w.message, w.position
), new_moves AS (
    INSERT INTO moves (match_id, first_version, version, events, player_id, key, hash)
    SELECT match_id, first_version, version, events, player, key_digest, hash FROM moved
), new_keys AS (
    INSERT INTO request_keys (player_id, key, hash, match_id, first_version, last_version)
    SELECT player, key, hash, match_id, first_version, version FROM moved WHERE player IS NOT NULL AND expected = 0
), new_words AS (
    INSERT INTO words (match_id, ref, author, text, translations)
    SELECT match_id, words_ref, words_author, words, nullif(translations, '')::json FROM moved WHERE words_ref > 0
), new_messages AS (
    INSERT INTO outbox (message_id, subject, body, bundled)
    SELECT '', '', string_agg(message, ''), count(*) FROM moved HAVING count(*) > 0
)
SELECT position, position IN (SELECT position FROM moved) FROM reached`

var (
	// appendWaiting waits for a row that is locked. Skipping those takes a lock of its own, with a record in the log.
	appendWaiting = fmt.Sprintf(appendTemplate, "")
	// The comment tells these waits, which end by themselves, from others in pg_stat_activity.
	appendBriefly  = "/* waits briefly */" + appendWaiting
	appendSkipping = fmt.Sprintf(appendTemplate,
		", LATERAL (SELECT FROM matches WHERE id = w.match_id FOR NO KEY UPDATE SKIP LOCKED) m")
)

// Settings for the rest of a transaction.
const (
	// preferIndexes is for a statement whose plan is kept. One that was made while a table was small would read all of
	// it for each append, until the next ANALYZE.
	preferIndexes = `SELECT set_config('enable_seqscan', 'off', true)`
	waitBriefly   = preferIndexes + `, set_config('lock_timeout', '20ms', true)`
)

// columnsOf turns appends into the statement's arrays, in the order of its parameters.
func columnsOf(appends []*Append) []any {
	return []any{
		column(appends, func(a *Append) pgtype.UUID { return nullableID(a.MatchID) }),
		column(appends, func(a *Append) int64 { return int64(a.Expected) }),
		column(appends, func(a *Append) int64 { return int64(a.last().Head) }),
		column(appends, func(a *Append) int32 { return int32(a.Events[0].Version) }),
		column(appends, func(a *Append) int32 { return int32(a.last().Version) }),
		column(appends, func(a *Append) pgtype.Timestamptz { return nullableTime(a.last().At) }),
		column(appends, func(a *Append) []byte { return bodyOf(a.Events) }),

		column(appends, func(a *Append) string { return a.Row.Status }),
		column(appends, func(a *Append) string { return arrayLiteral(a.Row.Awaited) }),
		column(appends, func(a *Append) pgtype.Timestamptz { return nullableTime(a.Row.WakeAt) }),
		column(appends, func(a *Append) []byte { return a.Row.Summary }),
		column(appends, func(a *Append) []byte { return a.Row.Snapshot }),

		column(appends, func(a *Append) pgtype.UUID { return nullableID(orZero(a.Key).Player) }),
		column(appends, func(a *Append) string { return orZero(a.Key).Key }),
		column(appends, func(a *Append) pgtype.Int8 { return digestOf(orZero(a.Key).Key) }),
		column(appends, func(a *Append) []byte { return orZero(a.Key).Hash }),

		column(appends, func(a *Append) int32 { return int32(orZero(a.Words).Ref) }),
		column(appends, func(a *Append) pgtype.UUID { return nullableID(orZero(a.Words).Author) }),
		column(appends, func(a *Append) string { return orZero(a.Words).Text }),
		column(appends, func(a *Append) string { return orZero(a.Words).Translations }),

		column(appends, func(a *Append) []byte { return bundle(a.Message) }),
	}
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
