package ratings

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/matches"
)

// longestSeries is how far back a running score looks.
const longestSeries = 1000

// Series is the running score of a match and of those that it is a rematch of.
type Series struct {
	Played int     `json:"played"`
	Scores []Score `json:"scores"`
	// OthersWon counts the matches that none of these people won.
	OthersWon int `json:"others_won"`
}

// Score is the wins of one of a match's people.
type Score struct {
	Seat int `json:"seat"`
	Won  int `json:"won"`
}

// selectWinners gives the people who won each match of a series. It stores nothing, and counts what has a settlement,
// as the standings do. That is there from a match's last move on.
const selectWinners = `
	WITH RECURSIVE series AS (
		SELECT id, rematch_of, summary, 1 AS length FROM matches WHERE id = $1
		UNION ALL
		SELECT earlier.*, length + 1 FROM series,
			LATERAL (SELECT id, rematch_of, summary FROM matches WHERE id = series.rematch_of LIMIT 1) earlier
		WHERE length < $2
	)
	SELECT summary, (SELECT json_object_agg(ticket, player_id) FROM members WHERE match_id = series.id)
	FROM series WHERE (SELECT true FROM settlements WHERE match_id = series.id)`

// Series returns the running score up to a match, for its own people by their seats in it.
func (s *Store) Series(ctx context.Context, match *matches.Reading) (series Series, err error) {
	for _, seat := range match.Summary().Seats {
		if !seat.Bot {
			series.Scores = append(series.Scores, Score{Seat: seat.Seat})
		}
	}
	rows, _ := s.pool.Query(ctx, selectWinners, match.ID(), longestSeries)
	outcomes, err := pgx.CollectRows(rows, scanOutcome)
	if err != nil {
		return series, fmt.Errorf("read a series: %w", err)
	}
	for _, outcome := range outcomes {
		if outcome.void {
			continue
		}
		players := outcome.winners
		series.Played++
		wonHere := false
		for i, score := range series.Scores {
			if slices.ContainsFunc(players, func(player uuid.UUID) bool { return match.SeatOf(player) == score.Seat }) {
				series.Scores[i].Won++
				wonHere = true
			}
		}
		if !wonHere {
			series.OthersWon++
		}
	}
	return series, nil
}

type seriesOutcome struct {
	winners []uuid.UUID
	void    bool
}

func scanOutcome(row pgx.CollectableRow) (outcome seriesOutcome, err error) {
	var summary matches.StoredSummary
	var byTicket map[int]uuid.UUID
	if err := row.Scan(&summary, &byTicket); err != nil || summary.Result == nil {
		return outcome, err
	}
	outcome.void = summary.Result.Void()
	for _, seat := range summary.Seats {
		player, isPerson := byTicket[seat.Ticket]
		if isPerson && slices.Contains(summary.Result.Winners, seat.Seat) {
			outcome.winners = append(outcome.winners, player)
		}
	}
	return outcome, nil
}
