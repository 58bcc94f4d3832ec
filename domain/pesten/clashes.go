package pesten

import (
	"github.com/carteado/carteado/domain"
)

// clash is two effects that one card cannot sensibly have.
type clash struct {
	key     string
	in      func(e *effect, suitless bool) bool
	message domain.Phrase
	reason  string
}

var clashes = []clash{
	{
		"move_hands", func(e *effect, _ bool) bool { return e.MoveHands != "" && e.PassLeft },
		says("One card cannot both move hands and have everyone pass a card."),
		"cannot go with pass_left, as gifts are picked from the hands that would move",
	},
	{
		"counter", func(e *effect, _ bool) bool { return e.Counter != "" && e.Draw > 0 },
		says("A card that cancels or hands on a penalty cannot add one of its own."),
		"cannot go with draw, as a counter adds nothing; let draw cards answer each other with stacking",
	},
	{
		"follow", func(e *effect, _ bool) bool { return e.Follow != "" && (e.NameSuit || e.NameRank) },
		says("A card that names a suit or a rank already says what follows it."),
		"cannot go with name_suit or name_rank, which say what follows too",
	},
	{
		"follow", func(e *effect, suitless bool) bool { return suitless && e.limit() != "" },
		says("No card is lower or higher than a joker or a wild."),
		"cannot be lower or higher for a card that has no place among the ranks",
	},
	{
		"shed_suit", func(e *effect, suitless bool) bool { return suitless && e.ShedSuit },
		says("This card has no suit to take along."),
		"needs a card that has a suit",
	},
}

func checkClashes(field, key string, e *effect) error {
	c, exact := cardsByCode[key]
	for _, pair := range clashes {
		if pair.in(e, exact && c.suit() == noSuit) {
			return domain.Tell(pair.message, domain.Invalid(field+"."+pair.key, "%s", pair.reason))
		}
	}
	return nil
}

// checkCombinations refuses the rules that are sound alone, and not together.
func (b *rulebook) checkCombinations(seats int) error {
	switch {
	case !b.KeepDrawn && b.AfterDraw == thenEndTurn:
		return domain.Tell(says("A drawn card cannot be played when a draw ends the turn."),
			domain.Invalid("rules.keep_drawn", "must be true with after_draw end_turn, which allows no play"))
	case b.Lead == leadDealersCard && b.HandSize == 1:
		return domain.Tell(says("The dealer would be left without cards. Deal two or more."),
			domain.Invalid("rules.lead", "cannot be dealers_card with hand_size 1, or the dealer would hold nothing"))
	}
	return b.checkTeams(seats)
}
