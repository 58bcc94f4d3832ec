package domain

import (
	"cmp"
	"math/rand/v2"
)

// BotTurn is all that a bot knows.
type BotTurn struct {
	Seat  int
	Level string // one of BotLevels
	View  any    // from Table.View, for this seat
	Legal []Command
	Lang  Lang       // of the words that it may write
	Rand  *rand.Rand // never the match's shuffle
}

// Thinker is a game with bots that remember and take their time. They think while the match goes on, and Game.Bot
// moves in their place whenever the server is busy.
type Thinker interface {
	// Thinks reports whether a level is one of those.
	Thinks(level string) bool
	// Think picks a move from the seat's latest events too, as it was shown them but without their texts. The earliest
	// of a long match are missing. It should take some tens of milliseconds at most.
	Think(turn BotTurn, events []EventView) Command
}

// BotAct returns a bot's move for the viewer's seat, chosen from that view alone.
func (m *Match) BotAct(v Viewer, random *rand.Rand) Act {
	return Act{By: ByBot, Seat: v.Seat, Command: m.Game.Bot(m.botTurn(v, random))}
}

// ThoughtAct is BotAct for a bot that thinks, and shows it the moves that led here as its seat saw them. For any other
// bot it is the same as BotAct.
func (m *Match) ThoughtAct(v Viewer, log []Move, random *rand.Rand) Act {
	game, ok := m.Game.(Thinker)
	if !ok || !game.Thinks(m.Seats[v.Seat].BotLevel) {
		return m.BotAct(v, random)
	}
	var events []EventView
	for _, move := range log {
		for _, e := range move.Events {
			events = append(events, e.untold(v, move.At))
		}
	}
	return Act{By: ByBot, Seat: v.Seat, Command: game.Think(m.botTurn(v, random), events)}
}

func (m *Match) botTurn(v Viewer, random *rand.Rand) BotTurn {
	level := cmp.Or(m.Seats[v.Seat].BotLevel, m.Game.BotLevels(English)[0].Value)
	return BotTurn{Seat: v.Seat, Level: level, View: m.State(v), Legal: m.Legal(v.Seat), Lang: v.Lang, Rand: random}
}
