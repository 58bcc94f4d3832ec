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
	err := s.read(ctx, "NULL::json", matchID, after.Version, func(e Event) error {
		if anchored {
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
	return s.read(ctx, "command", matchID, 0, visit)
}

func (s *Store) read(ctx context.Context, command string, matchID uuid.UUID, from int, visit func(Event) error) error {
	rows, _ := s.pool.Query(ctx, `
		SELECT version, head, at, coalesce(seat, -1), type, data, `+command+`
		FROM events WHERE match_id = $1 AND version >= $2 ORDER BY version`, nullableID(matchID), from)
	var e Event
	columns := []any{
		&e.Version, (*int64)(&e.Head), &e.At, &e.Seat, &e.Type,
		(*pgtype.DriverBytes)(&e.Data), (*pgtype.DriverBytes)(&e.Command),
	}
	if _, err := pgx.ForEachRow(rows, columns, func() error { return visit(e) }); err != nil {
		return fmt.Errorf("read match %s: %w", matchID, err)
	}
	return nil
}
