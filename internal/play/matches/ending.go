package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// file puts a match among its members' open or ended ones, as its row says, so that no list has to read all of a
// player's history. One that is over waits to be packed, and one that has finished goes on to OnFinish.
func (s *Service) file(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	var status domain.Status
	var at time.Time
	var league uuid.NullUUID
	err := tx.QueryRow(ctx, `
		WITH match AS (
			SELECT status, updated_at, league_id, status IN ('finished', 'cancelled') AS over
			FROM matches WHERE id = $1 FOR SHARE
		), filed AS (
			UPDATE members SET ended_at = CASE WHEN over THEN updated_at END,
			exclude = CASE WHEN NOT over THEN exclude END
			FROM match WHERE match_id = $1 AND (ended_at IS NULL) = over
		)
		SELECT status, updated_at, league_id FROM match`, id).Scan(&status, &at, &league)
	if err != nil {
		return fmt.Errorf("file match %s: %w", id, err)
	}
	if !status.Over() {
		return nil
	}
	err = eventstore.AwaitPackingIn(ctx, tx, id, at)
	if err == nil && status == domain.StatusFinished {
		err = s.config.OnFinish(ctx, tx, id, at)
	}
	if err != nil || !league.Valid {
		return err
	}
	return s.config.OnFixtureEnd(ctx, tx, league.UUID)
}

// Refile does what follows a match's end, or undoes it, for a match whose members disagree with its row.
func (s *Service) Refile(ctx context.Context, id uuid.UUID) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error { return s.file(ctx, tx, id) })
}

// FileStragglers finds the matches that a node of release 1 has ended during an upgrade. It counted on triggers.
func (s *Service) FileStragglers(ctx context.Context) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT id FROM matches WHERE status IN ('finished', 'cancelled')
		AND id = ANY(ARRAY(SELECT DISTINCT match_id FROM members WHERE ended_at IS NULL))`)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		err = errors.Join(err, s.Refile(ctx, id))
	}
	return err
}

// Ending is what a finished match means for its people's records.
type Ending struct {
	Game  string
	At    time.Time
	Rated bool
	// Practice is a fork or a scripted deal, whose cards were known.
	Practice bool
	// Void is a match that a referee has ended, or whose result they have struck out.
	Void   bool
	People []Finisher
}

// Counts reports whether the match goes into its people's statistics and records.
func (e Ending) Counts() bool { return !e.Practice && !e.Void }

// Finisher is how one person came out of a match.
type Finisher struct {
	Player   uuid.UUID
	Won      bool
	Resigned bool
	TimedOut bool // the clock resigned for them
	Place    int  // from 1, or 0 where a result names only its winners
	Team     int  // shared by partners, from 1
}

// Ending tells how a finished match ended.
func (r *Reading) Ending() (Ending, error) {
	if err := r.CheckFinished(); err != nil {
		return Ending{}, err
	}
	match := r.state.match
	ending := Ending{
		Game:     r.roster.game,
		At:       match.UpdatedAt,
		Rated:    match.Terms.Rated,
		Practice: match.Forked || match.Terms.Scripted(),
		Void:     match.Result.Void(),
	}
	for i, seat := range match.Seats {
		if person, ok := r.roster.byTicket(seat.Ticket); ok {
			_, missesLeft := match.Misses(i)
			ending.People = append(ending.People, Finisher{
				Player:   person.player,
				Won:      slices.Contains(match.Result.Winners, i),
				Resigned: seat.Status == domain.SeatResigned,
				TimedOut: seat.Status == domain.SeatResigned && missesLeft == 0,
				Place:    match.Place(i),
				Team:     match.Team(i) + 1,
			})
		}
	}
	return ending, nil
}
