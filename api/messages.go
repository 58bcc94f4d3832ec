package api

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/domain"
)

// messageByCode is what a player is told of a refusal that has no message of its own.
var messageByCode = map[string]domain.Phrase{
	"invalid_request":         domain.Text("The server cannot use what the app sent. Try again, or update it."),
	"unauthenticated":         domain.Text("Your sign-in has ended."),
	"token_expired":           domain.Text("Your sign-in has ended."),
	"banned":                  domain.Text("This account is banned."),
	"terms_not_accepted":      domain.Text("You need to accept the terms for that."),
	"terms_changed":           domain.Text("The terms have just changed. Open them again."),
	"no_account":              domain.Text("No account has that sign-in."),
	"identity_in_use":         domain.Text("That sign-in belongs to another account."),
	"provider_already_linked": domain.Text("Your account has another sign-in of that kind. Unlink that one first."),
	"provider_not_configured": domain.Text("This server does not offer that way to sign in."),
	"wrong_code":              domain.Text("That code is wrong or has expired."),
	"invalid_id_token":        domain.Text("That sign-in was refused. Try again."),
	"stale_turn":              domain.Text("The table changed before your move arrived, so it was not played."),
	"not_your_turn":           domain.Text("It is not your turn."),
	"match_not_active":        domain.Text("This match is not being played."),
	"match_not_finished":      domain.Text("This match has not ended yet."),
	"match_full":              domain.Text("This match takes no more players."),
	"match_started":           domain.Text("This match has begun already."),
	"match_damaged":           domain.Text("This match cannot be opened. Tell the server's operator."),
	"rematch_unavailable":     domain.Text("The others are not there for a rematch. Start a new match."),
	"deck_removed":            domain.Text("A deck of that match has been removed. Start a new match."),
	"already_nudged":          domain.Text("They have been nudged already."),
	"not_awaited":             domain.Text("The match is not waiting for that player."),
	"nobody_to_nudge":         domain.Text("The match is waiting for nobody else."),
	"not_away":                domain.Text("No bot is playing for you."),
	"already_matched":         domain.Text("Your match has just been found."),
	"not_friends":             domain.Text("Only friends can be invited directly."),
	"name_taken":              domain.Text("You use that name already."),
	"idempotency_key_reused":  domain.Text("The server cannot use what the app sent. Try again, or update it."),
}

// messageByStatus serves the other codes, such as those of a game that gives no messages.
var messageByStatus = map[int]domain.Phrase{
	http.StatusForbidden:             domain.Text("You are not allowed to do that."),
	http.StatusNotFound:              domain.Text("There is nothing here. The link may be wrong, or withdrawn."),
	http.StatusConflict:              domain.Text("That is not possible now."),
	http.StatusUnprocessableEntity:   domain.Text("The rules do not allow that."),
	http.StatusRequestEntityTooLarge: domain.Text("That is too large to send."),
	http.StatusUpgradeRequired:       domain.Text("This app is too old. Update it to play on."),
	http.StatusInternalServerError:   domain.Text("Something went wrong on the server. Try again later."),
	http.StatusServiceUnavailable:    domain.Text("The server is away for a moment."),
}

var (
	saysWaitSeconds = domain.Plural("That was too much at once. Wait a second.",
		"That was too much at once. Wait %d seconds.")
	saysWaitMinutes = domain.Plural("That was too often. Try again in a minute.",
		"That was too often. Try again in %d minutes.")
)

// generalMessage tells a player what they can know from a problem's code alone.
func (p problem) generalMessage() domain.Message {
	if p.Status != http.StatusTooManyRequests {
		return cmp.Or(messageByCode[p.Code], messageByStatus[p.Status], messageByCode["invalid_request"])
	}
	seconds := p.retrySeconds()
	if seconds < 60 {
		return saysWaitSeconds.With(seconds)
	}
	return saysWaitMinutes.With((seconds + 59) / 60)
}

// newRecentLocales remembers players' languages for a moment, so that a flood of refusals is no flood of queries.
func newRecentLocales() *otter.Cache[uuid.UUID, string] {
	return otter.Must(&otter.Options[uuid.UUID, string]{
		MaximumSize: 10_000, ExpiryCalculator: otter.ExpiryWriting[uuid.UUID, string](10 * time.Second),
	})
}

// langOfRefusal is langOf for an answer that must not fail, or wait long.
func (h *handlers) langOfRefusal(c echo.Context, status int) domain.Lang {
	reader := readerOf(c)
	if reader.Player == uuid.Nil || reader.Asked != "" {
		return reader.With("")
	}
	locale, known := h.recentLocales.GetIfPresent(reader.Player)
	if known || status >= http.StatusInternalServerError { // the database may be what failed
		return reader.With(locale)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.Request().Context()), time.Second)
	defer cancel()
	read := func(ctx context.Context, player uuid.UUID) (string, error) {
		profile, _ := h.accounts.Profile(ctx, player) // without it, the request's own wish serves
		return profile.Locale, nil
	}
	locale, _ = h.recentLocales.Get(ctx, reader.Player, otter.LoaderFunc[uuid.UUID, string](read))
	return reader.With(locale)
}
