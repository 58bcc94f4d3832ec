package leagues

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	defaultAtOnce = 3
	maxAtOnce     = 5
)

// Request is a request for a new league.
type Request struct {
	Name          string         `json:"name"`
	Game          string         `json:"game"`
	Preset        string         `json:"preset"`
	Rules         jsontext.Value `json:"rules,omitzero"`
	RuleSet       *uuid.UUID     `json:"rule_set,omitzero"`
	Decks         []string       `json:"decks"`
	Seats         *int           `json:"seats"`
	TurnSeconds   *int           `json:"turn_seconds"`
	Vacations     *bool          `json:"vacations"`
	QuietHours    *bool          `json:"quiet_hours"`
	MatchesAtOnce *int           `json:"matches_at_once"`
}

// terms are what all of a league's matches are played under. They are stored as JSON.
type terms struct {
	Setup         domain.Setup `json:"setup"` // with complete rules, since a preset may change, and without cards
	Decks         []string     `json:"decks"`
	Seats         int          `json:"seats"`
	Teams         []int        `json:"teams"` // by seat
	TurnSeconds   int          `json:"turn_seconds"`
	Vacations     bool         `json:"vacations"`
	QuietHours    bool         `json:"quiet_hours"`
	MatchesAtOnce int          `json:"matches_at_once"`
}

// ScanBytes reads stored terms with the library that wrote them.
func (t *terms) ScanBytes(stored []byte) error { return json.Unmarshal(stored, t) }

func (l *season) forMatch() matches.Request {
	return matches.Request{
		Game: l.Game, Preset: l.Terms.Setup.Preset, Rules: l.Terms.Setup.Rules, Decks: l.Terms.Decks,
		Seats: l.Terms.Seats, TurnSeconds: &l.Terms.TurnSeconds,
		Vacations: &l.Terms.Vacations, QuietHours: &l.Terms.QuietHours,
	}
}

// vet asks the hook whether a player may enter.
func (s *Service) vet(ctx context.Context, player uuid.UUID, l *season) error {
	return s.config.Matches.Vet(ctx, player, "league",
		domain.Terms{Game: l.Game, Setup: l.Terms.Setup, SeatCount: l.Terms.Seats}, 0)
}

// agree checks a request's terms and completes them.
func (s *Service) agree(ctx context.Context, founder uuid.UUID, r Request) (gameID string, _ terms, _ error) {
	atOnce := defaultAtOnce
	if r.MatchesAtOnce != nil {
		atOnce = *r.MatchesAtOnce
	}
	if atOnce < 1 || atOnce > maxAtOnce {
		return "", terms{}, domain.Invalid("matches_at_once", "must be from 1 to %d", maxAtOnce)
	}
	game, agreed, err := s.agreeOnTable(ctx, founder, r)
	if err != nil {
		return "", terms{}, err
	}
	if len(domain.Excludable(game, agreed, domain.English)) > 0 {
		return "", terms{}, domain.Tell(
			domain.Text("A league's matches start by themselves, so nobody could take a card out. Pick other rules."),
			domain.Invalid("rules", "let players take cards out in the lobby, and a league's matches have no lobby"))
	}
	teams, err := teamsOf(game, agreed)
	if err != nil {
		return "", terms{}, err
	}
	agreed.Cards = nil
	return game.ID(), terms{
		Setup: agreed.Setup, Decks: r.Decks, Seats: agreed.SeatCount, Teams: teams,
		TurnSeconds: agreed.TurnSeconds, Vacations: agreed.HasVacations(), QuietHours: agreed.HasQuietHours(),
		MatchesAtOnce: atOnce,
	}, nil
}

// agreeOnTable takes the smallest table that the rules allow, unless the request names one.
func (s *Service) agreeOnTable(ctx context.Context, founder uuid.UUID, r Request) (domain.Game, domain.Terms, error) {
	fewest, most := 2, maxPlayers
	if r.Seats != nil {
		if *r.Seats < fewest || *r.Seats > most {
			return nil, domain.Terms{}, domain.Tell(domain.Text("A league's matches need two or more players."),
				domain.Invalid("seats", "must be from %d to %d in a league", fewest, most))
		}
		fewest, most = *r.Seats, *r.Seats
	}
	request := matches.Request{
		Game: r.Game, Preset: r.Preset, Rules: r.Rules, RuleSet: r.RuleSet, Decks: r.Decks,
		TurnSeconds: r.TurnSeconds, Vacations: r.Vacations, QuietHours: r.QuietHours,
	}
	var refused error
	for request.Seats = fewest; request.Seats <= most; request.Seats++ {
		game, agreed, err := s.config.Matches.Agree(ctx, founder, request)
		if !dependsOnSeats(err) {
			return game, agreed, err
		}
		if refused == nil || blames(refused, "seats") && !blames(err, "seats") {
			refused = err
		}
	}
	return nil, domain.Terms{}, refused
}

func dependsOnSeats(err error) bool { return blames(err, "seats") || blames(err, "rules") }

// blames reports whether an error refuses a field, or something inside it.
func blames(err error, field string) bool {
	refusal, ok := errors.AsType[*domain.Refusal](err)
	return ok && len(refusal.Fields) > 0 && strings.HasPrefix(refusal.Fields[0].Field, field)
}

// teamsOf refuses rules under which all play together, since a table compares opponents.
func teamsOf(game domain.Game, agreed domain.Terms) ([]int, error) {
	table, err := game.Open(agreed.Setup, agreed.SeatCount)
	if err != nil {
		return nil, err
	}
	teamer, hasTeams := table.(domain.Teamer)
	teams := make([]int, agreed.SeatCount)
	for seat := range teams {
		teams[seat] = seat
		if hasTeams {
			teams[seat] = teamer.Team(seat)
		}
	}
	if slices.Min(teams) == slices.Max(teams) {
		return nil, domain.Tell(domain.Text("A league needs rules under which players are opponents."),
			domain.Invalid("rules", "put every seat in one team, and a league needs opponents"))
	}
	return teams, nil
}
