package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/panics"
)

// Hooks let the program that embeds the server refuse what the rules accept. They get copies, so they change nothing.
// Either may be nil.
type Hooks struct {
	BeforeCreate  func(context.Context, Creation) error
	BeforeCommand func(context.Context, Attempt) error
}

// Creation is what carteado.Creation is converted from.
type Creation struct {
	PlayerID string
	Via      string
	Game     string
	Preset   string
	Seats    int
	Bots     int
	Rules    []byte
}

// Attempt is what carteado.Command is converted from.
type Attempt struct {
	PlayerID string
	MatchID  string
	Game     string
	Seat     int
	Type     string
	JSON     []byte
}

// vetCreation leaves out arranged matches, whose players were asked about when they agreed to them.
func (s *Service) vetCreation(ctx context.Context, d *draft, player uuid.UUID) error {
	if player == uuid.Nil {
		return nil
	}
	via := "request"
	switch {
	case d.row.ForkOf != uuid.Nil:
		via = "fork"
	case d.row.RematchOf != uuid.Nil:
		via = "rematch"
	}
	bots, _ := botsOf(d.match)
	return s.Vet(ctx, player, via, d.match.Terms, bots)
}

// Vet asks the hook whether a player may have matches under some terms, by way of the queue for instance.
func (s *Service) Vet(ctx context.Context, player uuid.UUID, via string, terms domain.Terms, bots int) error {
	if s.config.Hooks.BeforeCreate == nil {
		return nil
	}
	return ask(ctx, "BeforeCreate", s.config.Hooks.BeforeCreate, Creation{
		PlayerID: player.String(), Via: via, Game: terms.Game, Preset: terms.Preset,
		Seats: terms.SeatCount, Bots: bots, Rules: slices.Clone(terms.Rules),
	})
}

// vetCommand comes after the rules have accepted a player's command, and before it is stored.
func (s *Service) vetCommand(ctx context.Context, d *draft, act domain.Act) error {
	if s.config.Hooks.BeforeCommand == nil {
		return nil
	}
	data, err := json.Marshal(act.Command)
	if err != nil {
		return err
	}
	return ask(ctx, "BeforeCommand", s.config.Hooks.BeforeCommand, Attempt{
		PlayerID: d.actor.String(), MatchID: d.id.String(), Game: d.match.Terms.Game,
		Seat: act.Seat, Type: domain.HeadOf(act.Command).Type, JSON: data,
	})
}

// Report is what carteado.Finish is converted from.
type Report struct {
	Ending
	MatchID string
	Preset  string
	Reason  string
	Seats   []ReportedSeat
}

// ReportedSeat is what carteado.Seat is converted from.
type ReportedSeat struct {
	PlayerID string
	Bot      bool
	Won      bool
	Resigned bool
}

// Report tells how a finished match ended, seat by seat.
func (r *Reading) Report() (Report, error) {
	ending, err := r.Ending()
	if err != nil {
		return Report{}, err
	}
	match := r.state.match
	report := Report{Ending: ending, MatchID: r.id.String(), Preset: match.Terms.Preset, Reason: match.Result.Reason}
	for i, seat := range match.Seats {
		reported := ReportedSeat{
			Bot:      seat.BotLevel != "",
			Won:      slices.Contains(match.Result.Winners, i),
			Resigned: seat.Status == domain.SeatResigned,
		}
		if player, err := r.Holder(i); err == nil {
			reported.PlayerID = player.String()
		}
		report.Seats = append(report.Seats, reported)
	}
	return report, nil
}

// hookTimeout leaves a request the time to store its move.
const hookTimeout = 5 * time.Second

func ask[T any](ctx context.Context, name string, hook func(context.Context, T) error, about T) error {
	ctx, cancel := context.WithTimeout(ctx, hookTimeout)
	defer cancel()
	return Foreign("the hook "+name, panics.Catch(func() error { return hook(ctx, about) }))
}

// Foreign passes on a refusal from code that is not ours. It hides what any other error wraps, which would be taken
// for an outage of our own database.
func Foreign(source string, err error) error {
	if _, refused := errors.AsType[*domain.Refusal](err); refused || err == nil {
		return err
	}
	return fmt.Errorf("%s failed: %s", source, err.Error())
}
