package matches

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/outage"
	"github.com/carteado/carteado/internal/kit/panics"
)

const (
	// patience is how long after its turn came a bot may still begin to think. Any later, the node is under load.
	patience = 500 * time.Millisecond
	// recalledEvents bounds what is read for a bot that thinks. It is several rounds of most games.
	recalledEvents = 500
)

// errMustThink takes a chore off the match's lock.
var errMustThink = errors.New("the bot thinks first")

// thought is a bot's move that is worked out with no lock held.
type thought struct {
	reading *Reading
	seat    int
	spare   time.Duration // that it may wait for a core
	act     *domain.Act   // nil if there was no time
}

// newThinkers leaves half of the cores to people.
func newThinkers() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1)))
}

// wantsToThink is false of a bot that has no choice.
func wantsToThink(m *domain.Match, seat int) bool {
	game, ok := m.Game.(domain.Thinker)
	return ok && game.Thinks(m.Seats[seat].BotLevel) && len(m.Legal(seat)) > 1
}

// think leaves a thought without an act if anything is in its way, since the bot can always move without thinking.
func (s *Service) think(ctx context.Context, t *thought) {
	waiting, cancel := context.WithTimeout(ctx, t.spare)
	defer cancel()
	if s.thinkers.Acquire(waiting, 1) != nil {
		s.config.OnThought(true)
		return
	}
	defer s.thinkers.Release(1)
	s.config.OnThought(false)
	err := panics.Catch(func() error { return t.work(ctx) })
	if err != nil && !outage.Is(err) {
		s.config.OnBotFault(t.reading.id, err)
	}
}

func (t *thought) work(ctx context.Context) error {
	r, match := t.reading, t.reading.state.match
	after := max(match.Version-recalledEvents, 1)
	if after < r.state.before.Version && !r.fetchAfter(ctx, after) {
		return nil
	}
	var log []domain.Move
	for _, m := range r.state.log[r.state.moveAt(after+1):] {
		log = append(log, m.Move)
	}
	r.speakAsHost()
	act, err := render(ctx, r, func(g *glossary) (domain.Act, error) {
		return match.ThoughtAct(g.viewer(match, t.seat), log, rand.New(rand.NewPCG(rand.Uint64(), 0))), nil
	})
	if err == nil {
		t.act = &act
	}
	return err
}

// actFor returns the move if it still answers the choice that a seat has. A reaction or a call does not spoil it.
func (t *thought) actFor(m *domain.Match, seat int) *domain.Act {
	if t == nil || t.act == nil || t.seat != seat {
		return nil
	}
	earlier := t.reading.state.match
	if m.Version == earlier.Version {
		return t.act
	}
	then, _ := earlier.Turn(seat)
	now, _ := m.Turn(seat)
	if _, _, err := m.Decide(*t.act); err != nil || now != then {
		return nil
	}
	return t.act
}
