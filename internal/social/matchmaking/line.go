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

// readCriteria returns the kinds of match that enough players wait for. It hops along the index from line to line.
// The order is random, so that a pass that runs out of time does not always miss the same ones.
func (s *Service) readCriteria(ctx context.Context) ([]Criteria, error) {
	const first = `ORDER BY 1, 2, 3, 4, 5 LIMIT 1`
	const line = `(l.game, l.preset, l.seats, l.pace, l.language)`
	rows, _ := s.pool.Query(ctx, `
		WITH RECURSIVE lines AS (
			(SELECT `+criteriaColumns+` FROM queue_entries WHERE status = 'waiting' `+first+`)
			UNION ALL
			SELECT following.* FROM lines l, LATERAL (
				SELECT `+criteriaColumns+` FROM queue_entries
				WHERE status = 'waiting' AND (`+criteriaColumns+`) > `+line+` `+first+`) following
		)
		SELECT * FROM lines l WHERE (
			SELECT true FROM queue_entries WHERE `+isWaiting+` AND (`+criteriaColumns+`) = `+line+`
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

// These are about the player of the entry e. In the second, $2 is how many matches they may have.
const (
	theirBlocks = `ARRAY(SELECT blocked FROM blocks WHERE blocker = e.player_id ORDER BY blocked)`
	isSeatable  = `(SELECT deleted_at IS NULL AND banned_at IS NULL FROM players WHERE id = e.player_id)
		AND (SELECT count(*) FROM members WHERE player_id = e.player_id AND ended_at IS NULL) < $2`
)

// readStretch also returns the last place that it read, or the zero place at the line's end.
func (s *Service) readStretch(ctx context.Context, line Criteria, after place) ([]candidate, place, error) {
	now := s.now()
	rows, _ := s.pool.Query(ctx, `
		SELECT e.expires_at, e.created_at, e.id, e.player_id, `+theirBlocks+`, `+isSeatable+`,
		       coalesce((SELECT rating FROM standings WHERE player_id = e.player_id AND game = e.game), $3)
		FROM queue_entries e
		WHERE `+isWaiting+` AND (`+criteriaColumns+`) = ($4, $5, $6, $7, $8) AND (expires_at, id) > ($9, $10)
		ORDER BY expires_at, id LIMIT $11`,
		now, matches.MaxUnfinished, newcomersRating, line.Game, line.Preset, line.Seats, line.Pace, line.Language,
		after.expiresAt, after.entry, stretch)
	var found []candidate
	var last place
	var c candidate
	var since time.Time
	var seatable bool
	columns := []any{&last.expiresAt, &since, &c.entry, &c.player, &c.blocks, &seatable, &c.rating}
	tag, err := pgx.ForEachRow(rows, columns, func() error {
		if seatable {
			c.band = paces[line.Pace].band(now.Sub(since))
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

// readImpatient returns, by their lines, the first of those whose wait for people is over. Ratings no longer count.
func (s *Service) readImpatient(ctx context.Context) (map[Criteria][]candidate, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT `+criteriaColumns+`, e.id, e.player_id, `+theirBlocks+` FROM queue_entries e
		WHERE `+isWaiting+` AND bots_at <= $1 AND `+isSeatable+` ORDER BY bots_at LIMIT $3`,
		s.now(), matches.MaxUnfinished, stretch)
	found := map[Criteria][]candidate{}
	var line Criteria
	var c candidate
	columns := []any{&line.Game, &line.Preset, &line.Seats, &line.Pace, &line.Language, &c.entry, &c.player, &c.blocks}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		found[line] = append(found[line], c)
		c = candidate{}
		return nil
	})
	return found, err
}
