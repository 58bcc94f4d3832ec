package matches

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Forget takes a deleted player out of their open matches, and erases their words, in forks too, and their
// requests' hashes. The logs stay whole. It can be run again after a failure.
func (s *Service) Forget(ctx context.Context, player uuid.UUID) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM request_keys WHERE player_id = $1`, player)
	return errors.Join(err, s.RemoveAllWords(ctx, player), s.LeaveAll(ctx, player))
}

// LeaveAll takes a player out of their lobbies and resigns their seats. A match that fails holds up no other.
func (s *Service) LeaveAll(ctx context.Context, player uuid.UUID) (failures error) {
	rows, _ := s.Pool.Query(ctx, `SELECT match_id FROM members WHERE player_id = $1 AND ended_at IS NULL`, player)
	open, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return fmt.Errorf("list open matches: %w", err)
	}
	for _, id := range open {
		_, err := s.change(ctx, id, Reader{Player: player}, nil, func(r *Reading, d *draft) error {
			seat := r.seatIn(d.match)
			if seat == domain.NoSeat || r.Over() || d.match.Seats[seat].Status == domain.SeatResigned {
				return nil
			}
			return d.decide(d.match.Quit(seat))
		})
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("leave match %s: %w", id, err))
		}
	}
	return failures
}

// RemoveAllWords erases all that a player has written in any match.
func (s *Service) RemoveAllWords(ctx context.Context, author uuid.UUID) error {
	if _, err := s.Pool.Exec(ctx, `DELETE FROM words WHERE author = $1`, author); err != nil {
		return fmt.Errorf("erase words: %w", err)
	}
	return nil
}

// RemoveWords erases some of a match's words, with their copies in its forks and in the match that it is a fork of.
func (s *Service) RemoveWords(ctx context.Context, id uuid.UUID, refs []int) error {
	_, err := s.Pool.Exec(ctx, `
		DELETE FROM words twin USING words w
		WHERE w.match_id = $1 AND w.ref = ANY($2) AND (twin.author, twin.ref, twin.text) = (w.author, w.ref, w.text)`, id, refs)
	if err != nil {
		return fmt.Errorf("erase words: %w", err)
	}
	return nil
}

// RemoveDeck deletes a player's deck and erases its texts, with the stories in which bots have quoted them.
func (s *Service) RemoveDeck(ctx context.Context, deck uuid.UUID) error {
	if err := s.Decks.Remove(ctx, deck); err != nil {
		return err
	}
	// A bot's words have the owner of its decks as their author; see moveBot.
	_, err := s.Pool.Exec(ctx, `
		DELETE FROM words w WHERE author = (SELECT owner FROM decks WHERE id = $1)
		AND (SELECT command->>'by' FROM events WHERE match_id = w.match_id AND version = w.ref) = $2
		AND (SELECT data::jsonb->'decks' FROM events WHERE match_id = w.match_id AND version = 1) @> $3`,
		deck, domain.ByBot, []map[string]any{{"id": deck}})
	if err != nil {
		return fmt.Errorf("erase bots' words: %w", err)
	}
	return nil
}
