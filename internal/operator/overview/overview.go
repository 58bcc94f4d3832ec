// Package overview keeps the operator's figures by day. Each node counts in memory and stores its sums every few
// seconds (counter.go), so a move costs no query for them, and reading them touches no event.
package overview

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
)

const (
	day = 24 * time.Hour
	// keptDays lets a month be compared with the same one of the year before.
	keptDays = 400
)

// Service is the figures of one database, with what this node has yet to add.
type Service struct {
	pool *pgxpool.Pool
	now  func() time.Time
	counter
}

// New returns the service. Its Job stores what it counts.
func New(pool *pgxpool.Pool, now func() time.Time) *Service {
	return &Service{pool: pool, now: now, counter: counter{sheets: map[time.Time]*sheet{}}}
}

// Figures is the overview.
type Figures struct {
	Players     int   `json:"players"`
	OpenReports int   `json:"open_reports"`
	Days        []Day `json:"days"`
}

// Day is the figures of one day in UTC.
type Day struct {
	Day           string `json:"day"`
	NewPlayers    int    `json:"new_players"`
	ActivePlayers int    `json:"active_players"`
	Play
	QueueWaitSeconds *float64 `json:"queue_wait_seconds,omitzero"` // the mean
}

const (
	// uncounted is the players who came after the last count.
	uncounted = `players WHERE id > coalesce((SELECT last_player FROM player_count), ` + nobody + `)`
	nobody    = `'00000000-0000-0000-0000-000000000000'`
	signUpDay = `(created_at AT TIME ZONE 'UTC')::date`

	selectTotals = `
		SELECT coalesce((SELECT players FROM player_count), 0)
		       + (SELECT count(*) FROM ` + uncounted + ` AND deleted_at IS NULL),
		       (SELECT count(*) FROM reports WHERE status = 'open')`
	selectDays = `
		SELECT to_char(day, 'YYYY-MM-DD'), coalesce(new_players, 0) + coalesce(newest, 0),
			coalesce(active_players, 0), play.*
		FROM (SELECT $1::date - ago AS day FROM generate_series(0, $2::int - 1) ago) days
		LEFT JOIN daily_players USING (day)
		LEFT JOIN (SELECT ` + signUpDay + ` AS day, count(*) AS newest FROM ` + uncounted + ` GROUP BY 1) p USING (day),
		LATERAL (
			SELECT coalesce(sum(matches_started), 0), coalesce(sum(matches_finished), 0), coalesce(sum(moves), 0),
			       coalesce(sum(bot_moves), 0), coalesce(sum(queue_seated), 0), coalesce(sum(queue_wait_ms), 0)
			FROM daily_play WHERE daily_play.day = days.day
		) play
		ORDER BY day`
)

// Read returns the figures of the last days, the oldest first and today last.
func (s *Service) Read(ctx context.Context, days int) (figures Figures, err error) {
	if days < 1 || days > keptDays {
		return figures, domain.Invalid("days", "must be from 1 to %d", keptDays)
	}
	if err := s.Flush(ctx); err != nil {
		return figures, err
	}
	if err := s.pool.QueryRow(ctx, selectTotals).Scan(&figures.Players, &figures.OpenReports); err != nil {
		return figures, fmt.Errorf("read the totals: %w", err)
	}
	rows, _ := s.pool.Query(ctx, selectDays, s.today(), days)
	figures.Days, err = pgx.CollectRows(rows, scanDay)
	if err != nil {
		return figures, fmt.Errorf("read the daily counts: %w", err)
	}
	return figures, nil
}

func scanDay(row pgx.CollectableRow) (d Day, err error) {
	var waitedMillis float64
	err = row.Scan(&d.Day, &d.NewPlayers, &d.ActivePlayers,
		&d.MatchesStarted, &d.MatchesFinished, &d.Moves, &d.BotMoves, &d.QueueSeated, &waitedMillis)
	if d.QueueSeated > 0 {
		d.QueueWaitSeconds = new(math.Round(waitedMillis/float64(d.QueueSeated)) / 1000)
	}
	return d, err
}

// countPlayers is one statement, so that a reader finds each player either in its sums or after its last id.
const countPlayers = `
	WITH by_day AS (
		SELECT ` + signUpDay + ` AS day, count(*) AS came, count(*) FILTER (WHERE deleted_at IS NULL) AS stayed
		FROM players GROUP BY 1
	), days AS (
		INSERT INTO daily_players AS d (day, new_players) SELECT day, came FROM by_day WHERE day > $1 ORDER BY day
		ON CONFLICT (day) DO UPDATE SET new_players = excluded.new_players WHERE d.new_players <> excluded.new_players
	)
	INSERT INTO player_count (players, last_player)
	SELECT (SELECT sum(stayed) FROM by_day), id FROM players ORDER BY id DESC LIMIT 1
	ON CONFLICT (only_row) DO UPDATE SET players = excluded.players, last_player = excluded.last_player`

// Sweep counts the players, and drops the figures that have had their time.
func (s *Service) Sweep(ctx context.Context) error {
	today := s.today()
	expired := today.Add(-keptDays * day)
	if _, err := s.pool.Exec(ctx, countPlayers, expired); err != nil {
		return fmt.Errorf("count the players: %w", err)
	}
	_, err := s.pool.Exec(ctx, `
		WITH play AS (DELETE FROM daily_play WHERE day <= $1), people AS (DELETE FROM daily_players WHERE day <= $1)
		DELETE FROM active_marks WHERE day < $2`, expired, today.Add(-day))
	return err
}
