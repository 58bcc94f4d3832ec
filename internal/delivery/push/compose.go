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
	newsLife     = 3 * 24 * time.Hour
	namesInTitle = 2
	maxNameBytes = 128
)

var kinds = map[bus.Kind]struct {
	says      domain.Phrase
	aboutTurn bool
}{
	bus.YourTurn: {domain.Says("It's your turn.", "É a sua vez.", "Jij bent aan de beurt."), true},
	bus.Reminder: {domain.Says(
		"Your turn is running out of time.", "O tempo da sua vez está acabando.", "Je beurt verloopt bijna.",
	), true},
	bus.Nudge: {domain.Says(
		"Someone is waiting for your move.", "Alguém está esperando a sua jogada.", "Er wacht iemand op je zet.",
	), true},

	bus.MatchStarted:  {says: domain.Says("The match has started.", "A partida começou.", "Het potje is begonnen.")},
	bus.MatchFinished: {says: domain.Says("The match is over.", "A partida terminou.", "Het potje is afgelopen.")},
	bus.Invited: {says: domain.Says(
		"You are invited to a match.", "Você recebeu um convite para uma partida.",
		"Je bent uitgenodigd voor een potje.",
	)},
	bus.FriendRequest: {says: domain.Says(
		"You have a friend request.", "Você recebeu um pedido de amizade.", "Je hebt een vriendschapsverzoek.",
	)},
}

var (
	saysWon     = domain.Says("You won!", "Você venceu!", "Je hebt gewonnen!")
	saysRematch = domain.Says("How about a rematch?", "Que tal uma revanche?", "Zin in een revanche?")
)

func namesOf(games domain.Games) map[string]domain.Phrase {
	names := map[string]domain.Phrase{}
	for _, game := range games {
		name := func(lang domain.Lang) string { return game.Describe(lang).Name }
		names[game.ID()] = domain.Says(name(domain.English), name(domain.Portuguese), name(domain.Dutch))
	}
	return names
}

// stillTrue asks whether the turn is open, not whether the version has moved: a reaction must not cancel a "your turn".
func (j *job) stillTrue() bool {
	switch j.Kind {
	case bus.FriendRequest:
		return len(j.Names) > 0
	case bus.Invited:
		return len(j.Names) > 0 && (j.Status == domain.StatusLobby || j.Status == domain.StatusFinished)
	case bus.MatchStarted:
		return j.Status == domain.StatusActive
	case bus.MatchFinished:
		return j.Status.Over()
	}
	return j.Summary.Awaits(j.Seat, j.Turn)
}

func (j *job) compose(game domain.Phrase, now time.Time) gateway.Notification {
	lang := cmp.Or(locale.Of(j.DeviceLocale), locale.Of(j.PlayerLocale), domain.English)
	parts := []string{game.In(lang), listNames(j.Names)}
	title := slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	n := gateway.Notification{
		Title: strings.Join(title, " · "), Body: j.sentence().In(lang), Lang: string(lang),
		Data:     gateway.Data{Kind: string(j.Kind), Game: j.Game, Version: cmp.Or(j.Version, j.LatestVersion)},
		Collapse: hex.EncodeToString(j.Topic[:]), Badge: j.Badge, Life: newsLife,
	}
	if j.MatchID.Valid {
		n.Data.MatchID = j.MatchID.UUID.String()
	}
	for _, seat := range j.Summary.Seats {
		if seat.Seat == j.Seat && kinds[j.Kind].aboutTurn {
			n.Life = max(seat.Deadline.Sub(now), time.Minute)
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
