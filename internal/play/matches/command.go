package matches

import (
	"context"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// Command decides a member's command, given in JSON, and answers once it is committed.
func (s *Service) Command(
	ctx context.Context, id uuid.UUID, reader Reader, body []byte, idempotencyKey string,
) (Outcome, error) {
	key, err := newKey(reader.Player, idempotencyKey, "command", id, body)
	if err != nil {
		return Outcome{}, err
	}
	done, err := s.change(ctx, id, reader, key, func(r *Reading, d *draft) error {
		if !r.isMember() {
			return domain.Missing("match")
		}
		command, err := domain.ParseCommand(d.match.Game, body)
		if err != nil {
			return err
		}
		d.actor, d.author = reader.Player, reader.Player
		if err := s.attachRecording(ctx, d, command); err != nil {
			return err
		}
		act := domain.Act{By: domain.ByPlayer, Seat: r.seatIn(d.match), Command: command}
		if err := d.decide(act); err != nil {
			return err
		}
		if d.words != nil {
			if err := s.config.Filter.Check("text", d.words.Text); err != nil {
				return err
			}
		}
		return s.vetCommand(ctx, d, act)
	})
	if err != nil {
		return Outcome{}, err
	}
	return done.outcome(ctx, done.first-1, done.last)
}

// Quit takes a player out of a lobby, or resigns their seat. It does nothing if they have gone already.
func (s *Service) Quit(ctx context.Context, id, player uuid.UUID) error {
	_, err := s.change(ctx, id, Reader{Player: player}, nil, func(r *Reading, d *draft) error {
		seat := r.seatIn(d.match)
		if seat == domain.NoSeat || r.Over() || d.match.Seats[seat].Status == domain.SeatResigned {
			return nil
		}
		return d.decide(d.match.Quit(seat))
	})
	return err
}
