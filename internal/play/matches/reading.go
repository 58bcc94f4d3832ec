package matches

import (
	"context"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// Reading is a match as one reader finds it, no older than the request that asked for it. It is for one goroutine.
type Reading struct {
	service *Service
	id      uuid.UUID
	state   *state
	roster  *roster
	reader  Reader
	// outsider is set for a link or an invite: no seat, no ids, and only the words that were allowed.
	outsider bool
	// watcher is an outsider of whom all seats know, and who so reads their words.
	watcher bool
}

// Open returns a member's reading of a match. For anyone else, the match does not exist.
func (s *Service) Open(ctx context.Context, id uuid.UUID, reader Reader) (*Reading, error) {
	reading, err := s.look(ctx, id, reader, false)
	if err == nil && !reading.isMember() {
		return nil, domain.Missing("match")
	}
	return reading, err
}

// OpenShared returns an outsider's reading of a finished match. The caller has checked their link.
func (s *Service) OpenShared(ctx context.Context, id uuid.UUID, reader Reader) (*Reading, error) {
	reading, err := s.look(ctx, id, reader, false)
	if err != nil {
		return nil, err
	}
	reading.outsider = true
	return reading, reading.CheckFinished()
}

// Inspect returns the operator's reading of any match. It has no seat, so it shows no hidden card.
func (s *Service) Inspect(ctx context.Context, id uuid.UUID) (*Reading, error) {
	return s.look(ctx, id, Reader{}, false)
}

// look always asks PostgreSQL, since another node may have moved the match on.
func (s *Service) look(ctx context.Context, id uuid.UUID, reader Reader, locked bool) (*Reading, error) {
	var earlier *roster
	for range maxAttempts {
		roster, err := s.rosters.Do(ctx, id)
		switch {
		case err != nil:
			return nil, err
		case roster == nil:
			return nil, domain.Missing("match")
		case earlier != nil && earlier.head == roster.head:
			return nil, s.unreadable(id, errRowDisagrees) // no move came between the two reads
		}
		found, err := s.load(ctx, id, roster, locked)
		if err != nil {
			return nil, err
		}
		// A log that is ahead of the roster will do, unless people came or went in between.
		if found.head == roster.head || found.startedBy(roster.head) {
			return &Reading{service: s, id: id, state: found, roster: roster, reader: reader}, nil
		}
		earlier = roster
	}
	return nil, tooBusy()
}

// ID returns the match's id.
func (r *Reading) ID() uuid.UUID { return r.id }

// Game returns the id of the match's game.
func (r *Reading) Game() string { return r.roster.game }

// Over reports whether the match will have no more events, but for a referee's void.
func (r *Reading) Over() bool { return r.state.match.Status.Over() }

// Decks returns the revisions that the match is played with.
func (r *Reading) Decks() []domain.DeckPin { return r.state.match.Terms.Decks }

// Holder returns the player who sits in a seat.
func (r *Reading) Holder(seat int) (uuid.UUID, error) {
	if err := r.CheckSeat(seat); err != nil {
		return uuid.Nil, err
	}
	if m, ok := r.roster.byTicket(r.state.match.Seats[seat].Ticket); ok && !m.deleted {
		return m.player, nil
	}
	return uuid.Nil, domain.Invalid("seat", "has no player in it")
}

// CheckSeat refuses a seat that the match lacks.
func (r *Reading) CheckSeat(seat int) error {
	if seats := len(r.state.match.Seats); seat < 0 || seat >= seats {
		return domain.Invalid("seat", "must be from 0 to %d", seats-1)
	}
	return nil
}

// CheckFinished refuses a match that was not played to its end.
func (r *Reading) CheckFinished() error {
	if status := r.state.match.Status; status != domain.StatusFinished {
		return domain.Conflict.Refuse("match_not_finished", "this needs a finished match, and its status is %s", status)
	}
	return nil
}

func (r *Reading) isMember() bool {
	_, ok := r.roster.byPlayer(r.reader.Player)
	return ok
}

// seatIn returns the reader's seat in one of the match's states, or NoSeat.
func (r *Reading) seatIn(match *domain.Match) int {
	if me, ok := r.roster.byPlayer(r.reader.Player); ok && !r.outsider {
		return match.SeatOf(me.ticket)
	}
	return domain.NoSeat
}

func (r *Reading) lang() domain.Lang {
	me, _ := r.roster.byPlayer(r.reader.Player)
	return r.reader.With(me.locale)
}
