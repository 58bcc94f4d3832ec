package decks

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// Remove deletes anyone's deck and erases its words, in the matches that used it too.
func (s *Store) Remove(ctx context.Context, deckID uuid.UUID) error {
	erased, err := s.erase(ctx, "id", deckID)
	if err == nil && erased == 0 {
		return domain.Missing("deck")
	}
	return err
}

// Erase removes every deck of a player. Cards keep their ids, kinds and effects, so matches go on.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	if player == Operator {
		return domain.Missing("player")
	}
	_, err := s.erase(ctx, "owner", player)
	return err
}

func (s *Store) erase(ctx context.Context, column string, value uuid.UUID) (erased int, err error) {
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			UPDATE decks SET name = '{}', deleted_at = coalesce(deleted_at, now())
			WHERE id IN (SELECT id FROM decks WHERE `+column+` = $1 ORDER BY id FOR NO KEY UPDATE) RETURNING id`,
			value)
		ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
		if err != nil {
			return err
		}
		erased = len(ids)
		var batch pgx.Batch
		batch.Queue(`DELETE FROM deck_revisions WHERE deck_id = ANY($1) AND NOT pinned`, ids)
		batch.Queue(`UPDATE deck_revisions SET digest = NULL WHERE deck_id = ANY($1)`, ids)
		batch.Queue(`
			UPDATE deck_cards c SET name = '{}', text = '{}', emoji = ''
			FROM deck_revisions r WHERE r.serial = c.serial AND r.deck_id = ANY($1)`, ids)
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err != nil {
		return 0, fmt.Errorf("erase decks: %w", err)
	}
	return erased, nil
}

// Inspect returns a pinned revision of anyone's deck, for the operator. An erased one has no words.
func (s *Store) Inspect(ctx context.Context, pin domain.DeckPin) (deck deckfile.Deck, err error) {
	err = pgx.BeginTxFunc(ctx, s.pool, snapshot, func(tx pgx.Tx) error {
		if err := tx.QueryRow(ctx, `SELECT name FROM decks WHERE id = $1`, pin.ID).Scan(&deck.Name); err != nil {
			return fmt.Errorf("read a deck: %w", err)
		}
		deck.Cards, err = cards(ctx, tx, pin)
		return err
	})
	return deck, err
}

// Exported is one stored revision, in a download of a player's data.
type Exported struct {
	domain.DeckPin
	Deleted bool `json:"deleted"`
	// File can be uploaded as it is.
	File jsontext.Value `json:"file"`
}

// Export returns every revision that still holds a player's words, those of deleted decks too.
func (s *Store) Export(ctx context.Context, player uuid.UUID) ([]Exported, error) {
	var all []Exported
	err := pgx.BeginTxFunc(ctx, s.pool, snapshot, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			SELECT d.id::text, r.revision, d.deleted_at IS NOT NULL, d.game, d.name
			FROM decks d JOIN deck_revisions r ON r.deck_id = d.id
			WHERE d.owner = $1 AND r.digest IS NOT NULL ORDER BY r.serial`, player)
		type stored struct {
			domain.DeckPin
			Deleted bool
			Game    string
			Name    deckfile.Texts
		}
		revisions, err := pgx.CollectRows(rows, pgx.RowToStructByPos[stored])
		if err != nil {
			return err
		}
		for _, r := range revisions {
			deck := deckfile.Deck{Name: r.Name}
			deck.Cards, err = cards(ctx, tx, r.DeckPin)
			if err != nil {
				return err
			}
			all = append(all, Exported{r.DeckPin, r.Deleted, deckfile.JSON(r.Game, deck)})
		}
		return nil
	})
	return all, err
}
