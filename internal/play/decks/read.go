package decks

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// selectSummaries finds the decks that $1 may play with.
const selectSummaries = `
	SELECT d.id::text, d.game, d.name, d.owner, d.revision, r.counts, d.updated_at
	FROM decks d JOIN deck_revisions r ON r.deck_id = d.id AND r.revision = d.revision
	WHERE d.deleted_at IS NULL AND d.owner IN ($1, '00000000-0000-0000-0000-000000000000')`

const selectCards = `
	SELECT c.id, c.kind, c.effect, c.name, c.text, c.emoji
	FROM deck_revisions r JOIN deck_cards c USING (serial)
	WHERE r.deck_id = $1 AND r.revision = $2 ORDER BY c.place`

// snapshot keeps a revision from being dropped between the reading of its summary and of its cards.
var snapshot = pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}

// List returns the decks that a player may use in a game, or for "" in any: the built-in ones, the
// operator's, and then their own, the oldest first.
func (s *Store) List(ctx context.Context, player uuid.UUID, gameID string) ([]Summary, error) {
	if gameID != "" {
		if _, err := findGame(s.games, gameID); err != nil {
			return nil, err
		}
	}
	var list []Summary
	for _, game := range deckGames(s.games) {
		if gameID == "" || gameID == game.ID() {
			list = append(list, builtInDeck(game.(domain.DeckGame)).Summary)
		}
	}
	rows, _ := s.pool.Query(ctx, selectSummaries+` AND $2 IN ('', d.game) ORDER BY d.owner, d.created_at, d.id`,
		player, gameID)
	return pgx.AppendRows(list, rows, scanSummary)
}

// Get returns a deck that a player may use. The game matters only for BuiltIn, and may be "".
func (s *Store) Get(ctx context.Context, player uuid.UUID, id, gameID string) (deck Deck, err error) {
	if id == BuiltIn {
		game, err := findGame(s.games, gameID)
		if err != nil {
			return Deck{}, err
		}
		return builtInDeck(game), nil
	}
	err = pgx.BeginTxFunc(ctx, s.pool, snapshot, func(tx pgx.Tx) error {
		deck.Summary, err = summary(ctx, tx, player, id, "")
		if err != nil {
			return err
		}
		deck.Cards, err = cards(ctx, tx, domain.DeckPin{ID: deck.ID, Revision: deck.Revision})
		return err
	})
	return deck, err
}

// File writes the deck as "csv" or "json".
func (d Deck) File(format string) ([]byte, error) {
	deck := deckfile.Deck{Name: d.Name, Cards: d.Cards}
	switch format {
	case "csv":
		return deckfile.CSV(deck), nil
	case "json":
		return deckfile.JSON(d.Game, deck), nil
	}
	return nil, domain.NotOneOf("format", format, []string{"csv", "json"})
}

// summary finds a deck that a player may use. With a lock, such as "FOR UPDATE", it first locks the deck's row:
// in a statement of its own, as a join that had to wait would miss the revision made meanwhile.
func summary(ctx context.Context, tx pgx.Tx, player uuid.UUID, id, lock string) (Summary, error) {
	deckID, err := uuid.Parse(id)
	if err != nil {
		return Summary{}, domain.Missing("deck")
	}
	if lock != "" {
		if _, err := tx.Exec(ctx, `SELECT FROM decks WHERE id = $1 `+lock, deckID); err != nil {
			return Summary{}, fmt.Errorf("lock a deck: %w", err)
		}
	}
	rows, _ := tx.Query(ctx, selectSummaries+` AND d.id = $2`, player, deckID)
	found, err := pgx.CollectOneRow(rows, scanSummary)
	if errors.Is(err, pgx.ErrNoRows) {
		return Summary{}, domain.Missing("deck")
	}
	return found, err
}

func scanSummary(row pgx.CollectableRow) (s Summary, err error) {
	var owner uuid.UUID
	err = row.Scan(&s.ID, &s.Game, &s.Name, &owner, &s.Revision, &s.Counts, &s.UpdatedAt)
	s.Source, s.UpdatedAt = fromPlayer, s.UpdatedAt.UTC().Truncate(time.Second)
	if owner == Operator {
		s.Source = fromOperator
	}
	return s, err
}

func cards(ctx context.Context, tx pgx.Tx, pin domain.DeckPin) ([]deckfile.Card, error) {
	rows, _ := tx.Query(ctx, selectCards, pin.ID, pin.Revision)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (c deckfile.Card, err error) {
		err = row.Scan(&c.ID, &c.Kind, &c.Effect, &c.Name, &c.Text, &c.Emoji)
		return c, err
	})
}
