// Package decks stores the decks that players and the operator upload, and gives matches their cards.
// A match pins a revision, which then outlives every change to its deck but the erasure of its texts.
package decks

import (
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// BuiltIn is the id of the deck that ships with a game.
const BuiltIn = "builtin"

// Operator stands where a player's id does, as the owner of the decks that are for everyone.
var Operator = uuid.Nil

// Where a deck comes from.
const (
	fromGame     = "builtin"
	fromOperator = "operator"
	fromPlayer   = "own"
)

// Store holds decks in PostgreSQL. It caches only the built-in ones, so that an erased text is gone at once
// on every node.
type Store struct {
	pool     *pgxpool.Pool
	games    domain.Games
	builtIns sync.Map // game and revision → cards by id
}

// New returns a store for the decks of some games.
func New(pool *pgxpool.Pool, games domain.Games) *Store { return &Store{pool: pool, games: games} }

// Summary describes a deck's latest revision.
type Summary struct {
	ID        string
	Game      string
	Name      deckfile.Texts
	Source    string // "builtin", "operator" or "own"
	Revision  int
	Counts    map[string]int // of cards, by kind
	UpdatedAt time.Time      // zero for a built-in deck
}

// Deck is a deck's latest revision with its cards.
type Deck struct {
	Summary
	Cards []deckfile.Card
}

// findGame returns the game with an id, or for "" the first that has decks.
func findGame(games domain.Games, id string) (domain.DeckGame, error) {
	withDecks := deckGames(games)
	if id == "" && len(withDecks) > 0 {
		id = withDecks[0].ID()
	}
	game, err := withDecks.Find(id)
	if err == nil {
		return game.(domain.DeckGame), nil
	}
	if _, unknown := games.Find(id); unknown == nil {
		return nil, domain.Invalid("game", "%s is played without uploaded decks", id)
	}
	return nil, err
}

func deckGames(games domain.Games) domain.Games {
	return slices.DeleteFunc(slices.Clone(games), func(game domain.Game) bool {
		_, hasDecks := game.(domain.DeckGame)
		return !hasDecks
	})
}

func builtInDeck(game domain.DeckGame) Deck {
	revisions := game.BuiltInDeck()
	latest := deckfile.Translated(revisions[len(revisions)-1])
	return Deck{Cards: latest.Cards, Summary: Summary{
		ID: BuiltIn, Game: game.ID(), Name: latest.Name, Source: fromGame,
		Revision: len(revisions), Counts: CountKinds(latest.Cards),
	}}
}

// CountKinds counts cards by kind.
func CountKinds(cards []deckfile.Card) map[string]int {
	counts := map[string]int{}
	for _, card := range cards {
		counts[card.Kind]++
	}
	return counts
}
