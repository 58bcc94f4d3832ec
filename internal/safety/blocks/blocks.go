// Package blocks keeps who blocks whom. The packages that seat players, show words or send notifications
// read its table themselves, inside their own queries.
package blocks

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
)

const maxBlocks = 1000

// Store is the blocks.
type Store struct{ pool *pgxpool.Pool }

// New returns the store.
func New(pool *pgxpool.Pool) *Store { return &Store{pool} }

// Block is someone whom a player blocks.
type Block struct {
	Player    accounts.Player `json:"player"`
	CreatedAt time.Time       `json:"created_at"`
}

// Add blocks a player, unless they are blocked already.
func (s *Store) Add(ctx context.Context, blocker, blocked uuid.UUID) error {
	if blocker == blocked {
		return domain.Tell(domain.Text("You cannot block yourself."),
			domain.Invalid("id", "is your own; give the other player's"))
	}
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		// Seating locks a player too, in this order. So one who is joining has either sat down or will see the block.
		_, err := tx.Exec(ctx, `SELECT FROM players WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE`,
			blocker, blocked)
		if err != nil {
			return fmt.Errorf("block: %w", err)
		}
		if err := accounts.Lock(ctx, tx, blocker); err != nil {
			return err
		}
		var exists bool
		var others int
		err = tx.QueryRow(ctx, `
			WITH target AS (SELECT id, display_name FROM players WHERE id = $2 AND deleted_at IS NULL),
			     added AS (INSERT INTO blocks (blocker, blocked, name) SELECT $1, * FROM target
			               ON CONFLICT DO NOTHING)
			SELECT EXISTS (SELECT FROM target), (SELECT count(*) FROM blocks WHERE blocker = $1 AND blocked <> $2)`,
			blocker, blocked).Scan(&exists, &others)
		switch {
		case err != nil:
			return fmt.Errorf("block: %w", err)
		case !exists:
			return domain.Missing("player")
		case others >= maxBlocks:
			return domain.Tell(domain.Text("You have blocked as many players as you can. Unblock one first."),
				domain.BrokenRule.Refuse("limit_reached",
					"a player can block %d others; lift a block first", maxBlocks))
		}
		return bus.TellLists(ctx, tx, blocker, blocked) // a block hides a friendship and its invitations
	})
}

// Remove lifts a block, if there is one.
func (s *Store) Remove(ctx context.Context, blocker, blocked uuid.UUID) error {
	_, err := bus.ChangeLists(ctx, s.pool, `
		DELETE FROM blocks WHERE blocker = $1 AND blocked = $2 RETURNING ARRAY[blocker, blocked]`, blocker, blocked)
	return err
}

// List returns those whom a player blocks, the latest first, by the names that they had then.
func (s *Store) List(ctx context.Context, blocker uuid.UUID) ([]Block, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT p.id, coalesce(b.name, p.display_name), b.created_at
		FROM blocks b JOIN players p ON p.id = b.blocked
		WHERE b.blocker = $1 AND p.deleted_at IS NULL ORDER BY b.created_at DESC, p.id`, blocker)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (b Block, err error) {
		err = row.Scan(&b.Player.ID, &b.Player.DisplayName, &b.CreatedAt)
		b.CreatedAt = domain.ShownTime(b.CreatedAt)
		return b, err
	})
}

// Erase removes the blocks by a player and of them.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM blocks WHERE blocker = $1 OR blocked = $1`, player)
	return err
}
