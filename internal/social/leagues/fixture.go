package leagues

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/play/matches"
)

// The stages of a fixture. Only one that is played or a walkover has outcomes.
const (
	scheduled = "scheduled"
	inPlay    = "playing"
	played    = "played"
	walkover  = "walkover"
	void      = "void"
)

// How a player comes out of a fixture.
const (
	won      = "won"
	drawn    = "drawn"
	lost     = "lost"
	timedOut = "timed_out"
	absent   = "absent"
)

type fixture struct {
	Number   int
	Players  []uuid.UUID
	Status   string
	MatchID  *uuid.UUID
	Outcomes []string // by player
	EndedAt  *time.Time
}

func (f fixture) isClosed() bool { return f.Status != scheduled && f.Status != inPlay }

func loadFixtures(ctx context.Context, db eventstore.DB, league uuid.UUID) ([]fixture, error) {
	rows, _ := db.Query(ctx, `
		SELECT number, players, status, match_id, outcomes, ended_at FROM league_fixtures
		WHERE league_id = $1 ORDER BY number`, league)
	fixtures, err := pgx.CollectRows(rows, pgx.RowToStructByPos[fixture])
	if err != nil {
		return nil, fmt.Errorf("read a league's fixtures: %w", err)
	}
	return fixtures, nil
}

// playedAs closes a fixture with its match's result. A match that nobody won, or everyone, is a draw.
func (f fixture) playedAs(report matches.Report) fixture {
	if report.Void {
		return f.unplayed(nil, report.At)
	}
	someWon := slices.ContainsFunc(report.Seats, func(seat matches.ReportedSeat) bool { return seat.Won })
	someLost := slices.ContainsFunc(report.Seats, func(seat matches.ReportedSeat) bool { return !seat.Won })
	f.Status, f.EndedAt, f.Outcomes = played, &report.At, slices.Repeat([]string{absent}, len(f.Players))
	for _, person := range report.People {
		outcome := lost
		switch {
		case person.TimedOut:
			outcome = timedOut
		case person.Resigned:
		case !someWon || !someLost:
			outcome = drawn
		case person.Won:
			outcome = won
		}
		f.Outcomes[slices.Index(f.Players, person.Player)] = outcome
	}
	return f
}

// unplayed closes a fixture in which those who are present have nobody to play against.
func (f fixture) unplayed(present []uuid.UUID, at time.Time) fixture {
	f.Status, f.EndedAt = void, &at
	if len(present) == 0 {
		return f
	}
	f.Status, f.Outcomes = walkover, slices.Repeat([]string{absent}, len(f.Players))
	for _, player := range present {
		f.Outcomes[slices.Index(f.Players, player)] = won
	}
	return f
}

// hasOpponents reports whether some of a fixture's players are in different teams.
func (f fixture) hasOpponents(present []uuid.UUID, teams []int) bool {
	teamOf := func(player uuid.UUID) int { return teams[slices.Index(f.Players, player)] }
	return slices.ContainsFunc(present, func(player uuid.UUID) bool { return teamOf(player) != teamOf(present[0]) })
}
