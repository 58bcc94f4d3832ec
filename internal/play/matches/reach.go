package matches

import (
	"context"
	"slices"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// shortWay is how many of the latest events are fetched by themselves. Whoever goes back further is paging through the
// log, so all of it is read and cached.
const shortWay = 100

// reach has the reading's log hold every move after a version. A state needs no log, so it is read only when asked for.
func (r *Reading) reach(ctx context.Context, after int) error {
	switch {
	case after >= r.state.before.Version:
		return nil
	case after > 0 && r.state.match.Version-after <= shortWay && r.fetchAfter(ctx, after):
		return nil
	}
	return r.fetchAll(ctx)
}

// fetchAfter leaves it to fetchAll to say what is wrong with a log.
func (r *Reading) fetchAfter(ctx context.Context, after int) bool {
	var before eventstore.Position
	expected := after
	moves, err := r.service.readMoves(r.id, r.state.match.Game, func(visit func(eventstore.Event) error) error {
		return r.service.config.Store.ReadFrom(ctx, r.id, after, func(e eventstore.Event) error {
			if e.Version != expected {
				return eventstore.ErrRewritten
			}
			expected++
			if e.Version > after {
				return visit(e)
			}
			before = eventstore.Position{Version: e.Version, Head: e.Head}
			return nil
		})
	})
	return err == nil && r.adopt(before, moves)
}

func (r *Reading) fetchAll(ctx context.Context) error {
	s := r.service
	whole, err := s.replayAll(ctx, r.id, r.roster.game)
	if err != nil {
		return err
	}
	if r.adopt(eventstore.Position{}, whole.log) {
		s.cache.Set(r.id, r.state)
		return nil
	}
	now, err := s.rosters.Do(ctx, r.id)
	switch {
	case err != nil:
		return err
	case now != nil && now.head == r.state.head:
		return s.unreadable(r.id, errRowDisagrees)
	}
	return tooBusy() // the database has gone back in time
}

// adopt takes moves as the log, as far as the reading's state, if they lead there.
func (r *Reading) adopt(before eventstore.Position, moves []move) bool {
	last := slices.IndexFunc(moves, func(m move) bool { return m.position() == r.state.position() })
	if last < 0 {
		return false
	}
	longer := *r.state
	longer.before, longer.log = before, moves[:last+1]
	r.state = &longer
	return true
}

// at returns the match at the end of the move that holds a version.
func (r *Reading) at(ctx context.Context, version int) (*domain.Match, error) {
	if version >= r.state.match.Version {
		return r.state.match, nil
	}
	if err := r.reach(ctx, 0); err != nil {
		return nil, err
	}
	return r.state.replay(r.state.moveAt(version) + 1)
}
