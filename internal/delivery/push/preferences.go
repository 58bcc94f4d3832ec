package push

import (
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
	case bus.Reminder, bus.SeatLost:
		return on.Reminder
	case bus.Nudge:
		return on.Nudge
	case bus.MatchStarted:
		return on.MatchStarted
	case bus.MatchFinished, bus.LeagueFinished, bus.LobbyLapsed, bus.SentOff, bus.ResultVoided:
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
