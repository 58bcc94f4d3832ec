// Package perrengue holds the rules of Perrengue!, a party game of improvised stories by Antonio Gris,
// Renata Aguiar and Sabrina Sakagami, with a deck and a bot of its own. docs/perrengue.md gives the rules.
package perrengue

import (
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

const (
	gameID = "perrengue"

	minSeats    = 3
	maxSeats    = 8
	pointsToWin = 3
	maxRounds   = 100
)

// Game is Perrengue!. Its zero value is ready to use.
type Game struct{}

var (
	_ domain.DeckGame = Game{}
	_ domain.Excluder = Game{}
	_ domain.Recorder = Game{}
)

func (Game) ID() string { return gameID }

func (Game) Configure(request domain.Request) (domain.Setup, error) {
	if len(request.Deal) > 0 && string(request.Deal) != "null" {
		return domain.Setup{}, domain.Invalid("deal", "Perrengue! has no scripted deals; leave it out")
	}
	preset, err := findPreset(request.Preset)
	if err != nil {
		return domain.Setup{}, err
	}
	chosen, err := readRules(preset.rules, request.Rules, request.Seats)
	if err != nil {
		return domain.Setup{}, err
	}
	cards, err := newDeck(request.Cards)
	if err != nil {
		return domain.Setup{}, err
	}
	if err := cards.checkSize(chosen, request.Seats); err != nil {
		return domain.Setup{}, err
	}
	pinned, err := json.Marshal(chosen)
	return domain.Setup{
		Preset:   preset.id,
		Rules:    pinned,
		Changed:  chosen.differences(preset.rules),
		Revision: newestRevision,
		Cards:    request.Cards,
	}, err
}

func (Game) Open(setup domain.Setup, seats int) (domain.Table, error) {
	pinned, err := readPinned(setup)
	if err != nil {
		return nil, err
	}
	if err := pinned.checkPinned(seats); err != nil {
		return nil, err
	}
	cards, err := pinnedDeck(setup.Cards, pinned, seats)
	if err != nil {
		return nil, err
	}
	return &table{
		revision: setup.Revision,
		rules:    pinned,
		deck:     cards,
		players:  make([]player, seats),
		playing:  firstSeats(seats),
	}, nil
}

func (Game) NewEvent(eventType string) domain.Payload {
	if blank, ok := events[eventType]; ok {
		return blank()
	}
	return nil
}

var events = domain.Catalogue(
	domain.Blank[tableSet], domain.Blank[roundStarted], domain.Blank[itemsRevealed], domain.Blank[tellingStarted],
	domain.Blank[closingStarted], domain.Blank[readied], domain.Blank[roundEnded], domain.Blank[giftOwed],
	domain.Blank[cardGiven], domain.Blank[cardsBroughtBack], domain.Blank[awaiting],

	domain.Blank[storyCardsDrawn], domain.Blank[floorGiven], domain.Blank[told], domain.Blank[skipped],
	domain.Blank[added], domain.Blank[cardShown], domain.Blank[suggested], domain.Blank[catTold],

	domain.Blank[cardPlayed], domain.Blank[cardTurnedUp], domain.Blank[storyCardSwapped], domain.Blank[itemAdded],
	domain.Blank[itemReplaced],

	domain.Blank[votingStarted], domain.Blank[voted], domain.Blank[abstained], domain.Blank[voteClosed],
	domain.Blank[retellingStarted],
)

func (Game) NewCommand(commandType string) domain.Command {
	switch commandType {
	case "tell":
		return &tell{}
	case "vote":
		return &vote{}
	case "gift":
		return &gift{}
	case "play_card":
		return &playCard{}
	case "ready":
		return &ready{}
	case "add":
		return &add{}
	case "skip":
		return &skip{}
	case "show_card":
		return &showCard{}
	case "suggest":
		return &suggest{}
	case "bring_back":
		return &bringBack{}
	}
	return nil
}
