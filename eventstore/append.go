package eventstore

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Append is everything that one accepted command stores. All of it is stored, or none.
type Append struct {
	MatchID  uuid.UUID
	Expected Head
	Events   []Event // the last one gives the match its new version and head
	Row      Row
	Key      *Key
	Words    *Words
	Message  Message
}

// Row is what a match's row says of its latest state, so that lists and clocks need no replay.
type Row struct {
	Status  string
	Awaited []int
	WakeAt  time.Time // zero for never
	Summary []byte    // JSON
	// Snapshot is the whole state in any form, or nil. Release 1 leaves an old one in place, so it must name its head.
	Snapshot []byte
}

// NewHead returns the head for a new move.
func NewHead() Head { return Head(rand.Int64() | 1) }

func (a *Append) last() Event { return a.Events[len(a.Events)-1] }

type outcome int

const (
	tryAlone outcome = iota
	conflicted
	stored
)

// Append commits a command, sharing the statement with those that wait at the same moment. After any error
// but ErrConflict, the caller cannot know whether it was stored.
func (s *Store) Append(ctx context.Context, a *Append) error {
	result, err := s.appends.Do(ctx, a)
	switch {
	case err != nil:
		return fmt.Errorf("append: %w", err)
	case result == tryAlone:
		return AppendIn(ctx, s.pool, a)
	case result == conflicted:
		return ErrConflict
	}
	return nil
}

// AppendIn appends by itself, waiting for the match's row if need be. In a transaction, it keeps that row
// locked until the end.
func AppendIn(ctx context.Context, db DB, a *Append) error {
	rows, _ := db.Query(ctx, appendWaiting, columnsOf([]*Append{a})...)
	outcomes, err := outcomesIn(rows, 1)
	switch {
	case sqlState(err) == uniqueViolation, err == nil && outcomes[0] != stored:
		return ErrConflict
	case err != nil:
		return fmt.Errorf("append: %w", err)
	}
	return nil
}

// appendBatch seldom meets a locked row. If one stays locked, the batch goes again without it, so that one slow
// transaction cannot stall every match.
func (s *Store) appendBatch(ctx context.Context, appends []*Append) ([]outcome, error) {
	outcomes, err := s.execute(ctx, waitBriefly, appendBriefly, appends)
	if sqlState(err) == lockNotAvailable {
		outcomes, err = s.execute(ctx, preferIndexes, appendSkipping, appends)
	}
	if isRolledBack(err) {
		return make([]outcome, len(appends)), nil // one append's fault must not fail the others
	}
	return outcomes, err
}

func (s *Store) execute(
	ctx context.Context, settings, statement string, appends []*Append,
) (outcomes []outcome, err error) {
	var transaction pgx.Batch
	transaction.Queue(settings)
	transaction.Queue(statement, columnsOf(appends)...).Query(func(rows pgx.Rows) (err error) {
		outcomes, err = outcomesIn(rows, len(appends))
		return err
	})
	err = s.pool.SendBatch(ctx, &transaction).Close()
	return outcomes, err
}

func outcomesIn(rows pgx.Rows, count int) ([]outcome, error) {
	outcomes := make([]outcome, count)
	var position int
	var moved bool
	_, err := pgx.ForEachRow(rows, []any{&position, &moved}, func() error {
		outcomes[position-1] = conflicted
		if moved {
			outcomes[position-1] = stored
		}
		return nil
	})
	return outcomes, err
}

const uniqueViolation, lockNotAvailable = "23505", "55P03"

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// isRolledBack reports a data error, a broken constraint or a deadlock: the statement surely stored nothing.
func isRolledBack(err error) bool {
	state := sqlState(err)
	return strings.HasPrefix(state, "22") || strings.HasPrefix(state, "23") || state == "40P01"
}
