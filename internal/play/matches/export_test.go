package matches

import (
	"context"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// LoadCold reads, decodes and replays a log without the cache.
func (s *Service) LoadCold(ctx context.Context, id uuid.UUID, game domain.Game) error {
	_, err := s.replayAll(ctx, id, game.ID())
	return err
}

// SelectRosters is the query before every read and every move.
const SelectRosters = selectRosters
