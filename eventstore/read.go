package eventstore

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// ErrRewritten says that the log no longer holds a head: the database was restored, or failed over.
var ErrRewritten = errors.New("the log no longer holds this head")

// Position is a place in a log. The zero value is before the first event.
type Position struct {
	Version int
	Head    Head
}

// ReadAfter visits the events that follow a position, without their commands. An event's bytes are only
// valid during its visit.
func (s *Store) ReadAfter(ctx context.Context, matchID uuid.UUID, after Position, visit func(Event) error) error {
	anchored := after.Version == 0
	err := read(ctx, s.pool, matchID, after.Version, func(e Event) error {
		if anchored {
			e.Command = nil
			return visit(e)
		}
		anchored = e.Version == after.Version && e.Head == after.Head
		if !anchored {
			return ErrRewritten
		}
		return nil
	})
	if err == nil && !anchored {
		return ErrRewritten
	}
	return err
}

// ReadAll visits a whole log with its commands. An event's bytes are only valid during its visit.
func (s *Store) ReadAll(ctx context.Context, matchID uuid.UUID, visit func(Event) error) error {
	return read(ctx, s.pool, matchID, 0, visit)
}

// ReadFrom is ReadAll from a version on.
func (s *Store) ReadFrom(ctx context.Context, matchID uuid.UUID, version int, visit func(Event) error) error {
	return read(ctx, s.pool, matchID, version, visit)
}

// Release 1 stored a row for each event. Both kinds are read in one statement, since packing moves them.
const (
	selectLog = `
		SELECT version, head, at, coalesce(seat, -1), type, data, command, NULL::bytea
		FROM old_events WHERE match_id = $1 AND version >= $2
		UNION ALL SELECT version, 0, now(), 0, '', NULL, NULL, events FROM moves WHERE match_id = $1 AND version >= $2
		ORDER BY version`
	selectUnmigratedLog = `
		SELECT version, head, at, coalesce(seat, -1), type, data, command, NULL::bytea
		FROM events WHERE match_id = $1 AND version >= $2 ORDER BY version`
)

func read(ctx context.Context, db DB, matchID uuid.UUID, from int, visit func(Event) error) error {
	err := readRows(ctx, db, selectLog, matchID, from, visit)
	if isOlderSchema(err) {
		err = readRows(ctx, db, selectUnmigratedLog, matchID, from, visit)
	}
	if err != nil {
		return fmt.Errorf("read match %s: %w", matchID, err)
	}
	return nil
}

func readRows(ctx context.Context, db DB, query string, matchID uuid.UUID, from int, visit func(Event) error) error {
	rows, _ := db.Query(ctx, query, nullableID(matchID), from)
	var e Event
	var body pgtype.DriverBytes
	columns := []any{
		&e.Version, (*int64)(&e.Head), &e.At, &e.Seat, &e.Type,
		(*pgtype.DriverBytes)(&e.Data), (*pgtype.DriverBytes)(&e.Command), &body,
	}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		if body == nil {
			return visit(e)
		}
		events, err := eventsIn(body)
		for _, e := range events {
			if err == nil && e.Version >= from {
				err = visit(e)
			}
		}
		return err
	})
	return err
}

// isOlderSchema recognises a database that is only being checked, and so was not migrated.
func isOlderSchema(err error) bool {
	const undefinedTable, undefinedColumn = "42P01", "42703"
	return sqlState(err) == undefinedTable || sqlState(err) == undefinedColumn
}
