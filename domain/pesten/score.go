package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const maxMoves = 2000 // plays, draws and passes in a round

// Why a round ended. A match that keeps no score ends for the same reason.
const (
	endEmptyHand = "empty_hand"
	endBlocked   = "blocked"
	endMoveLimit = "move_limit"
)

// Why else a match ended.
const (
	endLastPlayer  = "last_player"
	endTarget      = "target_reached"
	endElimination = "elimination"
	endRoundLimit  = "round_limit"
)

func (t *table) endRoundIfStuck(s *domain.Scribe) {
	switch {
	case t.idle > 0 && t.idle >= len(t.playing()):
		t.endRound(s, endBlocked)
	case t.moves >= maxMoves:
		t.endRound(s, endMoveLimit)
	}
}

func (t *table) endRound(s *domain.Scribe, reason string) {
	seats := t.inMatch()
	summary := &roundEnded{Round: t.number, Reason: reason, HandSizes: t.handSizes()}
	summary.Winners, summary.Places = t.roundLeaders(), t.places()
	if !t.rules.Scoring.kept() {
		s.Record(domain.NoSeat, summary)
		s.Finish(summary.Winners, reason)
		return
	}
	t.score(summary)
	s.Record(domain.NoSeat, summary)

	rules, left := t.rules.Scoring, t.playing()
	switch {
	case len(left) == 0:
		s.Finish(t.leaders(seats), endElimination)
	case len(left) == 1:
		s.Finish(left, endElimination)
	case slices.ContainsFunc(left, t.endsMatch):
		s.Finish(t.leaders(left), endTarget)
	case t.number >= rules.MaxRounds:
		s.Finish(t.leaders(left), endRoundLimit)
	default:
		t.dealRound(s, t.nextDealer(summary))
	}
}

// endsMatch reports whether a seat's score does. A holder past the target is still in only under first_over.
func (t *table) endsMatch(seat int) bool {
	rules, score := t.rules.Scoring, t.players[seat].score
	return score > rules.Target || score == rules.Target && rules.To != scoreHolders
}

// score adds the round's points to its summary, and what follows from them.
func (t *table) score(summary *roundEnded) {
	rules := t.rules.Scoring
	summary.Points, summary.Scores = t.points(summary), t.scores()
	for _, seat := range t.inMatch() {
		summary.Scores[seat] += summary.Points[seat]
		switch score := summary.Scores[seat]; {
		case rules.To != scoreHolders:
		case score > rules.Target && rules.eliminates():
			summary.Eliminated = append(summary.Eliminated, seat)
		case score == rules.Target && rules.ResetOnTarget:
			summary.Scores[seat] = 0
			summary.Reset = append(summary.Reset, seat)
		}
	}
}

func (t *table) scores() []int { return each(t.players, func(p player) int { return p.score }) }

func (t *table) Leaders() []int {
	if t.rules.Scoring.kept() {
		return t.leaders(t.inMatch())
	}
	return t.roundLeaders()
}

func (t *table) roundLeaders() []int { return t.withPartners(lowest(t.inMatch(), t.standing)) }

// leaders returns the seats with the best score.
func (t *table) leaders(seats []int) []int { return lowest(seats, t.deficit) }

// deficit is lower for a better score.
func (t *table) deficit(seat int) int {
	if t.rules.Scoring.To == scoreHolders {
		return t.players[seat].score
	}
	return -t.players[seat].score
}

func lowest(seats []int, measure func(seat int) int) []int {
	least := slices.Min(each(seats, measure))
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return measure(seat) > least })
}
