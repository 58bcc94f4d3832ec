package matches

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// settleExclusions forgets who took what out, once a start has recorded the union. A choice changes without
// an event, so the union is read again now that the match's row is locked.
func (d *draft) settleExclusions(ctx context.Context, tx pgx.Tx) error {
	if d.match.StartVersion == 0 || d.match.Forked || !takesExclusions(d.match) {
		return nil
	}
	chosen, err := queryExcluded(ctx, tx, d.id)
	if err != nil {
		return err
	}
	if d.match.Status == domain.StatusActive && !slices.Equal(distinct(chosen), d.match.Excluded) {
		return eventstore.ErrConflict
	}
	_, err = tx.Exec(ctx, `UPDATE members SET exclude = NULL WHERE match_id = $1`, d.id)
	return err
}

func takesExclusions(m *domain.Match) bool {
	return len(domain.Excludable(m.Game, m.Terms, domain.English)) > 0
}

// readExcluded returns what the players in a lobby have taken out.
func readExcluded(ctx context.Context, db eventstore.DB, id uuid.UUID, m *domain.Match) ([]string, error) {
	if m.Status != domain.StatusLobby || !takesExclusions(m) {
		return nil, nil
	}
	return queryExcluded(ctx, db, id)
}

func queryExcluded(ctx context.Context, db eventstore.DB, id uuid.UUID) ([]string, error) {
	rows, _ := db.Query(ctx, `SELECT unnest(exclude) FROM members WHERE match_id = $1`, id)
	excluded, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("read what was taken out: %w", err)
	}
	return excluded, nil
}

// storeExcluded replaces what a seated player takes out, while the lobby lasts.
func storeExcluded(ctx context.Context, db eventstore.DB, id, player uuid.UUID, exclude []string) error {
	// The shared lock makes a start that is under way either see this choice or come first.
	_, err := db.Exec(ctx, `
		UPDATE members SET exclude = $3 WHERE match_id = $1 AND player_id = $2
		AND EXISTS (SELECT FROM matches WHERE id = $1 AND status = 'lobby' FOR SHARE)`, id, player, exclude)
	if err != nil {
		return fmt.Errorf("store what is taken out: %w", err)
	}
	return nil
}
