package domain

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// The clock's range, in seconds.
const (
	defaultTurnSeconds = 24 * 60 * 60
	maxTurnSeconds     = 14 * defaultTurnSeconds
)

// What becomes of a seat that misses three turns in a row.
const (
	AbsentResigns = "resign"
	AbsentBot     = "bot"
)

// Terms are what a match is played under, fixed when it is created.
type Terms struct {
	Game string `json:"game"`
	Setup
	Decks       []DeckPin `json:"decks,omitempty"`
	SeatCount   int       `json:"seat_count"`
	MinSeats    int       `json:"min_seats"` // the fewest that the host can start with
	TurnSeconds int       `json:"turn_seconds"`
	WhenAbsent  string    `json:"when_absent"`
	Rated       bool      `json:"rated,omitzero"`
	// NoVacations and NoQuietHours are the host's switches. HasVacations and HasQuietHours say what is in force.
	NoVacations  bool `json:"no_vacations,omitzero"`
	NoQuietHours bool `json:"no_quiet_hours,omitzero"`
	// MatchRevision is that of the match's own rules: the lobby, the clock and the bounds.
	MatchRevision int `json:"match_revision,omitzero"`
	// EarlyRules replace Rules if the host starts with that many seats, where a rule follows their number.
	EarlyRules map[int]jsontext.Value `json:"early_rules,omitempty"`
}

// Proposal is what a host asks for. Its zero values mean the defaults.
type Proposal struct {
	Request
	Decks        []DeckPin
	TurnSeconds  *int
	WhenAbsent   string
	NoVacations  bool
	NoQuietHours bool
}

// Agree checks a proposal and completes it.
func Agree(game Game, p Proposal) (Terms, error) { return agree(game, p, nil) }

// Renew returns the terms of a rematch: the same rules, checked like a new proposal, at today's revisions.
func Renew(game Game, old Terms) (Terms, error) {
	return agree(game, Proposal{
		Request: Request{
			Seats: old.SeatCount, Preset: old.Preset, Rules: old.Rules, Deal: old.Deal, Cards: old.Cards,
		},
		Decks:        old.Decks,
		TurnSeconds:  &old.TurnSeconds,
		WhenAbsent:   old.WhenAbsent,
		NoVacations:  old.NoVacations,
		NoQuietHours: old.NoQuietHours,
	}, old.EarlyRules)
}

func agree(game Game, p Proposal, earlyRules map[int]jsontext.Value) (Terms, error) {
	terms := Terms{
		Game:          game.ID(),
		Decks:         p.Decks,
		SeatCount:     p.Seats,
		MinSeats:      p.Seats,
		TurnSeconds:   *cmp.Or(p.TurnSeconds, new(defaultTurnSeconds)),
		WhenAbsent:    cmp.Or(p.WhenAbsent, AbsentResigns),
		NoVacations:   p.NoVacations,
		NoQuietHours:  p.NoQuietHours,
		MatchRevision: newestRevision,
	}
	if err := terms.checkClock(); err != nil {
		return Terms{}, err
	}
	var err error
	terms.Setup, err = game.Configure(p.Request)
	if err != nil {
		return Terms{}, err
	}
	for seats := p.Seats - 1; seats > 1; seats-- {
		smaller := p.Request
		smaller.Seats = seats
		if rules, ok := earlyRules[seats]; ok {
			smaller.Rules = rules
		}
		if !terms.allowEarlyStart(game, smaller) {
			break
		}
	}
	return terms, nil
}

// allowEarlyStart lets the host start with a request's seats, unless the rules need more.
func (t *Terms) allowEarlyStart(game Game, request Request) bool {
	setup, err := game.Configure(request)
	if err != nil {
		return false
	}
	t.MinSeats = request.Seats
	if !bytes.Equal(setup.Rules, t.Rules) {
		if t.EarlyRules == nil {
			t.EarlyRules = map[int]jsontext.Value{}
		}
		t.EarlyRules[request.Seats] = setup.Rules
	}
	return true
}

func (t Terms) checkClock() error {
	if t.TurnSeconds < 1 || t.TurnSeconds > maxTurnSeconds {
		return Tell(Text("A turn can take from one second to 14 days."),
			Invalid("turn_seconds", "must be from 1 to %d (14 days)", maxTurnSeconds))
	}
	if choices := []string{AbsentResigns, AbsentBot}; !slices.Contains(choices, t.WhenAbsent) {
		return NotOneOf("when_absent", t.WhenAbsent, choices)
	}
	return nil
}

// Scripted reports whether the host chose the deal.
func (t Terms) Scripted() bool { return len(t.Deal) > 0 }

// TurnLength is the time that a seat has for each turn.
func (t Terms) TurnLength() time.Duration { return time.Duration(t.TurnSeconds) * time.Second }

// Excludable lists what a player may take out under these terms.
func Excludable(game Game, t Terms, lang Lang) []Option {
	if excluder, ok := game.(Excluder); ok {
		return excluder.Excludable(t.Setup, lang)
	}
	return nil
}

// CheckExclude refuses a wish to take out what cannot be.
func CheckExclude(game Game, t Terms, exclude []string) error {
	if len(exclude) == 0 {
		return nil
	}
	allowed := optionValues(Excludable(game, t, English))
	if len(allowed) == 0 {
		return Tell(Text("No card can be taken out under these rules."),
			Invalid("exclude", "nothing can be taken out under these rules; leave it out"))
	}
	for _, value := range exclude {
		if !slices.Contains(allowed, value) {
			return NotOneOf("exclude", value, allowed)
		}
	}
	return nil
}

func optionValues(options []Option) []string {
	values := make([]string, len(options))
	for i, option := range options {
		values[i] = option.Value
	}
	return values
}
