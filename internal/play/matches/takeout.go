package matches

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// EachOf hands over every match of a player with all its events, one at a time, as their own seat sees it.
func (s *Service) EachOf(ctx context.Context, player uuid.UUID, use func(Outcome) error) error {
	rows, _ := s.Pool.Query(ctx, `SELECT match_id FROM members WHERE player_id = $1 ORDER BY match_id`, player)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return fmt.Errorf("list a player's matches: %w", err)
	}
	for _, id := range ids {
		reading, err := s.Open(ctx, id, Reader{Player: player})
		if domain.CodeOf(err) == "not_found" {
			continue // they have just left its lobby
		} else if err != nil {
			return err
		}
		outcome, err := reading.Since(ctx, 0)
		if err != nil {
			return err
		}
		if err := use(outcome); err != nil {
			return err
		}
	}
	return nil
}
