package matches

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// ErrNoWatchLink is the same for a link that never was, so that it tells of no match.
var ErrNoWatchLink = domain.Tell(domain.Text("This link shows no match any more. Ask the host for a new one."),
	domain.Missing("link"))

// OpenWatched returns a spectator's reading, for a link that was made at a version.
func (s *Service) OpenWatched(ctx context.Context, id uuid.UUID, since int, lang domain.Lang) (*Reading, error) {
	var reader Reader
	reader.Asked = lang
	reading, err := s.look(ctx, id, reader, false)
	if err != nil {
		return nil, err
	}
	if reading.state.match.WatchedSince != since {
		return nil, ErrNoWatchLink
	}
	reading.outsider, reading.watcher = true, true
	if reading.state.match.Forked {
		err = reading.reach(ctx, 0) // for withholdsWords
	}
	return reading, err
}

// withholdsWords keeps from a fork's watchers what was written in the match that it was copied from. Those authors
// have no seat here, so they would neither know of the link nor be able to end it.
func (r *Reading) withholdsWords(ref int) bool {
	return r.watcher && r.state.match.Forked && ref < r.state.lastFork()
}

// AllowWatching opens a match to watchers for its host, unless it is open, and returns the version that opened it.
func (s *Service) AllowWatching(ctx context.Context, id, player uuid.UUID) (since int, err error) {
	done, err := s.change(ctx, id, Reader{Player: player}, nil, func(r *Reading, d *draft) error {
		if !r.isMember() {
			return domain.Missing("match")
		}
		seat := r.seatIn(d.match)
		if err := d.match.CheckMayShow(seat); err != nil || d.match.WatchedSince != 0 {
			return err
		}
		return d.decide(domain.OpenWatch(seat))
	})
	if err != nil {
		return 0, err
	}
	return done.state.match.WatchedSince, nil
}

// EndWatching closes a match to watchers for any of its members, and returns the version that it has then.
// A match that is over takes no event, so there it is for the caller to remove the link.
func (s *Service) EndWatching(ctx context.Context, id, player uuid.UUID) (version int, err error) {
	done, err := s.change(ctx, id, Reader{Player: player}, nil, func(r *Reading, d *draft) error {
		switch {
		case !r.isMember():
			return domain.Missing("match")
		case r.Over() || d.match.WatchedSince == 0:
			return nil
		}
		return d.decide(domain.CloseWatch(r.seatIn(d.match)))
	})
	if err != nil {
		return 0, err
	}
	return done.last, nil
}

// stillWatched asks about a match that was watched at its end, since its log cannot say what came after.
func (r *Reading) stillWatched(ctx context.Context) (watched bool, err error) {
	const query = `SELECT EXISTS (SELECT FROM watch_links WHERE match_id = $1)`
	if err := r.service.config.Pool.QueryRow(ctx, query, r.id).Scan(&watched); err != nil {
		return false, fmt.Errorf("find a watch link: %w", err)
	}
	return watched, nil
}
