package accounts

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// TimeOff is when a player's deadlines should leave them alone.
type TimeOff struct {
	VacationUntil  time.Time `json:"vacation_until"`
	HoursChangedAt time.Time `json:"hours_changed_at"`
	Settings       Settings  `json:"settings"`
}

// TimeOffColumn gives the TimeOff of a row of players, as JSON. It is null for most, who so cost a query next to
// nothing. The day is for a node whose clock lags.
const TimeOffColumn = `CASE
	WHEN vacation_until > now() - interval '1 day' OR settings #> '{quiet_hours,enabled}' = 'true' THEN
	json_build_object('vacation_until', vacation_until, 'hours_changed_at', hours_changed_at, 'settings', settings) END`

// SetVacation notes when a player's vacation ends, or that they have none, and locks their row.
func SetVacation(ctx context.Context, tx pgx.Tx, player uuid.UUID, until *time.Time) error {
	const update = `UPDATE players SET vacation_until = $2 WHERE id = $1 AND deleted_at IS NULL`
	tag, err := tx.Exec(ctx, update, player, until)
	if err != nil {
		return fmt.Errorf("set a vacation: %w", err)
	}
	if tag.RowsAffected() == 0 {
		return deleted()
	}
	return nil
}

// QuietUntil reports whether a time is within the player's quiet hours, and when their clock next shows the
// end of them.
func (s Settings) QuietUntil(at time.Time) (time.Time, bool) {
	if !s.QuietHours.Enabled {
		return time.Time{}, false
	}
	start, end := minuteOf(s.QuietHours.Start), minuteOf(s.QuietHours.End)
	isQuiet := func(local time.Time) bool {
		hour, minute, _ := local.Clock()
		minute += 60 * hour
		if start <= end {
			return start <= minute && minute < end
		}
		return start <= minute || minute < end
	}
	// Stepping through real minutes is right on the nights when the clock skips or repeats an hour.
	until := at.In(zoneOf(s.TimeZone))
	for isQuiet(until) && until.Sub(at) < 24*time.Hour {
		until = until.Truncate(time.Minute).Add(time.Minute)
	}
	return until, until.After(at)
}

func minuteOf(timeOfDay string) int {
	parsed, _ := time.Parse("15:04", timeOfDay) // it was checked when it was stored
	return 60*parsed.Hour() + parsed.Minute()
}

// zones holds those that exist, since loading one reads a file.
var zones sync.Map

func zoneOf(name string) *time.Location {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	zones.Store(zone.String(), zone)
	return zone
}

func (s Settings) hasSameNights(other Settings) bool {
	return s.QuietHours == other.QuietHours && s.TimeZone == other.TimeZone
}
