package push

import (
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// preferences are a player's settings, as far as they concern notifications.
type preferences struct{ accounts.Settings }

// ScanBytes reads stored settings over the defaults. What it cannot read keeps its default, rather than fail
// the batch that this player shares with others.
func (w *preferences) ScanBytes(stored []byte) error {
	w.Settings = accounts.DefaultSettings()
	_ = json.Unmarshal(stored, &w.Settings)
	return nil
}

// allow is false for a kind that only a newer server knows.
func (w preferences) allow(kind bus.Kind) bool {
	switch on := w.Notifications; kind {
	case bus.YourTurn:
		return on.YourTurn
	case bus.Reminder:
		return on.Reminder
	case bus.Nudge:
		return on.Nudge
	case bus.MatchStarted:
		return on.MatchStarted
	case bus.MatchFinished, bus.LeagueFinished:
		return on.MatchFinished
	case bus.Invited, bus.LeagueInvited:
		return on.Invited
	case bus.FriendRequest:
		return on.FriendRequest
	case bus.NewMessage:
		return on.Message
	}
	return false
}

// quietUntil reports whether it is now within the player's quiet hours, and when their clock next shows the
// end of them.
func (w preferences) quietUntil(now time.Time) (time.Time, bool) {
	if !w.QuietHours.Enabled {
		return time.Time{}, false
	}
	zone, err := time.LoadLocation(w.TimeZone)
	if err != nil {
		zone = time.UTC
	}
	// Stepping through real minutes is right on the nights when the clock skips or repeats an hour.
	until := now.In(zone)
	for w.quietAt(until) && until.Sub(now) < 24*time.Hour {
		until = until.Truncate(time.Minute).Add(time.Minute)
	}
	return until, until.After(now)
}

func (w preferences) quietAt(local time.Time) bool {
	start, end, clock := w.QuietHours.Start, w.QuietHours.End, local.Format("15:04")
	if start <= end {
		return start <= clock && clock < end
	}
	return start <= clock || clock < end
}
