// Package gofish is a stranger's game for our tests. It uses only what release 1's domain had, speaks only English,
// has no house rules and no member named "card", and it can be made to leak or to fail on purpose.
package gofish

import (
	"cmp"
	"errors"

	"github.com/carteado/carteado/domain"
)

// Flaw is what is wrong with the game.
type Flaw string

// The leaks.
const (
	HandsInView      Flaw = "every hand in the view"
	NextHandInView   Flaw = "the next seat's hand in the view"
	HandsToLeaver    Flaw = "every hand in the view of a seat that has left"
	StockInView      Flaw = "the stock in the view"
	RanksInView      Flaw = "the ranks of every hand in the view, as numbers"
	DrawnInEvent     Flaw = "drawn cards in an event"
	DrawnToSeats     Flaw = "drawn cards in an event, for the seats only"
	DrawnInSentence  Flaw = "a drawn card in a sentence"
	DealInEvent      Flaw = "dealt cards in an event"
	StockInEvent     Flaw = "the stock in an event"
	TopInHint        Flaw = "the top of the stock in the mover's hint"
	HeldInHint       Flaw = "another's card in a hint"
	TopInLegal       Flaw = "the top of the stock in the legal list"
	HeldInLegal      Flaw = "another's card in the legal list"
	NextHandToDrawer Flaw = "the next seat's hand in an event, for whoever draws"
	AllOpen          Flaw = "every hand in the events and in one view for all"
)

// The bugs.
const (
	StartPanics  Flaw = "Start panics"
	DecidePanics Flaw = "Decide panics"
	BotPanics    Flaw = "Bot panics"
	AwaitsNobody Flaw = "a move awaits nobody"
	RecordsOn    Flaw = "a move records events without end"
)

// Style is a way to tell a seat its cards. None of them leaks.
type Style string

// The styles other than by redacted events.
const (
	Opaque   Style = "in events that show only their type"
	Implicit Style = "in the view alone, with no event that holds them"
)

// Game is Go Fish. Its zero value is sound.
type Game struct {
	Name  string // its id, and "go-fish" by default
	Flaw  Flaw
	Style Style
}

func (g Game) ID() string { return cmp.Or(g.Name, "go-fish") }

func (g Game) Describe(lang domain.Lang) domain.Description {
	const summary = "Ask for ranks, and collect all four."
	return domain.Description{
		ID: g.ID(), Name: "Go Fish", Summary: summary, MinSeats: 2, MaxSeats: 4, BotLevels: g.BotLevels(lang),
		Presets: []domain.Preset{{
			ID: "plain", Name: "Plain", Summary: summary, MinSeats: 2, MaxSeats: 4, Rules: []byte(`{}`),
		}},
	}
}

func (Game) Configure(r domain.Request) (domain.Setup, error) {
	switch {
	case r.Seats < 2 || r.Seats > 4:
		return domain.Setup{}, domain.Invalid("seats", "must be from 2 to 4")
	case r.Preset != "" && r.Preset != "plain":
		return domain.Setup{}, domain.NotOneOf("preset", r.Preset, []string{"plain"})
	case len(r.Deal) > 0:
		return domain.Setup{}, domain.Invalid("deal", "cannot be scripted")
	}
	setup := domain.Setup{Preset: "plain", Rules: []byte(`{}`), Revision: 1}
	return setup, domain.DecodeAt("rules", r.Rules, &struct{}{})
}

func (Game) Explain(domain.Setup, domain.Lang) []string { return nil }

func (g Game) Open(setup domain.Setup, seats int) (domain.Table, error) {
	if setup.Revision != 1 {
		return nil, errors.New("unknown revision")
	}
	return &table{Game: g, hands: make([][]string, seats), books: make([]int, seats), gone: make([]bool, seats)}, nil
}

var events = domain.Catalogue(
	domain.Blank[drew], domain.Blank[slipped], domain.Blank[stocked], domain.Blank[asked], domain.Blank[booked],
	domain.Blank[turned],
)

func (Game) NewEvent(name string) domain.Payload {
	if blank, ok := events[name]; ok {
		return blank()
	}
	return nil
}

func (Game) NewCommand(name string) domain.Command {
	if name == "ask" {
		return &ask{}
	}
	return nil
}

func (Game) BotLevels(domain.Lang) []domain.Option {
	return []domain.Option{{Value: "any", Label: "Any"}}
}

func (g Game) Bot(turn domain.BotTurn) domain.Command {
	if g.Flaw == BotPanics {
		panic(g.Flaw)
	}
	return turn.Legal[turn.Rand.IntN(len(turn.Legal))]
}
