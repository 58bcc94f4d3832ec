package leagues

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// VoidFixture takes a match out of its season's table, a finished season's too, in the transaction that voids it.
func (s *Service) VoidFixture(ctx context.Context, tx pgx.Tx, league, match uuid.UUID, at time.Time) error {
	err := changeIn(ctx, tx, league, func(tx pgx.Tx, _ *season) error {
		_, err := tx.Exec(ctx, `
			UPDATE league_fixtures SET status = 'void', outcomes = NULL, ended_at = coalesce(ended_at, $2)
			WHERE match_id = $1`, match, at)
		return err
	})
	if errors.Is(err, errNoLeague) { // a match outlasts its league
		return nil
	}
	return err
}
