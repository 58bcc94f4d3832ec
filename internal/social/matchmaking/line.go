package matchmaking

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/matches"
)

// stretch is how many entries are read at once. A pass reads two per line, however long that is: the front, and one
// that moves back pass by pass, so that a front that fits at no table holds up nobody.
const stretch = 100

// place is where an entry stands in its line. The zero place is before the front.
type place struct {
	expiresAt time.Time
	entry     uuid.UUID
}

// bookmarks is where each line's moving stretch goes on.
type bookmarks map[Criteria]place

// readCriteria returns the kinds of match that enough players wait for. It hops along the index from line to line.
// The order is random, so that a pass that runs out of time does not always miss the same ones.
func (s *Service) readCriteria(ctx context.Context) ([]Criteria, error) {
	rows, _ := s.pool.Query(ctx, `
		WITH RECURSIVE lines AS (
			(SELECT game, preset, seats, pace FROM queue_entries WHERE status = 'waiting' ORDER BY 1, 2, 3, 4 LIMIT 1)
			UNION ALL
			SELECT following.* FROM lines l, LATERAL (
				SELECT game, preset, seats, pace FROM queue_entries
				WHERE status = 'waiting' AND (game, preset, seats, pace) > (l.game, l.preset, l.seats, l.pace)
				ORDER BY 1, 2, 3, 4 LIMIT 1) following
		)
		SELECT * FROM lines l WHERE (
			SELECT true FROM queue_entries
			WHERE `+isWaiting+` AND (game, preset, seats, pace) = (l.game, l.preset, l.seats, l.pace)
			ORDER BY expires_at, id OFFSET l.seats - 1 LIMIT 1)
		ORDER BY random()`, s.now())
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Criteria])
}

// readLine returns who can be seated at a line's front and in the stretch after a mark, and the next pass's mark.
func (s *Service) readLine(ctx context.Context, criteria Criteria, mark place) ([]candidate, place, error) {
	front, frontsEnd, err := s.readStretch(ctx, criteria, place{})
	if err != nil || frontsEnd == (place{}) {
		return front, place{}, err
	}
	if !mark.behind(frontsEnd) {
		mark = frontsEnd
	}
	further, next, err := s.readStretch(ctx, criteria, mark)
	return append(front, further...), next, err
}

func (p place) behind(other place) bool {
	return cmp.Or(p.expiresAt.Compare(other.expiresAt), compareIDs(p.entry, other.entry)) > 0
}

// readStretch also returns the last place that it read, or the zero place at the line's end.
func (s *Service) readStretch(ctx context.Context, w Criteria, after place) ([]candidate, place, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT e.expires_at, e.id, e.player_id, ARRAY(SELECT blocked FROM blocks WHERE blocker = e.player_id),
		       (SELECT deleted_at IS NULL AND banned_at IS NULL FROM players WHERE id = e.player_id)
		       AND (SELECT count(*) FROM members WHERE player_id = e.player_id AND ended_at IS NULL) < $8
		FROM queue_entries e
		WHERE `+isWaiting+` AND (game, preset, seats, pace) = ($2, $3, $4, $5) AND (expires_at, id) > ($6, $7)
		ORDER BY expires_at, id LIMIT $9`,
		s.now(), w.Game, w.Preset, w.Seats, w.Pace, after.expiresAt, after.entry, matches.MaxUnfinished, stretch)
	var found []candidate
	var last place
	var c candidate
	var seatable bool
	tag, err := pgx.ForEachRow(rows, []any{&last.expiresAt, &c.entry, &c.player, &c.blocks, &seatable}, func() error {
		if seatable {
			found = append(found, c)
		}
		last.entry = c.entry
		c = candidate{}
		return nil
	})
	if tag.RowsAffected() < stretch {
		last = place{}
	}
	return found, last, err
}
