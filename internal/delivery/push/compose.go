package push

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/kit/locale"
)

const (
	// newsLife is how long a provider keeps what is not about a turn for a device that is offline.
	newsLife = 3 * 24 * time.Hour
	// longestLife is the most that FCM takes. A vacation can put a deadline further off.
	longestLife  = 28 * 24 * time.Hour
	namesInTitle = 2
	maxNameBytes = 128
)

var kinds = map[bus.Kind]struct {
	says      domain.Phrase
	aboutTurn bool
}{
	bus.YourTurn: {domain.Text("It's your turn."), true},
	bus.Reminder: {domain.Text("Your turn is running out of time."), true},
	bus.Nudge:    {domain.Text("Someone is waiting for your move."), true},

	bus.MatchStarted:  {says: domain.Text("The match has started.")},
	bus.MatchFinished: {says: domain.TextAs("a notification", "The match is over.")},
	bus.SeatLost:      {says: domain.Text("You missed three turns in a row, and are out of the match.")},
	bus.LobbyLapsed:   {says: domain.Text("The match did not start within a week, and was cancelled.")},
	bus.Invited:       {says: domain.Text("You are invited to a match.")},
	bus.FriendRequest: {says: domain.Text("You have a friend request.")},
	bus.NewMessage:    {says: domain.Text("You have a new message.")},

	bus.LeagueInvited:  {says: domain.Text("You are invited to a league.")},
	bus.LeagueFinished: {says: domain.Text("The season is over. See who won, and join the next.")},

	bus.SentOff:      {says: domain.Text("A referee took you out of the match.")},
	bus.ResultVoided: {says: domain.Text("A referee voided the result. The match counts for nobody.")},
}

var (
	saysWon     = domain.Text("You won!")
	saysStandIn = domain.Text("You missed three turns in a row. A bot plays for you until you are back.")
	saysRematch = domain.Text("How about a rematch?")
)

// gameNames holds each game's name in each language, as describing a game is too much work for each notification.
type gameNames map[string]map[domain.Lang]string

func namesOf(games domain.Games) gameNames {
	names := gameNames{}
	for _, game := range games {
		names[game.ID()] = map[domain.Lang]string{}
		for _, lang := range domain.Langs() {
			names[game.ID()][lang] = game.Describe(lang).Name
		}
	}
	return names
}

// stillTrue asks whether the turn is open, not whether the version has moved: a reaction must not cancel a "your turn".
func (j *job) stillTrue() bool {
	switch j.Kind {
	case bus.FriendRequest, bus.NewMessage:
		return len(j.Names) > 0
	case bus.Invited:
		return len(j.Names) > 0 && (j.Status == domain.StatusLobby || j.Status == domain.StatusFinished)
	case bus.LeagueInvited:
		return len(j.Names) > 0 && j.League != nil && j.League.You == "invited"
	case bus.LeagueFinished:
		return j.League != nil
	case bus.MatchStarted:
		return j.Status == domain.StatusActive
	case bus.MatchFinished, bus.LobbyLapsed:
		return j.Status.Over()
	case bus.SentOff, bus.ResultVoided:
		return true
	case bus.SeatLost:
		return j.seatStatus() != domain.SeatPlaying
	}
	return j.Summary.Awaits(j.Seat, j.Turn)
}

func (j *job) seatStatus() domain.SeatStatus {
	for _, seat := range j.Summary.Seats {
		if seat.Seat == j.Seat {
			return seat.Status
		}
	}
	return ""
}

func (j *job) compose(names gameNames, now time.Time) gateway.Notification {
	lang := cmp.Or(locale.Of(j.DeviceLocale), locale.Of(j.PlayerLocale), domain.English)
	parts := []string{names[j.Game][lang], listNames(j.Names)}
	if j.League != nil {
		parts[0] = cmp.Or(j.League.Name, names[j.League.Game][lang])
	}
	title := slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	n := gateway.Notification{
		Title: strings.Join(title, " · "), Body: j.sentence().In(lang), Lang: string(lang),
		Data:     gateway.Data{Kind: string(j.Kind), Game: j.Game, Version: cmp.Or(j.Version, j.LatestVersion)},
		Collapse: hex.EncodeToString(j.Topic[:]), Badge: j.Badge, Life: newsLife,
	}
	if j.Kind == bus.NewMessage { // whose own version is a read mark
		n.Data.Version = j.LatestVersion
	}
	if j.League != nil {
		n.Data = gateway.Data{Kind: string(j.Kind), Game: j.League.Game, LeagueID: j.Topic.String()}
	}
	if j.MatchID.Valid {
		n.Data.MatchID = j.MatchID.UUID.String()
	}
	for _, seat := range j.Summary.Seats {
		if seat.Seat == j.Seat && kinds[j.Kind].aboutTurn {
			n.Life = min(max(seat.Deadline.Sub(now), time.Minute), longestLife)
		}
	}
	return n
}

func (j *job) sentence() domain.Phrase {
	switch result := j.Summary.Result; {
	case j.Kind == bus.MatchFinished && result != nil && slices.Contains(result.Winners, j.Seat):
		return saysWon
	case j.Kind == bus.Invited && j.Status == domain.StatusFinished:
		return saysRematch
	case j.Kind == bus.SeatLost && j.seatStatus() == domain.SeatAway:
		return saysStandIn
	}
	return kinds[j.Kind].says
}

// listNames tells one match from another on a lock screen: "Ana, Bo +2".
func listNames(names []string) string {
	shown := make([]string, min(len(names), namesInTitle))
	for i := range shown {
		shown[i] = clip(names[i])
	}
	list := strings.Join(shown, ", ")
	if more := len(names) - len(shown); more > 0 {
		list += fmt.Sprintf(" +%d", more)
	}
	return list
}

// clip keeps a name of 32 long emoji from outgrowing the payload.
func clip(name string) string {
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		if start, end := characters.Positions(); end > maxNameBytes {
			return name[:start] + "…"
		}
	}
	return name
}
