package matches

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/carteado/carteado/internal/kit/outage"
)

const rebuildPage = 500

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
	       (SELECT count(*) FROM members WHERE match_id = id AND (ended_at IS NULL) = (status IN ('finished', 'cancelled')))
	FROM matches `

// Rebuild replays every match and reports each whose row differs, which it rewrites if told to mend. It
// returns how many matches there are. Servers may keep running.
func (s *Service) Rebuild(ctx context.Context, mend bool, report func(Finding)) (total int, err error) {
	for after := uuid.Nil; ; {
		rows, _ := s.Pool.Query(ctx, selectDerived+`WHERE id > $1 ORDER BY id LIMIT $2`, after, rebuildPage)
		page, err := pgx.CollectRows(rows, pgx.RowToStructByPos[derivedRow])
		if err != nil || len(page) == 0 {
			return total, err
		}
		for _, stored := range page {
			finding, err := s.rebuild(ctx, stored, mend)
			if err != nil {
				return total, fmt.Errorf("rebuild match %s: %w", stored.ID, err)
			}
			if total, after = total+1, stored.ID; finding.Broken != nil || len(finding.Differences) > 0 {
				report(finding)
			}
		}
	}
}

func (s *Service) rebuild(ctx context.Context, stored derivedRow, mend bool) (Finding, error) {
	for {
		finding := Finding{MatchID: stored.ID}
		want, err := s.derive(ctx, stored)
		if outage.Is(err) {
			return finding, err
		} else if finding.Broken = err; err != nil {
			return finding, nil //nolint:nilerr // one broken log must not hide the others
		}
		if finding.Differences = stored.differences(want, s.Now()); len(finding.Differences) == 0 {
			return finding, nil
		}
		// A move may have come between the two reads. Only a head that has stood still proves a difference.
		rows, _ := s.Pool.Query(ctx, selectDerived+`WHERE id = $1`, stored.ID)
		again, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[derivedRow])
		switch {
		case err != nil:
			return finding, err
		case again.Head != stored.Head:
			stored = again
		case mend:
			return finding, s.rewrite(ctx, stored.Head, want)
		default:
			return finding, nil
		}
	}
}

func (s *Service) derive(ctx context.Context, stored derivedRow) (derivedRow, error) {
	game, err := s.Games.Find(stored.Game)
	if err != nil {
		return stored, err
	}
	snap, err := s.extend(ctx, stored.ID, emptySnapshot(game))
	if err != nil {
		return stored, err
	}
	if len(snap.log) == 0 {
		return stored, fmt.Errorf("it has no events, and its row counts %d", stored.Version)
	}
	row, err := rowOf(snap.match)
	return derivedRow{
		ID: stored.ID, Version: snap.match.Version, Head: int64(snap.position().Head), Status: row.Status, Awaited: row.Awaited,
		WakeAt: zeronull.Timestamptz(row.WakeAt), Summary: row.Summary, UpdatedAt: snap.log[len(snap.log)-1].At,
	}, err
}

func (r derivedRow) differences(want derivedRow, now time.Time) (found []string) {
	compare := func(column string, stored, derived any) {
		if fmt.Sprint(stored) != fmt.Sprint(derived) {
			found = append(found, fmt.Sprintf("%s is %v, and the events give %v", column, stored, derived))
		}
	}
	compare("version", r.Version, want.Version)
	compare("head", r.Head, want.Head)
	compare("status", r.Status, want.Status)
	compare("awaited", r.Awaited, want.Awaited)
	compare("summary", canonical(r.Summary), canonical(want.Summary))
	compare("updated_at", exactTime(r.UpdatedAt), exactTime(want.UpdatedAt))
	// An alarm may be early, or put off by a lease or by the grace after downtime. It may not be lost.
	alarm, due := time.Time(r.WakeAt), time.Time(want.WakeAt)
	if !due.IsZero() && (alarm.IsZero() || alarm.After(due) && alarm.Sub(now) > longestGrace+time.Minute) {
		compare("wake_at", exactTime(alarm), exactTime(due))
	}
	if r.Misfiled > 0 {
		found = append(found, fmt.Sprintf("ended_at disagrees with the status for %d of its members", r.Misfiled))
	}
	return found
}

func (s *Service) rewrite(ctx context.Context, head int64, r derivedRow) error {
	batch := &pgx.Batch{} // one transaction
	batch.Queue(`
		UPDATE matches SET version = $3, head = $4, status = $5, awaited = $6, wake_at = $7, summary = $8, updated_at = $9
		WHERE id = $1 AND head = $2`,
		r.ID, head, r.Version, r.Head, r.Status, append([]int{}, r.Awaited...), r.WakeAt, r.Summary, r.UpdatedAt)
	batch.Queue(`
		UPDATE members SET ended_at = CASE WHEN ended_at IS NULL THEN updated_at END FROM matches
		WHERE id = $1 AND match_id = id AND (ended_at IS NULL) = (status IN ('finished', 'cancelled'))`, r.ID)
	return s.Pool.SendBatch(ctx, batch).Close()
}

func canonical(summary jsontext.Value) string {
	summary = summary.Clone()
	_ = summary.Canonicalize() // what cannot be is compared as it is
	return string(summary)
}

func exactTime(t time.Time) string {
	if t.IsZero() {
		return "never"
	}
	return t.UTC().Format(time.RFC3339Nano)
}
