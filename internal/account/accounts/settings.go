package accounts

import (
	"time"
	_ "time/tzdata" // a container may have no zone files

	"github.com/carteado/carteado/domain"
)

// Settings are a player's preferences. Stored ones are read over DefaultSettings, so new ones need no migration.
type Settings struct {
	Music         bool          `json:"music"`
	Notifications Notifications `json:"notifications"`
	QuietHours    QuietHours    `json:"quiet_hours"`
	TimeZone      string        `json:"time_zone"`
}

// Notifications says which kinds of push a player wants.
type Notifications struct {
	YourTurn      bool `json:"your_turn"`
	Reminder      bool `json:"reminder"`
	Nudge         bool `json:"nudge"`
	MatchStarted  bool `json:"match_started"`
	MatchFinished bool `json:"match_finished"`
	Invited       bool `json:"invited"`
	FriendRequest bool `json:"friend_request"`
	Message       bool `json:"message"`
}

// QuietHours is the part of each day in which a player is not disturbed, as 22:00 and 08:00.
type QuietHours struct {
	Enabled bool   `json:"enabled"`
	Start   string `json:"start"`
	End     string `json:"end"`
}

// DefaultSettings returns a new player's settings.
func DefaultSettings() Settings {
	return Settings{
		Notifications: Notifications{true, true, true, true, true, true, true, true},
		QuietHours:    QuietHours{Start: "22:00", End: "08:00"},
		TimeZone:      "UTC",
	}
}

func (s *Settings) check() error {
	if _, err := time.LoadLocation(s.TimeZone); err != nil || s.TimeZone == "" || s.TimeZone == "Local" {
		return domain.Tell(domain.Text("That time zone is unknown. Pick another."),
			domain.Invalid("settings.time_zone", "%s is unknown; use an IANA name such as Europe/Amsterdam",
				domain.Quote(s.TimeZone)))
	}
	if err := tidyTimeOfDay("settings.quiet_hours.start", &s.QuietHours.Start); err != nil {
		return err
	}
	return tidyTimeOfDay("settings.quiet_hours.end", &s.QuietHours.End)
}

func tidyTimeOfDay(field string, value *string) error {
	const layout = "15:04"
	parsed, err := time.Parse(layout, *value)
	if err != nil {
		return domain.Tell(domain.Text("Write the time as 22:00."),
			domain.Invalid(field, "%s is no time of day; write it as 22:00", domain.Quote(*value)))
	}
	*value = parsed.Format(layout)
	return nil
}
