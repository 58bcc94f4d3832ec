package invitations

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/matches"
)

// OfferRematch invites a finished match's other players to its rematch, in the transaction that creates that.
// Unlike other invitations these need no friendship, and outlast the asker's seat.
func OfferRematch(ctx context.Context, tx pgx.Tx, offer matches.Offer) error {
	if len(offer.Others) == 0 {
		return nil
	}
	_, err := tx.Exec(ctx, `
		INSERT INTO invitations (invitee, match_id, inviter, created_at) SELECT unnest($1::uuid[]), $2, $3, $4`,
		offer.Others, offer.Rematch, offer.Asker, offer.At)
	if err != nil {
		return fmt.Errorf("offer a rematch: %w", err)
	}
	return bus.TellLists(ctx, tx, append(offer.Others, offer.Asker)...)
}
