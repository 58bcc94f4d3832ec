package matches

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Inspect returns the operator's look at any match. It has no seat, so it shows no hidden card.
func (s *Service) Inspect(ctx context.Context, id uuid.UUID) (*Reading, error) {
	return s.look(ctx, id, Reader{}, false)
}

// Holder returns the player who sits in a seat.
func (r *Reading) Holder(seat int) (uuid.UUID, error) {
	if err := r.checkSeat(seat); err != nil {
		return uuid.Nil, err
	}
	if m, ok := r.roster.byTicket(r.snap.match.Seats[seat].Ticket); ok && !m.deleted {
		return m.player, nil
	}
	return uuid.Nil, domain.Invalid("seat", "has no player in it")
}

// Decks returns the revisions that the match is played with.
func (r *Reading) Decks() []domain.DeckPin { return r.snap.match.Terms.Decks }

// Writing is one text by a player.
type Writing struct {
	Ref    int // the first version of the move that brought it
	Author uuid.UUID
	Text   string
}

// Writings returns what people wrote from a seat: in the move with a version, or for 0 in all. It disregards
// blocks, since a player may block first and report afterwards.
func (r *Reading) Writings(ctx context.Context, seat, version int) ([]Writing, error) {
	if err := r.checkSeat(seat); err != nil {
		return nil, err
	}
	if latest := r.snap.match.Version; version < 0 || version > latest {
		return nil, domain.Invalid("version", "must be from 1 to %d", latest)
	} else if version > 0 {
		version = r.snap.log[r.snap.moveAt(version)].Events[0].Version
	}
	rows, _ := r.service.Pool.Query(ctx, `SELECT w.ref, w.author, w.text`+readableWords+`
		AND w.author IS NOT NULL AND $4 IN (0, w.ref)
		AND (SELECT (command->>'seat')::int FROM events WHERE match_id = $1 AND version = w.ref) = $5 ORDER BY w.ref`,
		r.id, uuid.Nil, r.outsider, version, seat)
	writings, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Writing])
	if err != nil {
		return nil, fmt.Errorf("read a seat's words: %w", err)
	}
	return writings, nil
}

// WritingsAt returns those of a match's texts that have not been erased, by their references.
func (s *Service) WritingsAt(ctx context.Context, id uuid.UUID, refs []int) ([]Writing, error) {
	rows, _ := s.Pool.Query(ctx, `SELECT ref, author, text FROM words WHERE match_id = $1 AND ref = ANY($2) ORDER BY ref`, id, refs)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Writing])
}

func (r *Reading) checkSeat(seat int) error {
	if seats := len(r.snap.match.Seats); seat < 0 || seat >= seats {
		return domain.Invalid("seat", "must be from 0 to %d", seats-1)
	}
	return nil
}
