package push

import (
	"cmp"
	"testing"
	"time"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
)

func TestQuietHoursFollowThePlayersClock(t *testing.T) {
	for _, c := range []struct{ why, start, end, now, until string }{
		{"the evening before", "22:00", "08:00", "2027-01-04T20:59:59Z", ""},
		{"their first moment", "22:00", "08:00", "2027-01-04T21:00:00Z", "2027-01-05T07:00:00Z"},
		{"after midnight", "22:00", "08:00", "2027-01-05T06:59:30Z", "2027-01-05T07:00:00Z"},
		{"their end", "22:00", "08:00", "2027-01-05T07:00:00Z", ""},
		{"within one day", "13:00", "15:00", "2027-01-05T12:30:00Z", "2027-01-05T14:00:00Z"},
		{"no length", "13:00", "13:00", "2027-01-05T12:00:00Z", ""},
		{"the short night", "22:00", "08:00", "2027-03-27T22:00:00Z", "2027-03-28T06:00:00Z"},
		{"an end that the clock skips", "22:00", "02:30", "2027-03-27T22:00:00Z", "2027-03-28T01:00:00Z"},
		{"the long night", "22:00", "08:00", "2027-10-30T22:00:00Z", "2027-10-31T07:00:00Z"},
	} {
		quiet := accounts.QuietHours{Enabled: true, Start: c.start, End: c.end}
		w := preferences{accounts.Settings{TimeZone: "Europe/Amsterdam", QuietHours: quiet}}
		now, _ := time.Parse(time.RFC3339, c.now)
		got := ""
		if until, quiet := w.QuietUntil(now); quiet {
			got = until.UTC().Format(time.RFC3339)
		}
		if got != c.until {
			t.Errorf("%s: quiet until %q, want %q", c.why, got, c.until)
		}
	}
}

func TestEachKindHasOneSwitchAndASentence(t *testing.T) {
	borrowed := map[bus.Kind]bus.Kind{
		bus.SeatLost: bus.Reminder, bus.LeagueInvited: bus.Invited, bus.LeagueFinished: bus.MatchFinished,
		bus.LobbyLapsed: bus.MatchFinished, bus.SentOff: bus.MatchFinished, bus.ResultVoided: bus.MatchFinished,
	}
	for off := range kinds {
		var w preferences
		_ = w.ScanBytes([]byte(`{"notifications": {"` + off + `": false}}`))
		for kind, about := range kinds {
			if w.allow(kind) != (cmp.Or(borrowed[kind], kind) != off) || about.says.EN == "" {
				t.Errorf("with %s off, %s is allowed: %v, and says %+v", off, kind, w.allow(kind), about.says)
			}
		}
		if w.allow(bus.Kind("unknown")) {
			t.Error("an unknown kind is allowed")
		}
	}
}
