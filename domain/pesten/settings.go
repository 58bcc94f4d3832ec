package pesten

import "github.com/carteado/carteado/domain"

const (
	usualHandSize = 7
	maxDraw       = 50 // for any one rule that makes a player draw
	maxPoints     = 1000
	maxRounds     = 100
)

// setting is one key of the rules that holds a single value. The checks, the settings screen and the
// sentences about a match's house rules all come from these lists.
type setting struct {
	key         string
	value       func(*rules) any // an int, a bool or a string
	label, help domain.Phrase

	min, max int
	sentence domain.Counted // of an int
	// choices are a string's values. For a bool or an int, they hold the sentences of particular values.
	choices []choice
}

type choice struct {
	value    string
	label    domain.Phrase
	sentence domain.Phrase
}

func when(value string, sentence domain.Phrase) choice {
	return choice{value: value, sentence: sentence}
}

var settings = []setting{
	{
		key:   "deck",
		value: func(r *rules) any { return r.Deck },
		label: says("Deck"),
		help:  says("Which cards a pack holds."),
		choices: []choice{
			{"52", says("52 cards"), says("A pack has 52 cards, from two to ace.")},
			{"36", says("36 cards"), says("A pack has 36 cards, from six to ace.")},
			{"32", says("32 cards"), says("A pack has 32 cards, from seven to ace.")},
			{"colours", says("Colours"), says("A pack has 108 cards in four colours.")},
		},
	},
	{
		key: "packs", value: func(r *rules) any { return r.Packs }, min: 1, max: 8,
		label:    says("Packs"),
		help:     says("How many packs are shuffled together. Left alone, it follows the number of seats."),
		sentence: domain.Plural("The game uses one pack.", "The game uses %d packs."),
	},
	{
		key: "jokers", value: func(r *rules) any { return r.Jokers }, min: 0, max: 8,
		label:    says("Jokers"),
		help:     says("How many jokers each pack has. The colours deck has none."),
		sentence: domain.Plural("Each pack has one joker.", "Each pack has %d jokers."),
		choices:  []choice{when("0", says("There are no jokers."))},
	},
	{
		key:      "hand_size",
		value:    func(r *rules) any { return r.HandSize },
		min:      1,
		max:      100,
		label:    says("Starting hand"),
		help:     says("How many cards each player is dealt."),
		sentence: domain.Plural("Everyone starts with one card.", "Everyone starts with %d cards."),
	},
	severalSetting,
	{
		key:   "stacking",
		value: func(r *rules) any { return r.Stacking },
		label: says("Stacking"),
		help:  says("Which cards pass a penalty on, and add to it."),
		choices: []choice{
			{stackSame, says("Same rank"), says("A draw card can be answered with one of the same rank.")},
			{stackNone, says("Never"), says("A draw card cannot be answered.")},
			{stackUpward, says("Equal or heavier"),
				says("A draw card can be answered with an equal or heavier one.")},
			{stackAny, says("Any draw card"), says("Any draw card answers any other.")},
			{stackMatching, says("Same rank or suit"),
				says("A draw card can be answered with one of the same rank or suit.")},
		},
	},
	skipStackingSetting,
	{
		key:   "after_penalty",
		value: func(r *rules) any { return r.AfterPenalty },
		label: says("After a penalty"),
		help:  says("Whether paying a penalty ends the turn."),
		choices: []choice{
			{payerLosesTurn, says("Lose the turn"), says("Whoever pays a penalty loses the turn.")},
			{payerPlaysOn, says("Play on"), says("Whoever pays a penalty still plays.")},
		},
	},
	{
		key:      "draw_limit",
		value:    func(r *rules) any { return r.DrawLimit },
		min:      0,
		max:      maxDraw,
		label:    says("Draws per turn"),
		help:     says("How many cards a player draws before they may pass. 0 means no limit."),
		sentence: domain.Plural("You draw one card a turn.", "You draw up to %d cards a turn."),
		choices:  []choice{when("0", says("You keep drawing until you play."))},
	},
	{
		key:   "voluntary_draw",
		value: func(r *rules) any { return r.VoluntaryDraw },
		label: says("Draw by choice"),
		help:  says("Whether a player who can play may draw instead."),
		choices: []choice{
			when("true", says("You may draw even if you can play.")),
			when("false", says("You must play if you can.")),
		},
	},
	{
		key:   "after_draw",
		value: func(r *rules) any { return r.AfterDraw },
		label: says("After a draw"),
		help:  says("What may be played after drawing."),
		choices: []choice{
			{thenDrawnCard, says("The drawn card"), says("After a draw you may play only the drawn card.")},
			{thenAnyCard, says("Any card"), says("After a draw you may play any card that fits.")},
			{thenEndTurn, says("Nothing"), says("A draw ends your turn.")},
		},
	},
	keepDrawnSetting,
	leadSetting,
	{
		key:   "start_card",
		value: func(r *rules) any { return r.StartCard },
		label: says("Special starting card"),
		help:  says("What happens when a special card starts the pile."),
		choices: []choice{
			{startApply, says("It acts"), says("A special starting card acts as if the dealer had played it.")},
			{startIgnore, says("No effect"), says("A special starting card has no effect.")},
			{startRedraw, says("Turn another"),
				says("A special starting card goes under the stock, and another is turned up.")},
		},
	},
	{
		key:   "wild_on_wild",
		value: func(r *rules) any { return r.WildOnWild },
		label: says("Wild on wild"),
		help:  says("Whether a wild card may go on another."),
		choices: []choice{
			when("true", says("A wild card may go on another.")),
			when("false", says("A wild card may not go on another.")),
		},
	},
	{
		key:   "finish_on_special",
		value: func(r *rules) any { return r.FinishOnSpecial },
		label: says("Go out on a special card"),
		help:  says("Whether the last card may be a special one."),
		choices: []choice{
			when("true", says("You may go out on a special card.")),
			when("false", says("You may not go out on a special card.")),
		},
	},
	finishPenaltySetting,
	{
		key:   "final_penalty",
		value: func(r *rules) any { return r.FinalPenalty },
		label: says("Final draw card counts"),
		help:  says("Whether the next player still draws when someone goes out on a draw card."),
		choices: []choice{
			when("true", says("A final draw card still makes the next player draw.")),
			when("false", says("A final draw card has no effect.")),
		},
	},
	{
		key:   "reverse_skips",
		value: func(r *rules) any { return r.ReverseSkips },
		label: says("Reverse skips with two"),
		help:  says("Whether reversing skips the other player when only two are playing."),
		choices: []choice{
			when("true", says("With two players, a reverse skips the other.")),
			when("false", says("With two players, a reverse skips nobody.")),
		},
	},
	{
		key:   "call",
		value: func(r *rules) any { return r.Call },
		label: says("Last-card call"),
		help:  says("When a player must call “last card”."),
		choices: []choice{
			{callBeforeLast, says("Before the last card"), says("You must call before playing your last card.")},
			{callWithSecondLast, says("With the second-last card"),
				says("You must call as you play your second-last card.")},
			{callNone, says("Never"), says("There is no last-card call.")},
		},
	},
	{
		key:      "missed_call_penalty",
		value:    func(r *rules) any { return r.MissedCallPenalty },
		min:      0,
		max:      maxDraw,
		label:    says("Missed call"),
		help:     says("How many cards a forgotten call costs."),
		sentence: domain.Plural("A forgotten call costs one card.", "A forgotten call costs %d cards."),
	},
	{
		key:      "false_call_penalty",
		value:    func(r *rules) any { return r.FalseCallPenalty },
		min:      0,
		max:      maxDraw,
		label:    says("False call"),
		help:     says("How many cards it costs to call with more than one card."),
		sentence: domain.Plural("A false call costs one card.", "A false call costs %d cards."),
	},
	{
		key:   "empty_stock",
		value: func(r *rules) any { return r.EmptyStock },
		label: says("Empty stock"),
		help:  says("What happens when the stock runs out."),
		choices: []choice{
			{emptyReshuffle, says("Reshuffle"),
				says("When the stock runs out, the discards are shuffled into a new one.")},
			{emptyPass, domain.TextAs("what happens when the stock is empty", "Pass"),
				says("When the stock runs out, whoever cannot play passes.")},
		},
	},
	challengeSetting,
	jumpInSetting,
	roundEndSetting,
	teamsSetting,
	nextDealerSetting,
}
