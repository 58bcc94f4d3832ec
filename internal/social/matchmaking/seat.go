package matchmaking

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/kit/panics"
)

// passTimeout ends a pass that hangs. The next one goes on where it stopped.
const passTimeout = 30 * time.Second

var errOvertaken = errors.New("an entry changed after it was read")

// Job seats players when one joins on this node, and every second for all else that can complete a table.
func (s *Service) Job() loop.Job {
	marks := bookmarks{}
	pass := func(ctx context.Context) error { return s.seatAll(ctx, marks) }
	return loop.Job{Name: "queue", Every: time.Second, Wake: s.joined, Once: pass}
}

// seatAll goes on after a table that fails, so that one table holds up no other.
func (s *Service) seatAll(ctx context.Context, marks bookmarks) error {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
	wanted, err := s.readCriteria(ctx)
	if err != nil {
		return fmt.Errorf("read the queue: %w", err)
	}
	var failure error
	for _, criteria := range wanted {
		line, next, err := s.readLine(ctx, criteria, marks[criteria])
		if err != nil {
			return fmt.Errorf("read the queue: %w", err)
		}
		marks[criteria] = next
		for _, table := range tablesOf(line, criteria.Seats) {
			err := panics.Catch(func() error { return s.seat(ctx, criteria, table) })
			if err == nil {
				// The line has moved up, so its front comes first again, and at once.
				delete(marks, criteria)
				s.joined.Wake()
			} else if !overtaken(err) {
				failure = fmt.Errorf("seat %+v: %w", criteria, err)
			}
		}
	}
	return failure
}

// overtaken reports whether a player was seated, left, was blocked or went since the queue was read. The next
// pass will see that.
func overtaken(err error) bool {
	code := domain.CodeOf(err)
	return errors.Is(err, errOvertaken) || code == "forbidden" || code == "limit_reached" || code == "unauthenticated"
}

// seat starts a match and claims its entries in one transaction, which holds the players' locks. Of two nodes
// that picked the same entry, the second finds it claimed, and its match is undone.
func (s *Service) seat(ctx context.Context, criteria Criteria, table []candidate) error {
	entries, players := make([]uuid.UUID, len(table)), make([]uuid.UUID, len(table))
	for i, seat := range rand.Perm(len(table)) { // the first seat may be an advantage, and the match is rated
		entries[i], players[seat] = table[i].entry, table[i].player
	}
	claim := func(ctx context.Context, tx pgx.Tx, match uuid.UUID) error {
		tag, err := tx.Exec(ctx, `
			UPDATE queue_entries SET status = 'matched', match_id = $2 WHERE id = ANY($3) AND `+isWaiting+`
			AND (SELECT banned_at IS NULL FROM players WHERE id = player_id)`, s.now(), match, entries)
		if err != nil {
			return err
		}
		if int(tag.RowsAffected()) != len(entries) {
			return errOvertaken
		}
		return bus.TellLists(ctx, tx, players...)
	}
	_, err := s.matches.Arrange(ctx, criteria.forMatch(), players, claim)
	return err
}
