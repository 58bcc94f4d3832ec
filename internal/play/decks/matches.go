package decks

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// What one match may be played with.
const (
	maxMatchDecks = 8
	maxMatchCards = 4000
)

// erasedText stands on a card whose words were erased.
var erasedText = domain.Text("(removed)")

var saysTooManyDecks = domain.Text("That is too much for one match. Leave a deck out.")

// Choose returns the latest revisions of the decks that a host chose, and their cards. No ids mean the built-in
// deck. It stores nothing; Pin keeps the revisions.
func (s *Store) Choose(
	ctx context.Context, player uuid.UUID, game domain.DeckGame, deckIDs []string,
) ([]domain.DeckPin, []domain.Card, error) {
	if len(deckIDs) > maxMatchDecks {
		return nil, nil, domain.Tell(saysTooManyDecks,
			domain.Invalid("decks", "a match mixes at most %d decks", maxMatchDecks))
	}
	var mix mix
	if len(deckIDs) == 0 || slices.Equal(deckIDs, []string{BuiltIn}) {
		err := mix.addBuiltIn(game)
		return mix.pins, mix.cards, err
	}
	err := pgx.BeginTxFunc(ctx, s.pool, snapshot, func(tx pgx.Tx) error {
		for _, id := range deckIDs {
			if err := mix.addByID(ctx, tx, player, game, id); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return mix.pins, mix.cards, nil
}

// mix is the decks of one match.
type mix struct {
	pins  []domain.DeckPin
	cards []domain.Card
}

func (m *mix) addByID(ctx context.Context, tx pgx.Tx, player uuid.UUID, game domain.DeckGame, id string) error {
	if id == BuiltIn {
		return m.addBuiltIn(game)
	}
	deck, err := summary(ctx, tx, player, id, "")
	switch {
	case domain.CodeOf(err) != "":
		return domain.Tell(domain.Text("One of those decks no longer exists. Pick the decks again."),
			domain.Invalid("decks",
				"you have no deck %s; GET /v1/decks lists those that you can use", domain.Quote(id)))
	case err != nil:
		return err
	case deck.Game != game.ID():
		return domain.Invalid("decks", "deck %s is for %s, not %s", deck.ID, deck.Game, game.ID())
	}
	rows, _ := tx.Query(ctx, `
		SELECT c.id, c.kind, c.effect FROM deck_revisions r JOIN deck_cards c USING (serial)
		WHERE r.deck_id = $1 AND r.revision = $2 ORDER BY c.place`, deck.ID, deck.Revision)
	cards, err := pgx.CollectRows(rows, pgx.RowToStructByPos[domain.Card])
	if err != nil {
		return fmt.Errorf("read a deck's cards: %w", err)
	}
	return m.add(domain.DeckPin{ID: deck.ID, Revision: deck.Revision}, cards)
}

func (m *mix) addBuiltIn(game domain.DeckGame) error {
	revisions := game.BuiltInDeck()
	deck := revisions[len(revisions)-1]
	cards := make([]domain.Card, len(deck.Cards))
	for i, card := range deck.Cards {
		cards[i] = card.Card
	}
	return m.add(domain.DeckPin{ID: BuiltIn, Revision: len(revisions)}, cards)
}

func (m *mix) add(pin domain.DeckPin, cards []domain.Card) error {
	if slices.Contains(m.pins, pin) {
		return domain.Invalid("decks", "deck %s is listed twice; list each once", pin.ID)
	}
	m.pins = append(m.pins, pin)
	m.cards = append(m.cards, cards...)
	if len(m.cards) > maxMatchCards {
		return domain.Tell(saysTooManyDecks,
			domain.Invalid("decks", "a match has at most %d cards; leave a deck out", maxMatchCards))
	}
	return nil
}

// Faces returns what some cards of a match's decks say. It leaves out ids that those decks lack.
func (s *Store) Faces(
	ctx context.Context, game domain.DeckGame, pins []domain.DeckPin, cardIDs []string, lang domain.Lang,
) (map[string]domain.Face, error) {
	faces := make(map[string]domain.Face, len(cardIDs))
	builtIn := s.builtInCards(game, pins)
	var stored []string
	for _, id := range cardIDs {
		if card, ok := builtIn[id]; ok {
			faces[id] = card.Face(lang)
		} else {
			stored = append(stored, id)
		}
	}
	deckIDs, _ := storedPins(pins)
	if len(stored) == 0 || len(deckIDs) == 0 {
		return faces, nil
	}
	// A card's id implies its revision. A deleted account's words are hidden here before they are erased.
	rows, _ := s.pool.Query(ctx, `
		SELECT c.id, c.name, c.text, c.emoji, p.deleted_at IS NOT NULL
		FROM deck_cards c JOIN deck_revisions r USING (serial) JOIN decks d ON d.id = r.deck_id
		LEFT JOIN players p ON p.id = d.owner
		WHERE c.id = ANY($1) AND d.id = ANY($2)`, stored, deckIDs)
	defer rows.Close()
	for rows.Next() {
		var card deckfile.Card
		var hidden bool
		if err := rows.Scan(&card.ID, &card.Name, &card.Text, &card.Emoji, &hidden); err != nil {
			return nil, fmt.Errorf("read cards' faces: %w", err)
		}
		faces[card.ID] = card.Face(lang)
		if hidden || len(card.Text) == 0 {
			faces[card.ID] = domain.Face{Text: erasedText.In(lang)}
		}
	}
	return faces, rows.Err()
}

// builtInCards returns the cards of the built-in revision among some pins, by id.
func (s *Store) builtInCards(game domain.DeckGame, pins []domain.DeckPin) map[string]domain.DeckCard {
	at := slices.IndexFunc(pins, func(pin domain.DeckPin) bool { return pin.ID == BuiltIn })
	if at < 0 {
		return nil
	}
	type key struct {
		game     string
		revision int
	}
	wanted := key{game.ID(), pins[at].Revision}
	if cards, ok := s.builtIns.Load(wanted); ok {
		return cards.(map[string]domain.DeckCard)
	}
	revisions := game.BuiltInDeck()
	if wanted.revision < 1 || wanted.revision > len(revisions) {
		return nil // a newer node began the match
	}
	cards := map[string]domain.DeckCard{}
	for _, card := range revisions[wanted.revision-1].Cards {
		cards[card.ID] = card
	}
	s.builtIns.Store(wanted, cards)
	return cards
}

// Owners returns the players who own any of some decks.
func (s *Store) Owners(ctx context.Context, pins []domain.DeckPin) ([]uuid.UUID, error) {
	ids, _ := storedPins(pins)
	if len(ids) == 0 {
		return nil, nil
	}
	rows, _ := s.pool.Query(ctx, `SELECT DISTINCT owner FROM decks WHERE id = ANY($1) AND owner <> $2`, ids, Operator)
	return pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
}

func storedPins(pins []domain.DeckPin) (ids []uuid.UUID, revisions []int) {
	for _, pin := range pins {
		if id, err := uuid.Parse(pin.ID); err == nil {
			ids, revisions = append(ids, id), append(revisions, pin.Revision)
		}
	}
	return ids, revisions
}
