package pesten

import (
	"cmp"
	"math"
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	// expertEffort is the most moves that the expert plays in sketches for one of its own. It is a count and not a
	// time, so that the bot is as good on any machine.
	expertEffort = 300_000
	// longestSketch cuts off a round that nobody can finish.
	longestSketch = 400
	// firstHeat is how many deals every move gets. They double from heat to heat.
	firstHeat = 48
	// clearLead is how many standard errors a move must lie behind the best to be dropped.
	clearLead = 3
)

var _ domain.Thinker = Game{}

func (Game) Thinks(level string) bool { return level == levelExpert }

// Think plays each of its moves out on the same imagined deals, and takes the one that does best.
func (Game) Think(turn domain.BotTurn, events []domain.EventView) domain.Command {
	return think(turn, events, expertEffort)
}

func think(turn domain.BotTurn, events []domain.EventView, effort int) domain.Command {
	seen := turn.View.(*view)
	p := newPlanner(seen, turn.Seat)
	runners := p.candidates(turn.Legal)
	if len(runners) > 1 {
		m := recall(newHabits(newChart(seen.rules), p), turn.Seat, len(seen.HandSizes), events)
		r := race{seen: seen, memory: m, dealer: newDealer(m, seen, turn.Rand), runners: runners, effort: effort}
		runners = r.run()
	}
	return withCall(seen, runners[0].move)
}

// runner is a move in a race, with what it led to on each deal.
type runner struct {
	move     domain.Command
	outcomes []float64
	total    float64
}

// candidates puts the strong bot's choice first, so that it wins a tie. It leaves out bluffs and forbidden last cards.
func (p *planner) candidates(legal []domain.Command) []*runner {
	moves := slices.DeleteFunc(slices.Clone(legal), func(move domain.Command) bool {
		c, plays := move.(*play)
		_, calls := move.(*call)
		return calls || plays && p.rules.risky(c.Card, p.Hand, p.Suit)
	})
	moves = append(moves, p.otherNamings(moves)...)
	first := max(slices.Index(moves, p.best(cardMoves(moves))), 0)
	moves[0], moves[first] = moves[first], moves[0]
	return each(moves, func(move domain.Command) *runner { return &runner{move: move} })
}

// race spends its effort on the moves that may still turn out best.
type race struct {
	seen    *view
	memory  *memory
	dealer  *dealer
	runners []*runner
	effort  int // that is left

	deal, trial sketch
}

// run returns the runners that are left, the best first.
func (r *race) run() []*runner {
	for deals := firstHeat; len(r.runners) > 1 && r.effort > 0; deals *= 2 {
		for len(r.runners[0].outcomes) < deals && r.effort > 0 {
			r.tryAll()
		}
		slices.SortStableFunc(r.runners, func(a, b *runner) int { return cmp.Compare(b.total, a.total) })
		r.runners = slices.DeleteFunc(r.runners, r.runners[0].outruns)
	}
	return r.runners
}

func (r *race) tryAll() {
	r.effort -= r.dealer.deal(&r.deal)
	for _, runner := range r.runners {
		outcome := r.try(runner.move)
		runner.outcomes, runner.total = append(runner.outcomes, outcome), runner.total+outcome
	}
}

func (r *race) try(move domain.Command) float64 {
	const effortOfCopy = 2
	s := &r.trial
	s.become(&r.deal)
	if _, challenges := move.(*challenge); challenges {
		accused := *r.seen.Suspect
		s.challenge(accused, s.hands[accused].cards&s.suited(r.memory.before) != 0)
	} else {
		s.make(move)
	}
	moves := 0
	for ; !s.ended && moves < longestSketch; moves++ {
		s.step()
	}
	r.effort -= effortOfCopy + moves
	return s.worth(r.seen)
}

// outruns compares two moves deal by deal, which leaves out most of the luck.
func (leader *runner) outruns(other *runner) bool {
	var squares float64
	for i, outcome := range leader.outcomes {
		lead := outcome - other.outcomes[i]
		squares += lead * lead
	}
	return leader.total-other.total > clearLead*math.Sqrt(squares)
}
