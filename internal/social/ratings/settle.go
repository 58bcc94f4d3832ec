package ratings

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	// lockID is an arbitrary key for the advisory lock that lets one transaction at a time change the standings.
	lockID       = 0x72617465
	batchSize    = 500
	readers      = 4 // matches that are replayed at once
	batchTimeout = 30 * time.Second
)

// Await lines a finished match up to be settled, in the transaction of its last move.
func Await(ctx context.Context, tx pgx.Tx, match uuid.UUID, finishedAt time.Time) error {
	_, err := tx.Exec(ctx, `INSERT INTO settlements (match_id, finished_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		match, finishedAt)
	if err != nil {
		return fmt.Errorf("await a settlement: %w", err)
	}
	return nil
}

// Job settles the matches that have finished. Every node may run it.
func (s *Store) Job() loop.Job {
	return loop.Job{Name: "ratings", Every: time.Second, Once: s.settleAll}
}

func (s *Store) settleAll(ctx context.Context) error {
	var waiting []uuid.UUID
	for {
		ctx, cancel := context.WithTimeout(ctx, batchTimeout)
		due, unread, err := s.settleBatch(ctx, waiting)
		cancel()
		if err != nil || due < batchSize {
			return err
		}
		waiting = append(waiting, unread...)
	}
}

// settleBatch numbers matches and counts them in one transaction, which is why each counts once. One that cannot be
// read stays unsettled, and holds up no other.
func (s *Store) settleBatch(ctx context.Context, skip []uuid.UUID) (due int, unread []uuid.UUID, err error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT match_id FROM settlements WHERE position IS NULL AND match_id <> ALL($2)
		ORDER BY finished_at, match_id LIMIT $1`, batchSize, append([]uuid.UUID{}, skip...))
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil || len(ids) == 0 {
		return 0, nil, err
	}
	endings, unread, err := s.readEndings(ctx, ids)
	if err != nil {
		return 0, nil, err
	}
	err = s.withLockIfFree(ctx, func(tx pgx.Tx) error {
		due = len(ids)
		numbered, err := number(ctx, tx, slices.Collect(maps.Keys(endings)))
		if err != nil {
			return err
		}
		return apply(ctx, tx, numbered, endings)
	})
	return due, unread, err
}

// number gives those of some matches that are still unsettled the next positions, in the order that they finished.
func number(ctx context.Context, tx pgx.Tx, ids []uuid.UUID) ([]settlement, error) {
	rows, _ := tx.Query(ctx, `
		WITH due AS (
			SELECT match_id, row_number() OVER (ORDER BY finished_at, match_id) AS place
			FROM settlements WHERE position IS NULL AND match_id = ANY($1)
		), numbered AS (
			UPDATE settlements s
			SET position = (SELECT coalesce(max(position), 0) FROM settlements) + place, method = $2, recorded = true
			FROM due WHERE s.match_id = ANY($1) AND s.match_id = due.match_id
			RETURNING s.match_id, s.position, s.method
		)
		SELECT * FROM numbered ORDER BY position`, ids, currentMethod)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[settlement])
}

// readEndings replays matches, which are mostly still cached.
func (s *Store) readEndings(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]matches.Ending, []uuid.UUID, error) {
	endings := map[uuid.UUID]matches.Ending{}
	var unread []uuid.UUID
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(readers)
	for _, id := range ids {
		group.Go(func() error {
			ending, err := s.readEnding(ctx, id)
			mu.Lock()
			defer mu.Unlock()
			switch {
			case err == nil:
				endings[id] = ending
			case matches.IsUnreadable(err), domain.CodeOf(err) != "":
				unread = append(unread, id)
			default:
				return err
			}
			return nil
		})
	}
	err := group.Wait()
	return endings, unread, err
}

func (s *Store) readEnding(ctx context.Context, id uuid.UUID) (ending matches.Ending, err error) {
	err = panics.Catch(func() error {
		reading, err := s.matches.Inspect(ctx, id)
		if err == nil {
			ending, err = reading.Ending()
		}
		return err
	})
	return ending, err
}
