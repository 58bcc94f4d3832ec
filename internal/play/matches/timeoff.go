package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

// nightStep is what a deadline moves by. Moving it to the very end of the quiet hours would show every opponent when
// its player gets up, and so where they live.
const nightStep = 3 * time.Hour

// honourTimeOff adds to a draft what its match lacks of its people's vacations and quiet hours. It compares and keeps
// nothing, so every change mends what an earlier one missed. It needs no query, but for those who have just sat down.
func (s *Service) honourTimeOff(ctx context.Context, d *draft) error {
	terms := &d.match.Terms
	if d.match.Status != domain.StatusActive || !terms.HasVacations() && !terms.HasQuietHours() {
		return nil
	}
	if err := s.readTimeOffOfJoiners(ctx, d); err != nil {
		return err
	}
	for _, m := range d.roster.members {
		seat := d.match.SeatOf(m.ticket)
		if seat == domain.NoSeat || m.timeOff == nil && d.match.VacationUntil(seat).IsZero() {
			continue
		}
		off := accounts.TimeOff{Settings: accounts.DefaultSettings()}
		_ = json.Unmarshal(m.timeOff, &off) // what cannot be read keeps its default, rather than stop the match
		if err := d.honourVacation(seat, off.VacationUntil); err != nil {
			return err
		}
		if err := d.spareNight(seat, off); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) honourVacation(seat int, until time.Time) error {
	m := d.match
	if !until.After(d.now) || !until.After(m.UpdatedAt) { // another node's clock may have ended it
		until = time.Time{}
	}
	if m.Status.Over() || !m.Terms.HasVacations() || !m.Seats[seat].Human() || until.Equal(m.VacationUntil(seat)) {
		return nil
	}
	return d.decide(domain.SetVacation(seat, until))
}

// spareNight goes by hours that were set a whole turn before the deadline, so changing them late gains no time.
func (d *draft) spareNight(seat int, off accounts.TimeOff) error {
	m := d.match
	_, awaited := m.Turn(seat)
	isPresent := m.Seats[seat].Status == domain.SeatPlaying
	if !awaited || !isPresent || m.NightRoom(seat) == 0 {
		return nil
	}
	deadline := m.Deadline(seat)
	if off.HoursChangedAt.After(m.TurnBegan(seat)) && deadline.Sub(off.HoursChangedAt) < m.Terms.TurnLength() {
		return nil
	}
	morning, isQuiet := off.Settings.QuietUntil(deadline)
	if !isQuiet {
		return nil
	}
	by := (morning.Sub(deadline) + nightStep - 1).Truncate(nightStep)
	if _, nextNight := off.Settings.QuietUntil(deadline.Add(by)); nextNight { // of someone who is hardly ever up
		by = morning.Sub(deadline)
	}
	return d.decide(m.SpareNight(seat, min(by, m.NightRoom(seat))))
}

func (s *Service) readTimeOffOfJoiners(ctx context.Context, d *draft) error {
	for _, j := range d.joiners {
		m := &d.roster.members[slices.IndexFunc(d.roster.members, func(m member) bool { return m.player == j.player })]
		row := s.config.Pool.QueryRow(ctx, `SELECT `+accounts.TimeOffColumn+` FROM players WHERE id = $1`, j.player)
		if err := row.Scan(&m.timeOff); err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return fmt.Errorf("read a player's time off: %w", err)
		}
	}
	return nil
}

// HonourVacation has all of a player's matches record a change to their vacation. One that fails holds up no other.
func (s *Service) HonourVacation(ctx context.Context, player uuid.UUID) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT match_id FROM members WHERE player_id = $1 AND ended_at IS NULL
		AND (SELECT status = 'active' FROM matches WHERE id = match_id)`, player)
	ids, failures := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		_, err := s.change(ctx, id, Reader{}, nil, func(*Reading, *draft) error { return nil })
		if !IsDamaged(err) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
