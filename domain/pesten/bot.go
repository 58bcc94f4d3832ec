package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	levelStrong = "strong"
	levelEasy   = "easy"
	levelExpert = "expert"
)

var botLevels = []choice{
	{levelStrong, says("Strong"), says("Plans its runs and saves its best cards for the end.")},
	{levelEasy, says("Easy"), says("Plays any card that fits.")},
	{levelExpert, says("Expert"), says("Remembers the cards, guesses at your hand and thinks ahead.")},
}

func (Game) BotLevels(lang domain.Lang) []domain.Option { return describeChoices(lang, botLevels) }

// Bot plays an expert that has no time to think as the strong bot.
func (Game) Bot(turn domain.BotTurn) domain.Command {
	seen, choices := turn.View.(*view), cardMoves(turn.Legal)
	var chosen domain.Command
	switch {
	case turn.Level != levelEasy:
		chosen = newPlanner(seen, turn.Seat).choose(choices)
	case len(choices) > 0:
		chosen = choices[turn.Rand.IntN(len(choices))]
	}
	if chosen == nil {
		return turn.Legal[len(turn.Legal)-1] // draw or pass
	}
	return withCall(seen, chosen)
}

func cardMoves(moves []domain.Command) []domain.Command {
	return slices.DeleteFunc(slices.Clone(moves), func(c domain.Command) bool {
		kind := domain.HeadOf(c).Type
		return kind != "play" && kind != "give"
	})
}

// withCall calls in the same move as it plays, so that a bot never forgets and never costs the table an extra wait.
func withCall(seen *view, chosen domain.Command) domain.Command {
	if p, ok := chosen.(*play); ok {
		p.Call = seen.rules.Call != callNone && len(seen.Hand)-len(p.Also) <= 2
	}
	return chosen
}
