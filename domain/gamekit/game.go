// Package gamekit is what every card game would rewrite: a game with one set of rules, a pack of cards, hands that
// only their holders see, and turns. Each part can be used without the others.
package gamekit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// Spec says what a game is. R is its house rules: a struct for JSON, or struct{} if it has none.
type Spec[R any] struct {
	ID                 string
	Name, Summary      domain.Phrase
	MinSeats, MaxSeats int

	Defaults R
	// Settings has an entry for each member of R. Matches that began before one was added read it as its zero value.
	Settings []Setting
	// Check may refuse rules that each setting allows, with domain.Invalid inside domain.Tell. It may be nil.
	Check func(rules R, seats int) error
	// Revision is that of the rules' code, and 1 by default. Raise it when they change, and ask Opening for it.
	Revision int

	// Events and Commands hold one blank of each, such as &played{}. Commands are by their type.
	Events   []domain.Payload
	Commands map[string]domain.Command
	// Open returns an empty table.
	Open func(Opening[R]) domain.Table
	// Bot picks a move. Without it, bots pick any legal one.
	Bot func(domain.BotTurn) domain.Command
}

// Opening is what a table is opened with.
type Opening[R any] struct {
	Rules    R
	Seats    int
	Revision int // that the match began with
}

const (
	presetID = "standard"
	botLevel = "normal"
)

var (
	saysStandard = domain.TextAs("a game's only preset", "Standard")
	saysNormal   = domain.TextAs("a game's only bot level", "Normal")

	saysSeatRange = domain.Text("This game is for %d to %d players.")
	saysSeats     = domain.Plural("This game is for one player.", "This game is for %d players.")
)

type game[R any] struct {
	Spec[R]
	defaults values
	events   map[string]reflect.Type
	commands map[string]reflect.Type
}

// New returns the game of a spec, with one preset and one bot level. It panics on a spec that contradicts itself.
func New[R any](spec Spec[R]) domain.Game {
	spec.Revision = cmp.Or(spec.Revision, 1)
	g := &game[R]{Spec: spec, events: map[string]reflect.Type{}, commands: map[string]reflect.Type{}}
	if err := g.learn(); err != nil {
		panic(fmt.Sprintf("gamekit: the spec of %q: %v", spec.ID, err))
	}
	return g
}

func (g *game[R]) learn() (err error) {
	if g.Spec.Open == nil {
		return errors.New("it needs Open")
	}
	for _, event := range g.Events {
		if g.events[event.EventType()] != nil {
			return fmt.Errorf("two events have the type %q", event.EventType())
		}
		g.events[event.EventType()], err = pointee(event)
		if err != nil {
			return err
		}
	}
	for name, command := range g.Commands {
		if name == "" || name != strings.ToLower(strings.TrimSpace(name)) {
			return fmt.Errorf("the command %q must be named in lower case", name)
		}
		g.commands[name], err = pointee(command)
		if err != nil {
			return err
		}
	}
	g.defaults, err = valuesOf(g.Defaults)
	if err != nil {
		return err
	}
	return checkSettings(g.Settings, g.defaults)
}

func pointee(blank any) (reflect.Type, error) {
	if t := reflect.TypeOf(blank); t != nil && t.Kind() == reflect.Pointer {
		return t.Elem(), nil
	}
	return nil, fmt.Errorf("%T must be a pointer", blank)
}

func (g *game[R]) ID() string { return g.Spec.ID }

func (g *game[R]) Describe(lang domain.Lang) domain.Description {
	about := domain.Description{
		ID: g.ID(), Name: g.Name.In(lang), Summary: g.Summary.In(lang),
		MinSeats: g.MinSeats, MaxSeats: g.MaxSeats, BotLevels: g.BotLevels(lang),
	}
	about.Presets = []domain.Preset{{
		ID: presetID, Name: saysStandard.In(lang), Summary: about.Summary,
		MinSeats: g.MinSeats, MaxSeats: g.MaxSeats, Rules: g.defaults.pinned(),
	}}
	for _, command := range g.Commands {
		about.Words = about.Words || domain.SpeechOf(command) != nil
	}
	for _, setting := range g.Settings {
		about.Rules = append(about.Rules, setting.describe(g.defaults[setting.Key], lang))
	}
	return about
}

func (g *game[R]) Configure(request domain.Request) (domain.Setup, error) {
	switch {
	case request.Seats < g.MinSeats || request.Seats > g.MaxSeats:
		return domain.Setup{}, g.wrongSeats()
	case cmp.Or(request.Preset, presetID) != presetID:
		return domain.Setup{}, domain.NotOneOf("preset", request.Preset, []string{presetID})
	case len(request.Deal) > 0:
		return domain.Setup{}, domain.Invalid("deal", "%s takes no scripted deal; leave it out", g.ID())
	}
	rules := g.Defaults
	if err := domain.DecodeAt("rules", request.Rules, &rules); err != nil {
		return domain.Setup{}, err
	}
	chosen, err := valuesOf(rules)
	if err != nil {
		return domain.Setup{}, err
	}
	setup := domain.Setup{Preset: presetID, Rules: chosen.pinned(), Revision: g.Revision}
	for _, setting := range g.Settings {
		if err := setting.check(chosen[setting.Key]); err != nil {
			return domain.Setup{}, err
		}
		if chosen[setting.Key] != g.defaults[setting.Key] {
			setup.Changed = append(setup.Changed, setting.Key)
		}
	}
	if g.Check != nil {
		err = g.Check(rules, request.Seats)
	}
	return setup, err
}

func (g *game[R]) wrongSeats() error {
	message := saysSeatRange.With(g.MinSeats, g.MaxSeats)
	if g.MinSeats == g.MaxSeats {
		message = saysSeats.With(g.MinSeats)
	}
	return domain.Tell(message, domain.Invalid("seats", "must be from %d to %d", g.MinSeats, g.MaxSeats))
}

func (g *game[R]) Explain(setup domain.Setup, lang domain.Lang) (changes []string) {
	var pinned values
	_ = json.Unmarshal(setup.Rules, &pinned) // Open has read them
	for _, setting := range g.Settings {
		if slices.Contains(setup.Changed, setting.Key) {
			changes = append(changes, setting.explain(pinned[setting.Key], lang))
		}
	}
	return changes
}

func (g *game[R]) Open(setup domain.Setup, seats int) (domain.Table, error) {
	opening := Opening[R]{Seats: seats, Revision: setup.Revision}
	if err := domain.ReadPinned(setup, g.Revision, &opening.Rules); err != nil {
		return nil, err
	}
	return g.Spec.Open(opening), nil
}

func (g *game[R]) NewEvent(eventType string) domain.Payload {
	return blankOf[domain.Payload](g.events[eventType])
}

func (g *game[R]) NewCommand(commandType string) domain.Command {
	return blankOf[domain.Command](g.commands[commandType])
}

func blankOf[T any](t reflect.Type) (blank T) {
	if t == nil {
		return blank
	}
	return reflect.New(t).Interface().(T)
}

func (*game[R]) BotLevels(lang domain.Lang) []domain.Option {
	return []domain.Option{{Value: botLevel, Label: saysNormal.In(lang)}}
}

func (g *game[R]) Bot(turn domain.BotTurn) domain.Command {
	if g.Spec.Bot != nil {
		return g.Spec.Bot(turn)
	}
	return turn.Legal[turn.Rand.IntN(len(turn.Legal))]
}
