package carteado

import (
	"context"
	"net/http"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/matches"
)

// Creation is a match that a player asks for.
type Creation struct {
	PlayerID string
	Via      string // "request", "rematch", "fork", "queue" when they begin to wait, or "league" when they enter one
	Game     string
	Preset   string
	Seats    int
	Bots     int
	Rules    []byte // complete, as JSON
}

// Command is a player's move, or one of the match's own commands, such as "resign".
type Command struct {
	PlayerID string
	MatchID  string
	Game     string
	Seat     int
	Type     string
	JSON     []byte // the whole command, which may name a hidden card
}

// Finish is how a match ended.
type Finish struct {
	MatchID string
	Game    string
	Preset  string
	At      time.Time
	Reason  string
	Rated   bool
	// Practice is a fork or a scripted deal, whose cards were known.
	Practice bool
	// Void is a match that a referee has ended, which counts for nobody. A later void brings no second call.
	Void  bool
	Seats []Seat
}

// Seat is how one seat came out of a match.
type Seat struct {
	PlayerID string // empty for a bot, and for an account that is deleted
	Bot      bool
	Won      bool
	Resigned bool
}

// Route answers a request with a value for JSON, or with nil for 204. A refusal becomes its problem document, and any
// other error a 500. The limits of any player's request hold: its rate, a body of 64 KiB and ten seconds.
type Route func(*http.Request, Player) (any, error)

// Player is who has signed in.
type Player struct {
	ID   string
	Name string
	Lang domain.Lang // of this request
}

func (c Config) extension() extension.Set {
	set := extension.Set{Games: c.Games, Locales: c.Locales, Routes: map[string]extension.Route{}}
	if c.BeforeCreate != nil {
		set.Hooks.BeforeCreate = func(ctx context.Context, creation matches.Creation) error {
			return c.BeforeCreate(ctx, Creation(creation))
		}
	}
	if c.BeforeCommand != nil {
		set.Hooks.BeforeCommand = func(ctx context.Context, attempt matches.Attempt) error {
			return c.BeforeCommand(ctx, Command(attempt))
		}
	}
	if c.AfterFinish != nil {
		set.AfterFinish = func(ctx context.Context, report matches.Report) error {
			return c.AfterFinish(ctx, finishOf(report))
		}
	}
	for pattern, route := range c.Routes {
		set.Routes[pattern] = route.adapted()
	}
	return set
}

func (route Route) adapted() extension.Route {
	if route == nil {
		return nil
	}
	return func(r *http.Request, player extension.Player) (any, error) { return route(r, Player(player)) }
}

func finishOf(r matches.Report) Finish {
	finish := Finish{
		MatchID: r.MatchID, Game: r.Game, Preset: r.Preset, At: r.At,
		Reason: r.Reason, Rated: r.Rated, Practice: r.Practice, Void: r.Void,
	}
	for _, seat := range r.Seats {
		finish.Seats = append(finish.Seats, Seat(seat))
	}
	return finish
}
