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
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/play/matches"
)

// passTimeout ends a pass that hangs. The next one goes on where it stopped.
const passTimeout = 30 * time.Second

var errOvertaken = errors.New("an entry changed after it was read")

// Job seats players when one joins on this node, and every second for all else that can complete a table.
func (s *Service) Job() loop.Job {
	return loop.Job{Name: "queue", Every: time.Second, Wake: s.joined, Once: s.seatAll}
}

// seatAll goes on after a table that fails, so that one table holds up no other.
func (s *Service) seatAll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
	lines, err := s.readLines(ctx)
	if err != nil {
		return fmt.Errorf("read the queue: %w", err)
	}
	var failure error
	for criteria, line := range lines {
		for _, table := range tablesOf(line, criteria.Seats) {
			if err := s.seat(ctx, criteria, table); err != nil && !overtaken(err) {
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

// readLines returns who can be seated for each kind of match that enough players want, the longest waiting first.
func (s *Service) readLines(ctx context.Context) (map[Criteria][]candidate, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT game, preset, seats, pace, e.id, e.player_id,
		       ARRAY(SELECT blocked FROM blocks WHERE blocker = e.player_id)
		FROM (SELECT *, count(*) OVER (PARTITION BY game, preset, seats, pace) AS alike
		      FROM queue_entries WHERE `+isWaiting+`) e
		JOIN players p ON p.id = e.player_id AND p.deleted_at IS NULL AND p.banned_at IS NULL
		WHERE alike >= seats AND (SELECT count(*) FROM members WHERE player_id = e.player_id AND ended_at IS NULL) < $2
		ORDER BY e.created_at, e.id`, s.now(), matches.MaxUnfinished)
	lines := map[Criteria][]candidate{}
	var w Criteria
	var c candidate
	columns := []any{&w.Game, &w.Preset, &w.Seats, &w.Pace, &c.entry, &c.player, &c.blocks}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		lines[w], c = append(lines[w], c), candidate{}
		return nil
	})
	return lines, err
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
		if err == nil && int(tag.RowsAffected()) != len(entries) {
			return errOvertaken
		}
		return err
	}
	_, err := s.matches.Arrange(ctx, criteria.forMatch(), players, claim)
	return err
}
