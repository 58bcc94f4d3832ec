package recordings

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const (
	// margin is longer than any upload or command takes, so that a sweep cannot take what one is using.
	margin       = time.Hour
	purgeBatch   = 100
	purgeTimeout = 10 * time.Second
)

// Remove erases some recordings.
func (s *Service) Remove(ctx context.Context, ids []uuid.UUID) error {
	return s.erase(ctx, `id = ANY($1)`, ids)
}

// Erase erases all of a player's recordings, told or not.
func (s *Service) Erase(ctx context.Context, author uuid.UUID) error {
	return s.erase(ctx, `author = $1`, author)
}

// erase puts recordings out of everyone's reach at once. Files that it cannot remove are left to the sweep.
func (s *Service) erase(ctx context.Context, condition string, arg any) error {
	rows, _ := s.config.Pool.Query(ctx,
		`UPDATE recordings SET state = 'gone' WHERE `+condition+` RETURNING `+columns, arg)
	files, err := pgx.CollectRows(rows, scanFile)
	if err != nil {
		return fmt.Errorf("erase recordings: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, purgeTimeout)
	defer cancel()
	if err := s.purge(ctx, files); err != nil {
		s.config.Logger.Warn("an erased recording's file waits for a server's next sweep", "error", err)
	}
	return nil
}

// abandon takes back an upload that has failed. Its row may be gone already, and its file not.
func (s *Service) abandon(ctx context.Context, f File) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), purgeTimeout)
	defer cancel()
	// A commit whose answer was lost has kept it, and a retry may have been given its id.
	var kept bool
	err := s.config.Pool.QueryRow(ctx, `
		WITH given_up AS (UPDATE recordings SET state = 'gone' WHERE id = $1 AND state = 'arriving')
		SELECT EXISTS (SELECT FROM recordings WHERE id = $1 AND state = 'kept')`, f.ID).Scan(&kept)
	if err == nil && !kept {
		_ = s.purge(ctx, []File{f}) // the sweep tries again
	}
}

// purge removes files, and then their rows. It returns the first failure, which holds up no other file.
func (s *Service) purge(ctx context.Context, files []File) (failure error) {
	for _, f := range files {
		err := s.storeOf(f).remove(ctx, f)
		if err == nil {
			_, err = s.config.Pool.Exec(ctx, `DELETE FROM recordings WHERE id = $1`, f.ID)
		}
		if err != nil && failure == nil {
			failure = fmt.Errorf("remove recording %s: %w", f.ID, err)
		}
	}
	return failure
}

// Sweep erases the uploads that broke off, the recordings that are in nobody's words, and those that have been kept
// long enough. An open report holds on to what it is about.
func (s *Service) Sweep(ctx context.Context) error {
	now := s.config.Now()
	_, err := s.config.Pool.Exec(ctx, `
		UPDATE recordings r SET state = 'gone'
		WHERE state = 'arriving' AND created_at < $1
		OR state = 'kept' AND created_at < $2 AND (SELECT true FROM words WHERE recording = r.id LIMIT 1) IS NULL
		OR state = 'kept' AND $3 AND created_at < $4
			AND (SELECT status IN ('finished', 'cancelled') AND updated_at < $4 FROM matches WHERE id = r.match_id)
			AND (SELECT true FROM reports p JOIN words w ON w.match_id = p.match_id AND w.ref = ANY(p.refs)
			     WHERE p.accused = r.author AND p.status = 'open' AND w.recording = r.id LIMIT 1) IS NULL`,
		now.Add(-margin), now.Add(-tellWithin-margin), s.config.Keep > 0, now.Add(-s.config.Keep))
	if err != nil {
		return fmt.Errorf("find old recordings: %w", err)
	}
	for {
		rows, _ := s.config.Pool.Query(ctx,
			`SELECT `+columns+` FROM recordings WHERE state = 'gone' ORDER BY outside LIMIT $1`, purgeBatch)
		files, err := pgx.CollectRows(rows, scanFile)
		err = errors.Join(err, s.purge(ctx, files))
		if err != nil || len(files) < purgeBatch {
			return err
		}
	}
}
