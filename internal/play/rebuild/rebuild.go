// Package rebuild checks that every match's row follows from its events, and rewrites those that do not.
package rebuild

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/play/matches"
)

const pageSize = 500

// Service is the check. Servers may keep running beside it.
type Service struct {
	Pool    *pgxpool.Pool
	Store   *eventstore.Store
	Matches *matches.Service
	Now     func() time.Time
}

// Finding is a match whose row does not follow from its events, or whose events cannot be replayed.
type Finding struct {
	MatchID     uuid.UUID
	Differences []string
	Broken      error
}

// derivedRow is the columns that follow from a match's events.
type derivedRow struct {
	ID        uuid.UUID
	Game      string
	Version   int
	Head      int64
	Status    string
	Awaited   []int
	WakeAt    zeronull.Timestamptz
	Summary   []byte
	UpdatedAt time.Time
	// Misfiled counts the members who have the match among their open ones although it is over, or the reverse.
	Misfiled int
}

const selectDerived = `
	SELECT id, game, version, head, status, awaited, wake_at, summary, updated_at,
	       (SELECT count(*) FROM members
	        WHERE match_id = id AND (ended_at IS NULL) = (status IN ('finished', 'cancelled')))
	FROM matches `

// Run replays every match and reports each whose row differs, which it rewrites if told to mend. It
// returns how many matches there are.
func (s *Service) Run(ctx context.Context, mend bool, report func(Finding)) (total int, err error) {
	for after := uuid.Nil; ; {
		rows, _ := s.Pool.Query(ctx, selectDerived+`WHERE id > $1 ORDER BY id LIMIT $2`, after, pageSize)
		page, err := pgx.CollectRows(rows, pgx.RowToStructByPos[derivedRow])
		if err != nil || len(page) == 0 {
			return total, err
		}
		for _, stored := range page {
			finding, err := s.rebuild(ctx, stored, mend)
			if err != nil {
				return total, fmt.Errorf("rebuild match %s: %w", stored.ID, err)
			}
			total++
			after = stored.ID
			if finding.Broken != nil || len(finding.Differences) > 0 {
				report(finding)
			}
		}
	}
}

func (s *Service) rebuild(ctx context.Context, stored derivedRow, mend bool) (Finding, error) {
	finding := Finding{MatchID: stored.ID}
	last, row, err := s.Matches.Derive(ctx, stored.ID, stored.Game)
	if unreadable, ok := errors.AsType[*matches.Unreadable](err); ok {
		finding.Broken = unreadable.Cause
		return finding, nil
	}
	if err != nil {
		return finding, err
	}
	differences := stored.differences(last, row, s.Now())
	snapshot, err := s.Store.Snapshot(ctx, stored.ID)
	if err != nil {
		return finding, err
	}
	if s.Matches.Misleads(snapshot, last.Head, row) {
		differences = append(differences, "snapshot holds another state than the events give")
	}
	if len(differences) == 0 {
		return finding, nil
	}
	// A move may have come between the two reads, and it has written the whole row anew.
	var moved bool
	err = s.Pool.QueryRow(ctx, `SELECT head <> $2 FROM matches WHERE id = $1`, stored.ID, stored.Head).Scan(&moved)
	if err != nil || moved {
		return finding, err
	}
	finding.Differences = differences
	if !mend {
		return finding, nil
	}
	if err := s.Store.Rewrite(ctx, stored.ID, eventstore.Head(stored.Head), last, row); err != nil {
		return finding, err
	}
	return finding, s.Matches.Refile(ctx, stored.ID)
}

func (r derivedRow) differences(last eventstore.Event, want eventstore.Row, now time.Time) (found []string) {
	compare := func(column string, stored, derived any) {
		if fmt.Sprint(stored) != fmt.Sprint(derived) {
			found = append(found, fmt.Sprintf("%s is %v, and the events give %v", column, stored, derived))
		}
	}
	compare("version", r.Version, last.Version)
	compare("head", r.Head, last.Head)
	compare("status", r.Status, want.Status)
	compare("awaited", r.Awaited, want.Awaited)
	compare("summary", canonical(r.Summary), canonical(want.Summary))
	compare("updated_at", exactTime(r.UpdatedAt), exactTime(last.At))
	// An alarm may be early, or put off by a lease or by the grace after downtime. It may not be lost.
	alarm, due := time.Time(r.WakeAt), want.WakeAt
	if !due.IsZero() && (alarm.IsZero() || alarm.After(due) && alarm.Sub(now) > matches.LongestGrace+time.Minute) {
		compare("wake_at", exactTime(alarm), exactTime(due))
	}
	if r.Misfiled > 0 {
		found = append(found, fmt.Sprintf("ended_at disagrees with the status for %d of its members", r.Misfiled))
	}
	return found
}

// canonical writes a summary as today's release does. Release 1 spelt out the zeros.
func canonical(summary []byte) string {
	var stored matches.StoredSummary
	if json.Unmarshal(summary, &stored, json.RejectUnknownMembers(true)) != nil {
		return string(summary)
	}
	rewritten, _ := json.Marshal(stored, json.Deterministic(true)) // it has just been read from JSON
	return string(rewritten)
}

func exactTime(t time.Time) string {
	if t.IsZero() {
		return "never"
	}
	return t.UTC().Format(time.RFC3339Nano)
}
