package matches

import (
	"context"
	"strconv"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/paging"
)

// Events returns a page of the events after a version. Its cursor is the version to go on after.
func (r *Reading) Events(ctx context.Context, after, limit int) (paging.Page[domain.EventView], error) {
	match := r.state.match
	if after >= match.Version {
		return paging.Page[domain.EventView]{}, nil
	}
	if err := r.reach(ctx, after); err != nil {
		return paging.Page[domain.EventView]{}, err
	}
	through := min(after+limit, match.Version)
	return render(ctx, r, func(g *glossary) (paging.Page[domain.EventView], error) {
		events := r.events(g.viewer(match, r.seatIn(match)), after, through)
		return paging.Page[domain.EventView]{Items: events, NextCursor: r.cursorAfter(through)}, nil
	})
}

// Frame is one move and the state after it.
type Frame struct {
	Version    int                `json:"version"`
	Events     []domain.EventView `json:"events"`
	State      any                `json:"state,omitzero"`
	WaitingFor []int              `json:"waiting_for"`
}

// Frames returns a page of the moves after a version, as a seat saw them: a number, "all", or "" for the reader's.
func (r *Reading) Frames(ctx context.Context, whose string, after, limit int) (paging.Page[Frame], error) {
	seat, err := r.frameSeat(whose)
	if err != nil || after >= r.state.match.Version {
		return paging.Page[Frame]{}, err
	}
	if err := r.reach(ctx, 0); err != nil {
		return paging.Page[Frame]{}, err
	}
	first := r.state.moveAt(after + 1)
	moves := r.state.log[first:min(first+limit, len(r.state.log))]
	before, err := r.state.replay(first)
	if err != nil {
		return paging.Page[Frame]{}, err
	}
	return render(ctx, r, func(g *glossary) (page paging.Page[Frame], _ error) {
		match := before
		for _, m := range moves {
			// A view may share memory with its state, so each frame gets a state of its own.
			match = match.Clone()
			if err := match.Apply(m.Move); err != nil {
				return page, err
			}
			viewer := g.viewer(match, seat)
			frame := Frame{match.Version, m.View(viewer), match.State(viewer), match.WaitingFor()}
			page.Items = append(page.Items, frame)
		}
		page.NextCursor = r.cursorAfter(match.Version)
		return page, nil
	})
}

func (r *Reading) frameSeat(whose string) (int, error) {
	own, seats := r.seatIn(r.state.match), len(r.state.match.Seats)
	if whose == "" && !r.outsider {
		return own, nil
	}
	if whose == "" || whose == "all" {
		return domain.AllSeats, r.CheckFinished()
	}
	seat, err := strconv.Atoi(whose)
	if err != nil || seat < 0 || seat >= seats {
		return 0, domain.Invalid("seat", `must be from 0 to %d, or "all"`, seats-1)
	}
	if seat != own {
		return seat, r.CheckFinished()
	}
	return seat, nil
}

func (r *Reading) cursorAfter(version int) string {
	if version >= r.state.match.Version {
		return ""
	}
	return strconv.Itoa(version)
}
