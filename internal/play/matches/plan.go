package matches

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// Plan is what a request for a match would play.
type Plan struct {
	Preset      string           `json:"preset"`
	Rules       jsontext.Value   `json:"rules"`
	RuleChanges []string         `json:"rule_changes"`
	Decks       []domain.DeckPin `json:"decks,omitempty"`
	MinSeats    int              `json:"min_seats"`
	Excludable  []domain.Option  `json:"excludable"`
}

// Plan goes the way of Create up to its commit, so it gives the same refusals, and stores nothing.
func (s *Service) Plan(ctx context.Context, player uuid.UUID, request Request, lang domain.Lang) (Plan, error) {
	d, err := s.draftLobby(ctx, player, request)
	if err != nil {
		return Plan{}, err
	}
	game, terms := d.match.Game, d.match.Terms
	return Plan{
		Preset: terms.Preset, Rules: terms.Rules, RuleChanges: game.Explain(terms.Setup, lang), Decks: terms.Decks,
		MinSeats: terms.MinSeats, Excludable: domain.Excludable(game, terms, lang),
	}, nil
}
