package leagues

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Start closes a season to newcomers and draws up its fixtures. It does nothing for one that has started.
func (s *Service) Start(ctx context.Context, id, host uuid.UUID) error {
	return s.change(ctx, id, func(tx pgx.Tx, l *season) error {
		if err := l.checkHost(host); err != nil {
			return err
		} else if l.Status != open {
			return errUnchanged
		}
		players := l.able()
		if fewest := l.fewestPlayers(); len(players) < fewest {
			return domain.Tell(domain.Text("This league needs %d players. Share its link.").With(fewest),
				domain.BrokenRule.Refuse("too_few_players",
					"this league needs %d players and has %d; share its link", fewest, len(players)))
		}
		rand.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })

		var batch pgx.Batch
		batch.Queue(`UPDATE leagues SET status = 'running' WHERE id = $1`, id)
		batch.Queue(`DELETE FROM league_players WHERE league_id = $1 AND player_id <> ALL($2)`, id, players)
		for i, table := range schedule(players, l.Terms.Teams) {
			batch.Queue(`INSERT INTO league_fixtures (league_id, number, players) VALUES ($1, $2, $3)`, id, i+1, table)
		}
		if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
			return fmt.Errorf("start a league: %w", err)
		}
		return s.AdvanceLater(ctx, tx, id)
	})
}
