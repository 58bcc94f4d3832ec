package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	levelStrong = "strong"
	levelEasy   = "easy"
)

var botLevels = []choice{
	{levelStrong, says("Strong"), says("Plans its runs and saves its best cards for the end.")},
	{levelEasy, says("Easy"),
		says("Plays any card that fits.")},
}

func (Game) BotLevels(lang domain.Lang) []domain.Option { return describeChoices(lang, botLevels) }

// Bot calls in the same move as it plays, so that it never forgets and never costs the table an extra wait.
func (Game) Bot(turn domain.BotTurn) domain.Command {
	seen := turn.View.(*view)
	choices := slices.DeleteFunc(slices.Clone(turn.Legal), func(c domain.Command) bool {
		kind := domain.HeadOf(c).Type
		return kind != "play" && kind != "give"
	})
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
	if p, ok := chosen.(*play); ok {
		p.Call = seen.rules.Call != callNone && len(seen.Hand)-len(p.Also) <= 2
	}
	return chosen
}
