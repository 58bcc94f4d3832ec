// Package vacations keeps the days for which each player may hold their clocks.
package vacations

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	day       = 24 * time.Hour
	year      = 365 * day
	allowance = 30 * day
	// maxBookings bounds the events that one player's vacations add to others' matches.
	maxBookings = 100
)

// Service is the vacations.
type Service struct {
	pool    *pgxpool.Pool
	jobs    *jobs.Queue
	matches *matches.Service
	now     func() time.Time
}

// changed is the job that tells a player's matches.
type changed struct {
	Player uuid.UUID `json:"player"`
}

func (changed) Kind() string { return "vacation_changed" }

// New returns the service.
func New(pool *pgxpool.Pool, queue *jobs.Queue, matches *matches.Service, now func() time.Time) *Service {
	jobs.Handle(queue, func(ctx context.Context, job changed) error { return matches.HonourVacation(ctx, job.Player) })
	return &Service{pool: pool, jobs: queue, matches: matches, now: now}
}

// Status is a player's vacation, if they are on one, and what they have left after it.
type Status struct {
	Until       time.Time `json:"until,omitzero"`
	SecondsLeft int       `json:"seconds_left"`
}

// Booking is a stretch of vacation.
type Booking struct {
	StartsAt time.Time `json:"starts_at"`
	EndsAt   time.Time `json:"ends_at"`
}

type bookings []Booking

// status counts what lies within the past year, or ahead.
func (all bookings) status(now time.Time) (status Status) {
	left := allowance
	for _, b := range all {
		left -= max(min(b.EndsAt.Sub(b.StartsAt), b.EndsAt.Sub(now.Add(-year))), 0)
		if b.EndsAt.After(now) {
			status.Until = b.EndsAt.UTC()
		}
	}
	status.SecondsLeft = int(max(left, 0) / time.Second)
	return status
}

const selectBookings = `SELECT starts_at, ends_at FROM vacations WHERE player_id = $1 ORDER BY id`

// Export returns the vacations that still count.
func (s *Service) Export(ctx context.Context, player uuid.UUID) ([]Booking, error) {
	rows, _ := s.pool.Query(ctx, selectBookings, player)
	all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Booking])
	for i, b := range all {
		all[i] = Booking{b.StartsAt.UTC(), b.EndsAt.UTC()}
	}
	return all, wrap(err)
}

// Get returns a player's status.
func (s *Service) Get(ctx context.Context, player uuid.UUID) (Status, error) {
	all, err := s.Export(ctx, player)
	return bookings(all).status(domain.ShownTime(s.now())), err
}

// Set starts a vacation now, or moves the end of the present one.
func (s *Service) Set(ctx context.Context, player uuid.UUID, until time.Time) error {
	now, until := domain.ShownTime(s.now()), domain.ShownTime(until)
	if !until.After(now) {
		return domain.Tell(domain.Text("Pick a day that is yet to come."),
			domain.Invalid("until", "must be in the future; DELETE ends a vacation"))
	}
	return s.change(ctx, player, &until, func(tx pgx.Tx, all bookings) error {
		if err := all.checkRoom(now, until); err != nil {
			return err
		}
		if err := endPresent(ctx, tx, player, now); err != nil {
			return err
		}
		const insert = `INSERT INTO vacations (player_id, starts_at, ends_at) VALUES ($1, $2, $3)`
		_, err := tx.Exec(ctx, insert, player, now, until)
		return err
	})
}

func (all bookings) checkRoom(now, until time.Time) error {
	status := all.status(now)
	room := time.Duration(status.SecondsLeft)*time.Second + max(status.Until.Sub(now), 0)
	switch {
	case until.Sub(now) > room:
		daysLeft := domain.Plural("You have %d day of vacation left.", "You have %d days of vacation left.")
		return domain.Tell(daysLeft.With(int(room/day)), domain.BrokenRule.Refuse("limit_reached",
			"a player has 30 days of vacation a year; until can be %s at most", now.Add(room).Format(time.RFC3339)))
	case len(all) >= maxBookings:
		return domain.Tell(domain.Text("You have changed your vacation too often this year."),
			domain.BrokenRule.Refuse("limit_reached",
				"a vacation can be started or moved %d times a year", maxBookings))
	}
	return nil
}

// End ends the present vacation, if there is one, and gives its remaining days back.
func (s *Service) End(ctx context.Context, player uuid.UUID) error {
	now := domain.ShownTime(s.now())
	return s.change(ctx, player, nil, func(tx pgx.Tx, _ bookings) error { return endPresent(ctx, tx, player, now) })
}

func endPresent(ctx context.Context, tx pgx.Tx, player uuid.UUID, now time.Time) error {
	_, err := tx.Exec(ctx, `
		UPDATE vacations SET ends_at = greatest(starts_at, $2) WHERE player_id = $1 AND ends_at > $2`, player, now)
	return err
}

// change books under the lock on the player's row, and then tells their matches if there is anything to tell.
func (s *Service) change(
	ctx context.Context, player uuid.UUID, until *time.Time, book func(pgx.Tx, bookings) error,
) error {
	var differs bool
	err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := accounts.SetVacation(ctx, tx, player, until); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, selectBookings, player)
		all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Booking])
		if err != nil {
			return err
		}
		before := bookings(all).status(s.now()).Until
		differs = !before.Equal(*cmp.Or(until, new(time.Time)))
		if !differs {
			return nil
		}
		if err := book(tx, all); err != nil {
			return err
		}
		return s.jobs.Add(ctx, tx, changed{player}, time.Time{})
	})
	if err == nil && differs {
		_ = s.matches.HonourVacation(ctx, player) // so that the answer finds it done; the job mends a failure
	}
	return wrap(err)
}

// Erase removes a player's vacations.
func (s *Service) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM vacations WHERE player_id = $1`, player)
	return wrap(err)
}

// Sweep removes those that no longer count.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM vacations WHERE ends_at < $1`, s.now().Add(-year))
	return wrap(err)
}

func wrap(err error) error {
	if err != nil {
		return fmt.Errorf("vacations: %w", err)
	}
	return nil
}
