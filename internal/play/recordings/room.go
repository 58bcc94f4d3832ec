package recordings

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

const (
	// leastCharge makes a bound on bytes bound the number of recordings too.
	leastCharge = 64 << 10
	// recountAfter is how long a node may be unaware of what other nodes have stored, and of what was erased.
	recountAfter = 10 * time.Second
)

func (f File) charge() int64 { return max(f.Bytes, leastCharge) }

// checkQuota refuses a file for which its author has no room. The author's row must be locked.
func (s *Service) checkQuota(ctx context.Context, tx pgx.Tx, author uuid.UUID, f File) error {
	var used int64
	err := tx.QueryRow(ctx, `
		SELECT coalesce(sum(greatest(bytes, $2)), 0) FROM recordings WHERE author = $1 AND state <> 'gone'`,
		author, leastCharge).Scan(&used)
	if err != nil {
		return fmt.Errorf("add up a player's recordings: %w", err)
	}
	if used+f.charge() > s.config.Quota {
		return domain.Tell(domain.Text("You have no room left for recordings. Type your story instead."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player's recordings may take %d MiB; room comes back as old ones go", s.config.Quota>>20))
	}
	return nil
}

// tally is what all recordings take of the database: as last counted, with what this node has added since.
type tally struct {
	mu        sync.Mutex
	bytes     int64
	countedAt time.Time
}

// takeRoom refuses a file for which the database has no room. A quota alone would not keep its disk from filling and
// every move from failing, since a guest's account costs nothing.
func (s *Service) takeRoom(ctx context.Context, tx pgx.Tx, f File) error {
	if f.outside {
		return nil
	}
	s.stored.mu.Lock()
	defer s.stored.mu.Unlock()
	if s.config.Now().Sub(s.stored.countedAt).Abs() >= recountAfter {
		if err := s.recount(ctx, tx); err != nil {
			return err
		}
	}
	if s.stored.bytes+f.charge() > s.config.Total {
		return domain.Tell(domain.Text("This server has no room left for recordings. Type your story instead."),
			domain.BrokenRule.Refuse("limit_reached",
				"the server's room for recordings is full; send text instead, until old ones go"))
	}
	s.stored.bytes += f.charge()
	return nil
}

func (s *Service) recount(ctx context.Context, tx pgx.Tx) error {
	err := tx.QueryRow(ctx, `SELECT coalesce(sum(greatest(bytes, $1)), 0) FROM recordings WHERE NOT outside`,
		leastCharge).Scan(&s.stored.bytes)
	if err != nil {
		return fmt.Errorf("add up all recordings: %w", err)
	}
	s.stored.countedAt = s.config.Now()
	if s.stored.bytes > s.config.Total/10*9 {
		s.config.Logger.Warn("recordings take over nine tenths of --recording-total-mb", "mb", s.stored.bytes>>20)
	}
	return nil
}
