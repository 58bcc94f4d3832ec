package pesten

import (
	"strconv"
	"strings"

	"github.com/carteado/carteado/domain"
)

// bar is a rule that stands in the way of a move. Legal and Decide ask the same questions, so they cannot drift.
type bar struct {
	code    string
	message domain.Phrase
	detail  string
}

var (
	notHeld = &bar{
		"card_not_held", says("You do not hold that card."),
		"you do not hold {card}; pick a card of your hand",
	}
	doesNotMatch = &bar{
		"card_does_not_match", says("That card does not fit. Follow the rank or the suit, or draw."),
		"{card} does not go on {top}; play its rank, the suit {suit} or a wild card, or draw",
	}
	tooLight = &bar{
		"card_does_not_match", says("A lighter draw card does not go on a joker."),
		"{card} is a lighter draw card, which never goes on a joker; play another card, or draw",
	}
	noAnswer = &bar{
		"penalty_pending", says("That card does not pass the penalty on. Play one that does, or draw."),
		"{card} does not answer {attack}; answer it if you can, or draw the {penalty} cards",
	}
	notDrawnCard = &bar{
		"only_drawn_card", says("After a draw you may play only the drawn card."),
		"after a draw only the drawn card may be played, not {card}",
	}
	wildOnWild = &bar{
		"wild_on_wild", says("A wild card may not go on another."),
		"{card} is wild and may not go on {top}, another wild card; play another card, or draw",
	}
	specialLast = &bar{
		"cannot_finish_on_special", says("You may not go out on a special card."),
		"{card} is special and may not be your last card; draw instead",
	}
	holdsSuit = &bar{
		"holds_suit", says("That card is only for when you cannot follow suit."),
		"{card} may be played only without a card of the suit in force, {suit}; play another card",
	}
	suitRequired = &bar{
		"suit_required", says("Choose the suit that must follow."),
		"{card} has no suit of its own; name one with suit",
	}
	suitNotInDeck = &bar{
		"unknown_suit", says("This deck has no such suit."),
		"this deck lacks that suit; name one that the legal list offers for {card}",
	}
	namesNoSuit = &bar{
		"suit_not_allowed", says("That card names no suit."),
		"{card} names no suit; leave suit out",
	}
	mustPlay = &bar{
		"must_play", says("You must play if you can."),
		"you hold a card that fits; play it",
	}
	mustDraw = &bar{
		"must_draw", says("You cannot pass yet. Play a card or draw."),
		"you cannot pass yet; play a card or draw",
	}
	drewEnough = &bar{
		"draw_limit_reached", says("You have drawn enough for this turn. Play or pass."),
		"you have drawn all that a turn allows; play or pass",
	}
	nothingLeft = &bar{
		"nothing_to_draw", says("No card is left to draw. Play or pass."),
		"no card is left to draw; play or pass",
	}
	mustGive = &bar{
		"must_give", says("Pick a card for the player on your left."),
		"everyone is passing a card on; give one first",
	}
	noGiving = &bar{
		"nothing_to_give", says("Nobody is passing cards on now."),
		"nobody is passing cards on now; play or draw",
	}
	cameTooLate = &bar{
		"card_came_later", says("You drew that card too late to pass it on. Pick another."),
		"you drew {card} after the giving began; give a card that you held before",
	}
)

func (t *table) refuse(b *bar, c card) error {
	blanks := strings.NewReplacer(
		"{card}", c.String(),
		"{top}", t.top().String(),
		"{suit}", t.suit.String(),
		"{rank}", t.Demand.Rank,
		"{attack}", t.pile().attack().String(),
		"{penalty}", strconv.Itoa(t.Penalty))
	return domain.Tell(b.message, domain.BrokenRule.Refuse(b.code, "%s", blanks.Replace(b.detail)))
}
