package matchmaking

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// censusLife is how long one count serves all who ask on a node.
const censusLife = 2 * time.Second

// Line is a kind of match, and how many wait for it.
type Line struct {
	Criteria
	TurnSeconds int `json:"turn_seconds"`
	Waiting     int `json:"waiting"`
}

type census struct {
	mu    sync.Mutex
	at    time.Time
	lines []Line
}

// Lines returns the lines in which someone waits, the longest first: those of a game, or all for "".
func (s *Service) Lines(ctx context.Context, game string) ([]Line, error) {
	s.census.mu.Lock()
	defer s.census.mu.Unlock()
	if s.now().Sub(s.census.at).Abs() >= censusLife {
		lines, err := s.count(ctx)
		if err != nil {
			return nil, fmt.Errorf("count the queue: %w", err)
		}
		s.census.lines, s.census.at = lines, s.now()
	}
	isOfAnotherGame := func(l Line) bool { return game != "" && l.Game != game }
	return slices.DeleteFunc(slices.Clone(s.census.lines), isOfAnotherGame), nil
}

func (s *Service) count(ctx context.Context) ([]Line, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT `+criteriaColumns+`, count(*) FROM queue_entries WHERE `+isWaiting+`
		GROUP BY `+criteriaColumns+` ORDER BY count(*) DESC, `+criteriaColumns, s.now())
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (l Line, err error) {
		err = row.Scan(&l.Game, &l.Preset, &l.Seats, &l.Pace, &l.Language, &l.Waiting)
		l.TurnSeconds = l.turnSeconds()
		return l, err
	})
}
