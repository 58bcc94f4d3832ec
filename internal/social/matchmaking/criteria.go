package matchmaking

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	day         = 24 * time.Hour
	defaultPace = "daily"
)

// paces are few, so that the players are not spread over every number of seconds. A quick one expires soon, or
// its player would be seated long after putting the phone away, and lose on time.
var paces = map[string]struct{ turn, wait time.Duration }{
	"live":   {time.Minute, 5 * time.Minute},
	"hourly": {time.Hour, 3 * time.Hour},
	"daily":  {day, 7 * day},
	"slow":   {3 * day, 7 * day},
}

// Criteria is a kind of match. Players with equal criteria are seated together.
type Criteria struct {
	Game   string `json:"game"`
	Preset string `json:"preset"`
	Seats  int    `json:"seats"`
	Pace   string `json:"pace"`
}

func (w Criteria) turnSeconds() int { return int(paces[w.Pace].turn / time.Second) }

func (w Criteria) forMatch() matches.Request {
	return matches.Request{Game: w.Game, Preset: w.Preset, Seats: w.Seats, TurnSeconds: new(w.turnSeconds())}
}

// complete checks criteria and spells out their defaults, so that they equal criteria that named them.
func (s *Service) complete(ctx context.Context, w Criteria) (Criteria, domain.Terms, error) {
	w.Pace = cmp.Or(w.Pace, defaultPace)
	if _, known := paces[w.Pace]; !known {
		return w, domain.Terms{}, domain.NotOneOf("pace", w.Pace, slices.Sorted(maps.Keys(paces)))
	}
	_, terms, err := s.matches.Agree(ctx, uuid.Nil, w.forMatch())
	if err == nil && w.Seats < 2 {
		err = domain.Invalid("seats", "must be 2 or more in the queue; to play alone, create a match")
	}
	w.Game, w.Preset = terms.Game, terms.Preset
	return w, terms, err
}
