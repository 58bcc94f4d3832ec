package matches

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// A referee's rulings go the way of any command. Each may be repeated: all but AddTime find their work done.

// Extension is more time for a turn.
type Extension struct {
	Seat    *int `json:"seat"` // nil for every person who is awaited
	Seconds int  `json:"seconds"`
}

// AddTime puts deadlines off. The idempotency key is its caller's, as a player's is theirs.
func (s *Service) AddTime(
	ctx context.Context, id uuid.UUID, e Extension, caller uuid.UUID, idempotencyKey string,
) error {
	seat := domain.NoSeat
	if e.Seat != nil {
		seat = *e.Seat
	}
	key, err := newKey(caller, idempotencyKey, "add_time", id, fmt.Appendf(nil, "[%d,%d]", seat, e.Seconds))
	if err != nil {
		return err
	}
	_, err = s.change(ctx, id, Reader{}, key, func(r *Reading, d *draft) error {
		if err := r.CheckSeat(seat); e.Seat != nil && err != nil {
			return err
		}
		return d.decide(domain.AddTime(seat, e.Seconds))
	})
	return err
}

// ResignSeat takes a person out of a match.
func (s *Service) ResignSeat(ctx context.Context, id uuid.UUID, seat int) error {
	_, err := s.change(ctx, id, Reader{}, nil, func(r *Reading, d *draft) error {
		if err := r.CheckSeat(seat); err != nil || d.match.Seats[seat].Status == domain.SeatResigned {
			return err
		}
		return d.decide(domain.ResignSeat(seat))
	})
	return err
}

// End closes a match with no winner, a damaged one too. It refuses one that has got a result meanwhile, which the
// referee should look at.
func (s *Service) End(ctx context.Context, id uuid.UUID) error {
	_, err := s.change(ctx, id, Reader{}, nil, func(_ *Reading, d *draft) error {
		if d.match.Status == domain.StatusCancelled || isVoid(d.match) {
			return nil
		}
		return d.decide(domain.EndMatch())
	})
	if IsDamaged(err) {
		return s.cancelDamaged(ctx, id, err)
	}
	return err
}

// Void strikes out a finished match's result.
func (s *Service) Void(ctx context.Context, id uuid.UUID) error {
	_, err := s.change(ctx, id, Reader{}, nil, func(r *Reading, d *draft) error {
		if err := r.CheckFinished(); err != nil || isVoid(d.match) {
			return err
		}
		return d.decide(domain.VoidResult())
	})
	return err
}

func isVoid(m *domain.Match) bool { return m.Result != nil && m.Result.Void() }

// Voiding is a result that is being struck out.
type Voiding struct {
	Match  uuid.UUID
	League uuid.UUID // may be zero
	At     time.Time
}

// fileVoid follows the one event that can come after the end. The match may be packed already, and is packed again.
func (s *Service) fileVoid(ctx context.Context, tx pgx.Tx, d *draft) error {
	if err := eventstore.AwaitPackingIn(ctx, tx, d.id, d.match.UpdatedAt); err != nil {
		return err
	}
	return s.config.OnVoid(ctx, tx, Voiding{Match: d.id, League: d.roster.league, At: d.match.UpdatedAt})
}

// OpenAsReferee is Inspect in a language, and with links to recordings.
func (s *Service) OpenAsReferee(ctx context.Context, id uuid.UUID, reader Reader) (*Reading, error) {
	reader.Player = uuid.Nil
	return s.look(ctx, id, reader, false)
}
