package pesten

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// When a round ends.
const (
	atFirstOut      = "first_out"
	untilLastHolder = "last_holder"
)

var roundEndSetting = setting{
	key:   "round_end",
	value: func(r *rules) any { return r.RoundEnd },
	label: says("End of a round"),
	help:  says("Whether the others play on when someone goes out."),
	choices: []choice{
		{atFirstOut, says("The first one out"), says("A round ends as soon as someone goes out.")},
		{untilLastHolder, says("Play on for places"), says("Play goes on until only one player holds cards.")},
	},
}

func (t *table) nextPlace() int {
	return slices.Max(each(t.players, func(p player) int { return p.place })) + 1
}

// goOutAndPlayOn lets a last card act on those who remain, as far as it needs no hand of its player's.
func (t *table) goOutAndPlayOn(s *domain.Scribe, seat int, e *played, i *impact) {
	i.Again, i.Cover, i.PassLeft = false, false, false
	t.without(seat).resolve(&e.outcome, seat, t.direction, i)
	s.Record(seat, e)
	t.reveal(s, seat, i.Reveal)
	t.strike(s, seat, t.direction, i.blows)
	t.endRoundIfStuck(s)
}

// standing is lower for a seat that did better in this round: who went out by their order, the rest by their hands.
func (t *table) standing(seat int) int {
	p := &t.players[seat]
	if p.place > 0 {
		return p.place - len(t.players) - 1
	}
	return len(p.hand)
}

// places lists the seats from the best to the worst, where the rules play for places.
func (t *table) places() []int {
	if t.rules.RoundEnd != untilLastHolder {
		return nil
	}
	seats := t.inMatch()
	slices.SortStableFunc(seats, func(a, b int) int { return t.standing(a) - t.standing(b) })
	return seats
}

// wentOutOn returns a seat's last card, or noCard while it holds any.
func (t *table) wentOutOn(seat int) card {
	p := &t.players[seat]
	if len(p.hand) > 0 {
		return noCard
	}
	return cmp.Or(p.lastCard, t.top())
}

var _ domain.Placer = (*table)(nil)

// Place ranks a match that was played for places: one round by its order, and several by the score. Scores do not
// compare once players are eliminated, so there only the winner stands out.
func (t *table) Place(seat int) int {
	ended, scoring := t.lastRound, t.rules.Scoring
	if t.rules.RoundEnd != untilLastHolder || ended == nil || scoring.eliminates() {
		return 0
	}
	if scoring.kept() {
		return 1 + len(slices.DeleteFunc(t.inMatch(), func(other int) bool {
			return t.deficit(other) >= t.deficit(seat)
		}))
	}
	size := ended.HandSizes[seat]
	return 1 + slices.IndexFunc(ended.Places, func(other int) bool {
		return other == seat || size > 0 && ended.HandSizes[other] == size
	})
}
