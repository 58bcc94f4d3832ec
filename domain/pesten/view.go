package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	phasePlay     = "play"
	phaseDrawn    = "drawn"
	phaseGive     = "give"
	phaseFinished = "finished"
)

// view is what one viewer may know. Its lists are by seat, but for the hand.
type view struct {
	Game      string      `json:"game"`
	Phase     string      `json:"phase"`
	Hint      string      `json:"hint"`
	Hand      []card      `json:"hand"`
	Hands     [][]card    `json:"hands,omitempty"`
	HandSizes []int       `json:"hand_sizes"`
	Top       card        `json:"top"`
	Suit      suit        `json:"suit,omitzero"`
	Penalty   int         `json:"penalty"`
	Direction int         `json:"direction"`
	Stock     int         `json:"stock"`
	Discards  int         `json:"discards"`
	Called    []bool      `json:"called"`
	Current   *int        `json:"current,omitzero"`
	Duty      string      `json:"duty,omitempty"`
	Drawn     card        `json:"drawn,omitzero"`
	Picked    []bool      `json:"picked,omitempty"`
	Gift      card        `json:"gift,omitzero"`
	GivesTo   *int        `json:"gives_to,omitzero"`
	Dealer    int         `json:"dealer"`
	Round     int         `json:"round"`
	Out       []bool      `json:"out"`
	Scores    []int       `json:"scores,omitempty"`
	Target    int         `json:"target,omitzero"`
	LastRound *roundEnded `json:"last_round,omitzero"`

	Against card   `json:"against,omitzero"`
	Skips   int    `json:"skips,omitzero"`
	Follow  string `json:"follow,omitempty"`
	Demand  demand `json:"demand,omitzero"`
	Suspect *int   `json:"suspect,omitzero"`
	*seating

	rules *rulebook // for bots; a client has them from the match
}

// seating is what only some rules say of the seats. Under all others, views share an empty one.
type seating struct {
	SitsOut []int `json:"sits_out,omitempty"`
	Places  []int `json:"places,omitempty"` // the seats that have gone out of this round, in order
	Teams   []int `json:"teams,omitempty"`
}

var plainSeating = &seating{}

func (t *table) View(v domain.Viewer) any {
	shown := &view{
		Game:      gameID,
		Phase:     t.phase(),
		Hint:      t.hint(v),
		HandSizes: t.handSizes(),
		Top:       t.top(),
		Suit:      t.suit,
		Penalty:   t.Penalty,
		Direction: t.direction,
		Stock:     len(t.stock),
		Discards:  len(t.discards),
		Called:    each(t.players, func(p player) bool { return p.called }),
		Duty:      t.Duty,
		Dealer:    t.dealer,
		Round:     t.number,
		Out:       each(t.players, func(p player) bool { return p.out }),
		LastRound: t.lastRound,
		seating:   t.seating(),
		rules:     t.rules,
	}
	t.showHouseRules(shown)
	if !t.over {
		shown.Current = new(t.Seat)
	}
	if t.giving {
		shown.Picked = each(t.players, func(p player) bool { return p.gift != noCard })
	}
	if t.rules.Scoring.kept() {
		shown.Scores, shown.Target = t.scores(), t.rules.Scoring.Target
	}
	if v.Sees(t.Seat) {
		shown.Drawn = t.drawn
	}
	if v.Seat == domain.AllSeats {
		shown.Hands = each(t.players, func(p player) []card { return p.hand })
	}
	if v.Seat >= 0 {
		p := &t.players[v.Seat]
		shown.Hand = p.hand
		if t.giving && p.playing() {
			shown.Gift, shown.GivesTo = p.gift, new(t.after(v.Seat, clockwise))
		}
	}
	return shown
}

// showHouseRules adds what only some rules give rise to.
func (t *table) showHouseRules(shown *view) {
	shown.Skips, shown.Follow, shown.Demand = t.Skips, t.Follow, t.Demand
	if t.Penalty > 0 {
		shown.Against = t.Against
	}
	if t.suspect != nil {
		shown.Suspect = new(t.suspect.seat)
	}
	if t.leading() && !t.over {
		shown.Duty = dutyLead
	}
}

func (t *table) seating() *seating {
	var shown seating
	if t.rules.SkipStacking == skipsAddUp {
		shown.SitsOut = each(t.players, func(p player) int { return p.sitsOut })
	}
	shown.Places = slices.DeleteFunc(t.places(), func(seat int) bool { return t.players[seat].place == 0 })
	if t.rules.Teams > 0 {
		shown.Teams = each(t.everyone(), t.Team)
	}
	if shown.SitsOut == nil && shown.Places == nil && shown.Teams == nil {
		return plainSeating
	}
	return new(shown)
}

func (t *table) phase() string {
	switch {
	case t.over:
		return phaseFinished
	case t.giving:
		return phaseGive
	case t.draws > 0:
		return phaseDrawn
	}
	return phasePlay
}
