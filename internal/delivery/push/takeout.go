package push

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
)

// Exported is a device with all that its app registered, in a download of a player's data.
type Exported struct {
	ID string `json:"id"`
	Registration
	RegisteredAt time.Time `json:"registered_at"`
}

// Export returns a player's devices. It needs no service, so the operator's commands can call it.
func Export(ctx context.Context, pool *pgxpool.Pool, player uuid.UUID) ([]Exported, error) {
	rows, _ := pool.Query(ctx,
		`SELECT id, address, locale, games, registered_at FROM devices WHERE player_id = $1 ORDER BY serial`, player)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (d Exported, err error) {
		err = row.Scan(&d.ID, &d.Address, &d.Locale, &d.Games, &d.RegisteredAt)
		d.RegisteredAt = domain.ShownTime(d.RegisteredAt)
		return d, err
	})
}
