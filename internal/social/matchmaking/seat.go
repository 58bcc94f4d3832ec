package matchmaking

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/matches"
)

var errOvertaken = errors.New("an entry changed after it was read")

// seatAll returns the last failure. It stops when another node is found at work on the same tables.
func (u *usher) seatAll(ctx context.Context, line Criteria, tables [][]candidate) (failure error) {
	for _, table := range tables {
		switch err := panics.Catch(func() error { return u.seat(ctx, line, table) }); {
		case err == nil: // the line has moved up, so its front comes first again, and at once
			delete(u.visits, line)
			u.stirred.add(line)
		case errors.Is(err, errOvertaken):
			delete(u.visits, line)
			return failure
		case matches.IsUnseatable(err): // the next survey will see why
			delete(u.visits, line)
		default:
			failure = fmt.Errorf("seat %+v: %w", line, err)
		}
	}
	return failure
}

// seat starts a match and claims its entries in one transaction, which holds the players' locks. Of two nodes
// that picked the same entry, the second finds it claimed, and its match is undone. Bots take the seats that are left.
func (s *Service) seat(ctx context.Context, line Criteria, table []candidate) error {
	entries, players := make([]uuid.UUID, len(table)), make([]uuid.UUID, len(table))
	for i, seat := range rand.Perm(len(table)) { // the first seat may be an advantage, and the match is rated
		entries[i], players[seat] = table[i].entry, table[i].player
	}
	var since []time.Time
	claim := func(ctx context.Context, tx pgx.Tx, match uuid.UUID) (err error) {
		rows, _ := tx.Query(ctx, `
			UPDATE queue_entries SET status = 'matched', match_id = $2 WHERE id = ANY($3) AND `+isWaiting+`
			AND ($4 OR bots_at <= $1) AND (SELECT banned_at IS NULL FROM players WHERE id = player_id)
			RETURNING created_at`,
			s.now(), match, entries, len(table) == line.Seats)
		since, err = pgx.CollectRows(rows, pgx.RowTo[time.Time])
		if err != nil {
			return err
		}
		if len(since) != len(entries) {
			return errOvertaken
		}
		return bus.TellLists(ctx, tx, players...)
	}
	request, err := s.requestFor(ctx, line)
	if err != nil {
		return err
	}
	_, err = s.matches.Arrange(ctx, matches.Arrangement{Request: request, Players: players, Rated: true}, claim)
	if err != nil {
		return err
	}
	var waited time.Duration
	for _, at := range since {
		waited += max(s.now().Sub(at), 0)
	}
	s.onSeated(len(since), waited)
	return nil
}
