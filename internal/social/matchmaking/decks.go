package matchmaking

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/matches"
)

// DeckChoice is what the queue deals from, in the lines of one game and language.
type DeckChoice struct {
	Game     string   `json:"game"`
	Language string   `json:"language,omitempty"` // only in a game with words
	Decks    []string `json:"decks"`
}

// DecksInUse is a choice with how far it goes.
type DecksInUse struct {
	DeckChoice
	// MaxSeats is the largest table of the default preset that the decks have enough cards for, or 0.
	MaxSeats int `json:"max_seats"`
}

// Decks returns what is in use for each game with decks, and each of its languages.
func (s *Service) Decks(ctx context.Context) (all []DecksInUse, err error) {
	for _, game := range s.games {
		if _, hasDecks := game.(domain.DeckGame); !hasDecks {
			continue
		}
		for _, language := range s.languagesOf(game.ID()) {
			inUse := DecksInUse{DeckChoice: DeckChoice{Game: game.ID(), Language: language}}
			inUse.Decks, err = s.decksFor(ctx, game.ID(), language)
			if err != nil {
				return nil, err
			}
			if len(inUse.Decks) == 0 {
				inUse.Decks = []string{decks.BuiltIn}
			}
			inUse.MaxSeats, err = s.largestTable(ctx, game, inUse.Decks)
			if err != nil && domain.CodeOf(err) == "" {
				return nil, err
			}
			all = append(all, inUse)
		}
	}
	return all, nil
}

// ChooseDecks has the queue deal from some of the operator's decks: in one language, or without one in all.
func (s *Service) ChooseDecks(ctx context.Context, choice DeckChoice) error {
	game, err := s.games.Find(choice.Game)
	if err != nil {
		return err
	} else if len(choice.Decks) == 0 {
		return domain.Invalid("decks", `is required; ["%s"] goes back to the built-in deck`, decks.BuiltIn)
	}
	if _, err := s.largestTable(ctx, game, choice.Decks); err != nil {
		return err
	}
	for i, id := range choice.Decks {
		parsed, err := uuid.Parse(id) // it takes spellings that PostgreSQL does not
		if err == nil {
			choice.Decks[i] = parsed.String()
		}
	}
	languages := s.languagesOf(game.ID())
	if choice.Language != "" {
		language, err := s.languageFor(game.ID(), choice.Language, "")
		if err != nil {
			return err
		}
		languages = []string{language}
	}
	_, err = s.pool.Exec(ctx, `
		INSERT INTO queue_decks (game, language, decks) SELECT $1, unnest($2::text[]), $3::text[]
		ON CONFLICT (game, language) DO UPDATE SET decks = excluded.decks`, game.ID(), languages, choice.Decks)
	return err
}

func (s *Service) languagesOf(game string) (languages []string) {
	if !slices.Contains(s.withWords, game) {
		return []string{""}
	}
	for _, lang := range domain.Langs() {
		languages = append(languages, string(lang))
	}
	return languages
}

// largestTable returns the refusal of the smallest table if the decks serve none.
func (s *Service) largestTable(ctx context.Context, game domain.Game, deckIDs []string) (seats int, err error) {
	preset := game.Describe(domain.English).Presets[0]
	for seats = preset.MaxSeats; seats >= preset.MinSeats; seats-- {
		_, _, err = s.matches.Agree(ctx, decks.Operator, matches.Request{Game: game.ID(), Seats: seats, Decks: deckIDs})
		if domain.CodeOf(err) == "" {
			return seats, err
		}
	}
	return 0, err
}

// decksFor leaves out the decks that were deleted since they were chosen. None means the built-in one.
func (s *Service) decksFor(ctx context.Context, game, language string) (ids []string, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT ARRAY(
			SELECT chosen FROM unnest(decks) WITH ORDINALITY AS listed (chosen, place) WHERE CASE WHEN chosen = $3
			THEN true ELSE EXISTS (SELECT FROM decks WHERE id = chosen::uuid AND deleted_at IS NULL) END ORDER BY place)
		FROM queue_decks WHERE game = $1 AND language = $2`, game, language, decks.BuiltIn).Scan(&ids)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return nil, fmt.Errorf("read the queue's decks: %w", err)
	}
	return ids, nil
}

// requestFor gives a table the built-in deck if the chosen ones lack the cards for it, so that no line ever stalls.
func (s *Service) requestFor(ctx context.Context, line Criteria) (matches.Request, error) {
	request := line.forMatch()
	game, err := s.games.Find(line.Game)
	if _, hasDecks := game.(domain.DeckGame); !hasDecks {
		return request, err
	}
	request.Decks, err = s.decksFor(ctx, line.Game, line.Language)
	if err != nil || len(request.Decks) == 0 {
		return request, err
	}
	_, _, err = s.matches.Agree(ctx, decks.Operator, request)
	if domain.CodeOf(err) != "" {
		return line.forMatch(), nil
	}
	return request, err
}
