// Package audit records who changed what, and who looked at personal data. An entry is written before the work, so
// nothing happens without one.
package audit

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/paging"
)

const (
	// CommandLine stands for a key's name in what `carteado admin` does. No key can have it.
	CommandLine = "command line"
	// None is the action of work that changes nothing and shows no personal data. It gets no entry.
	None = "none"
	// OK is the outcome of work that was not refused and did not fail.
	OK = "ok"

	// DefaultDays is how long an entry is kept unless the operator says otherwise.
	DefaultDays = 365
)

// plain is what ids and names look like.
var plain = regexp.MustCompile(`^[ -~]{0,100}$`)

// Log is the audit log.
type Log struct {
	Pool *pgxpool.Pool
	Now  func() time.Time
	Days int
}

// Entry is one deed. It holds ids and the operator's own values: no secret, and nothing that a player wrote.
type Entry struct {
	ID        int64          `json:"id"`
	At        time.Time      `json:"at"`
	Key       string         `json:"key"`
	Action    string         `json:"action"`
	Target    string         `json:"target,omitempty"`
	Details   map[string]any `json:"details,omitempty"`
	Outcome   string         `json:"outcome"`
	RequestID string         `json:"request_id,omitempty"`
}

// Note adds a detail.
func (e *Entry) Note(name string, value any) {
	if e.Details == nil {
		e.Details = map[string]any{}
	}
	e.Details[name] = value
}

// Begin records that work is about to be done.
func (l *Log) Begin(ctx context.Context, e *Entry) error {
	err := l.Pool.QueryRow(ctx, `
		INSERT INTO audit_log (at, key_name, action, target, request_id) VALUES ($1, $2, $3, $4, $5) RETURNING id`,
		l.Now(), e.Key, e.Action, tidy(e.Target), e.RequestID).Scan(&e.ID)
	if err != nil {
		return fmt.Errorf("write the audit log: %w", err)
	}
	return nil
}

// End records how the work went, with the target and the details that it has found. It does so for a caller who has
// gone too.
func (l *Log) End(ctx context.Context, e *Entry, outcome string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	_, err := l.Pool.Exec(ctx,
		`UPDATE audit_log SET outcome = $2, target = $3, details = coalesce($4, details) WHERE id = $1`,
		e.ID, outcome, tidy(e.Target), e.Details)
	if err != nil {
		return fmt.Errorf("complete the audit log's entry %d: %w", e.ID, err)
	}
	return nil
}

// tidy writes an id in one way, so that no spelling of it escapes a filter. What is no id or name is left out.
func tidy(target string) string {
	if id, err := uuid.Parse(target); err == nil {
		return id.String()
	}
	if !plain.MatchString(target) {
		return ""
	}
	return target
}

// Query picks entries. Its empty texts pick all.
type Query struct {
	Key, Action, Target string
	Cursor              string
	Limit               int
}

// List returns a page of entries, the latest first.
func (l *Log) List(ctx context.Context, q Query) (page paging.Page[Entry], err error) {
	var before int64
	if q.Cursor != "" && !paging.Place(q.Cursor, &before) {
		return page, domain.Invalid("cursor", "is not one that this server gave")
	}
	if !plain.MatchString(q.Key) || !plain.MatchString(q.Action) || !plain.MatchString(q.Target) {
		return page, nil
	}
	// It is planned for each call, since the filters that are given decide on the index.
	rows, _ := l.Pool.Query(ctx, `
		SELECT id, at, key_name, action, target, details, outcome, request_id FROM audit_log
		WHERE ($1 = '' OR key_name = $1) AND ($2 = '' OR action = $2) AND ($3 = '' OR target = $3)
		AND ($4::bigint = 0 OR id < $4)
		ORDER BY id DESC LIMIT $5`, pgx.QueryExecModeExec, q.Key, q.Action, tidy(q.Target), before, q.Limit+1)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (Entry, error) {
		e, err := pgx.RowToStructByPos[Entry](row)
		e.At = domain.ShownTime(e.At)
		return e, err
	})
	if err != nil {
		return page, fmt.Errorf("read the audit log: %w", err)
	}
	return paging.Cut(entries, q.Limit, func(last Entry) any { return last.ID })
}

// Sweep removes the entries that have been kept long enough.
func (l *Log) Sweep(ctx context.Context) error {
	_, err := l.Pool.Exec(ctx, `DELETE FROM audit_log WHERE at < $1`, l.Now().AddDate(0, 0, -l.Days))
	return err
}
