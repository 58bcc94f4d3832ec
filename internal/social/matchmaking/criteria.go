package matchmaking

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/locale"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	day         = 24 * time.Hour
	defaultPace = "daily"
)

// pace is how quickly a line moves.
type pace struct {
	turn time.Duration
	// life is short for a quick pace, or its player would be seated long after putting the phone away.
	life time.Duration
	// patience is how long an entry holds out for opponents of its own strength.
	patience time.Duration
	// rest is how long a node leaves a line alone in which it could seat nobody, unless someone joins there.
	rest time.Duration
}

// paces are few, so that the players are not spread over every number of seconds.
var paces = map[string]pace{
	"live":   {turn: time.Minute, life: 5 * time.Minute, patience: time.Minute, rest: time.Second},
	"hourly": {turn: time.Hour, life: 3 * time.Hour, patience: 10 * time.Minute, rest: 10 * time.Second},
	"daily":  {turn: day, life: 7 * day, patience: time.Hour, rest: 10 * time.Second},
	"slow":   {turn: 3 * day, life: 7 * day, patience: time.Hour, rest: 10 * time.Second},
}

// Criteria is a kind of match. Players with equal criteria stand in one line.
type Criteria struct {
	Game     string `json:"game"`
	Preset   string `json:"preset"`
	Seats    int    `json:"seats"`
	Pace     string `json:"pace"`
	Language string `json:"language,omitempty"` // only in a game with words
}

const criteriaColumns = `game, preset, seats, pace, language`

func (c Criteria) turnSeconds() int { return int(paces[c.Pace].turn / time.Second) }

func (c Criteria) forMatch() matches.Request {
	return matches.Request{Game: c.Game, Preset: c.Preset, Seats: c.Seats, TurnSeconds: new(c.turnSeconds())}
}

// Request is what a player asks of the queue.
type Request struct {
	Criteria
	BotsAfterSeconds *int `json:"bots_after_seconds"`
}

// repeats reports whether a request may be a retry of the one that made an entry. Its player's own language may have
// changed since.
func (r Request) repeats(complete Criteria, earlier Entry) bool {
	if r.Language == "" {
		complete.Language = earlier.Language
	}
	return complete == earlier.Criteria
}

// complete checks a request and spells out its defaults, so that its criteria equal those that named them.
func (s *Service) complete(ctx context.Context, r Request, own domain.Lang) (Criteria, domain.Terms, error) {
	c := r.Criteria
	c.Pace = cmp.Or(c.Pace, defaultPace)
	if _, known := paces[c.Pace]; !known {
		return c, domain.Terms{}, domain.NotOneOf("pace", c.Pace, slices.Sorted(maps.Keys(paces)))
	}
	_, terms, err := s.matches.Agree(ctx, uuid.Nil, c.forMatch())
	if err != nil {
		return c, terms, err
	}
	if c.Seats < 2 {
		return c, terms, domain.Invalid("seats", "must be 2 or more in the queue; to play alone, create a match")
	}
	if err := checkBotsAfter(r.BotsAfterSeconds, c.Pace); err != nil {
		return c, terms, err
	}
	c.Game, c.Preset = terms.Game, terms.Preset
	c.Language, err = s.languageFor(c.Game, c.Language, own)
	return c, terms, err
}

// checkBotsAfter leaves a minute in which to seat the bots before the entry expires.
func checkBotsAfter(seconds *int, pace string) error {
	most := int((paces[pace].life - time.Minute) / time.Second)
	if seconds != nil && (*seconds < 0 || *seconds > most) {
		return domain.Invalid("bots_after_seconds", "must be from 0 to %d at the pace %s", most, pace)
	}
	return nil
}

// languageFor takes a language for any game, so that an app need not know which have words.
func (s *Service) languageFor(game, asked string, own domain.Lang) (string, error) {
	switch {
	case !slices.Contains(s.withWords, game):
		return "", nil
	case asked == "":
		return string(own), nil
	case locale.Of(asked) == "":
		return "", domain.Tell(domain.Text("This server does not have that language. Pick another."),
			domain.NotOneOf("language", domain.Lang(asked), domain.Langs()))
	}
	return string(locale.Of(asked)), nil
}

func gamesWithWords(games domain.Games) (ids []string) {
	for _, game := range games {
		if game.Describe(domain.English).Words {
			ids = append(ids, game.ID())
		}
	}
	return ids
}
