package decks

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/deckfile"
)

// cardOverhead is about what a card's row and index entries take besides its words.
const cardOverhead = 150

// revision is an upload that is ready to be stored.
type revision struct {
	cards       []deckfile.Card
	fingerprint []byte
	bytes       int
}

func newRevision(file deckfile.File) revision {
	fingerprint := sha256.Sum256(deckfile.JSON(file.Game, file.Deck))
	next := revision{cards: file.Cards, fingerprint: fingerprint[:]}
	for _, c := range file.Cards {
		next.bytes += cardOverhead + bytesOf(c.Name) + bytesOf(c.Text)
	}
	return next
}

func bytesOf(texts deckfile.Texts) (bytes int) {
	for _, text := range texts {
		bytes += len(text)
	}
	return bytes
}

func (r revision) insert(ctx context.Context, tx pgx.Tx, deckID string, number int) error {
	var serial int64
	err := tx.QueryRow(ctx, `
		INSERT INTO deck_revisions (deck_id, revision, counts, bytes, digest)
		VALUES ($1, $2, $3, $4, $5) RETURNING serial`,
		deckID, number, CountKinds(r.cards), r.bytes, r.fingerprint).Scan(&serial)
	if err != nil {
		return fmt.Errorf("store a deck's revision: %w", err)
	}
	columns := []string{"id", "serial", "place", "kind", "effect", "name", "text", "emoji"}
	rows := pgx.CopyFromSlice(len(r.cards), func(i int) ([]any, error) {
		c := r.cards[i]
		return []any{cardID(serial, i), serial, i, c.Kind, c.Effect, c.Name.JSON(), c.Text.JSON(), c.Emoji}, nil
	})
	_, err = tx.CopyFrom(ctx, pgx.Identifier{"deck_cards"}, columns, rows)
	if err != nil {
		return fmt.Errorf("store a deck's cards: %w", err)
	}
	return nil
}

// cardID is unique on the server, and short because a match's events list every card.
func cardID(serial int64, place int) string {
	return "d" + strconv.FormatInt(serial, 10) + "-" + strconv.Itoa(place+1)
}
