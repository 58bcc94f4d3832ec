package matches

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// readableWords selects the words of match $1 that reader $2 may see; $3 says that they are an outsider.
const readableWords = `
	FROM words w WHERE w.match_id = $1 AND (w.author IS NULL OR
		EXISTS (SELECT FROM players WHERE id = w.author AND deleted_at IS NULL)
		AND NOT EXISTS (SELECT FROM blocks WHERE blocker = $2 AND blocked = w.author)
		AND (NOT $3 OR EXISTS (SELECT FROM members WHERE match_id = $1 AND player_id = w.author AND shares_words)))`

// ShareWords says whether anyone's link to a match may show a player's words.
func (s *Service) ShareWords(ctx context.Context, id, player uuid.UUID, allow bool) error {
	_, err := s.config.Pool.Exec(ctx, `UPDATE members SET shares_words = $3 WHERE match_id = $1 AND player_id = $2`,
		id, player, allow)
	if err != nil {
		return fmt.Errorf("share words: %w", err)
	}
	return nil
}

func (r *Reading) readableRefs(ctx context.Context, through int) ([]int, error) {
	rows, _ := r.service.config.Pool.Query(ctx, `SELECT w.ref`+readableWords+` AND w.ref <= $4`,
		r.id, r.reader.Player, r.outsider, through)
	return pgx.CollectRows(rows, pgx.RowTo[int])
}

// Writing is one text for which a player answers: their own, or a bot's that quotes their deck.
type Writing struct {
	Ref    int // the first version of the move that brought it
	Author uuid.UUID
	Text   string
	Seat   int  `db:"-"`
	ByBot  bool `db:"-"`
}

// Writings returns them all, oldest first. It disregards blocks, since a player may block first and report afterwards.
func (r *Reading) Writings(ctx context.Context) ([]Writing, error) {
	rows, _ := r.service.config.Pool.Query(ctx,
		`SELECT w.ref, w.author, w.text`+readableWords+` AND w.author IS NOT NULL ORDER BY w.ref`,
		r.id, uuid.Nil, r.outsider)
	writings, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Writing])
	if err != nil {
		return nil, fmt.Errorf("read words: %w", err)
	}
	byRef := map[int]*Writing{}
	for i, writing := range writings {
		byRef[writing.Ref] = &writings[i]
	}
	return writings, r.service.config.Store.ReadAll(ctx, r.id, func(stored eventstore.Event) error {
		writing := byRef[stored.Version]
		if writing == nil {
			return nil
		}
		cause, err := r.causeOf(stored)
		if cause != nil {
			writing.Seat = *cmp.Or(cause.Seat, new(domain.NoSeat))
			writing.ByBot = cause.By == domain.ByBot
		}
		return err
	})
}

// MoveAt returns the first version of the move that holds a version.
func (r *Reading) MoveAt(version int) (int, error) {
	if latest := r.snap.match.Version; version < 1 || version > latest {
		return 0, domain.Invalid("version", "must be from 1 to %d", latest)
	}
	return r.snap.log[r.snap.moveAt(version)].Events[0].Version, nil
}
