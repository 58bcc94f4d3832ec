package decks

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// ErrChanged says that a revision was dropped after it was chosen.
var ErrChanged = errors.New("a deck has changed since it was chosen")

// Pin keeps revisions for a new match, in the transaction that creates it. It refuses one whose words are erased,
// which a rematch or a fork may bring along.
func Pin(ctx context.Context, tx pgx.Tx, pins []domain.DeckPin) error {
	ids, revisions := storedPins(pins)
	if len(ids) == 0 {
		return nil
	}
	const wanted = `(deck_id, revision) IN (SELECT * FROM unnest($1::uuid[], $2::int[]))`
	var found int
	var erased []string
	// Locks are taken in a fixed order, so that two hosts who list the same decks differently cannot deadlock.
	var batch pgx.Batch
	batch.Queue(`SELECT FROM decks WHERE id = ANY($1) ORDER BY id FOR SHARE`, ids)
	batch.Queue(`
		UPDATE deck_revisions SET pinned = true WHERE serial IN (
			SELECT serial FROM deck_revisions WHERE NOT pinned AND `+wanted+` ORDER BY serial FOR NO KEY UPDATE)`,
		ids, revisions)
	batch.Queue(`
		SELECT count(*), array_agg(deck_id::text) FILTER (WHERE digest IS NULL OR EXISTS (
			SELECT FROM decks d JOIN players p ON p.id = d.owner WHERE d.id = deck_id AND p.deleted_at IS NOT NULL))
		FROM deck_revisions WHERE `+wanted, ids, revisions).
		QueryRow(func(row pgx.Row) error { return row.Scan(&found, &erased) })
	switch err := tx.SendBatch(ctx, &batch).Close(); {
	case err != nil:
		return fmt.Errorf("pin decks: %w", err)
	case len(erased) > 0:
		return domain.Conflict.Refuse("deck_removed",
			"deck %s has been removed, and its cards are blank; create a new match with other decks", erased[0])
	case found < len(ids):
		return ErrChanged
	}
	return nil
}
