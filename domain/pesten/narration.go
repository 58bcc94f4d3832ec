package pesten

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/domain"
)

// mostCardsNamed keeps the sentence about a heavy penalty short.
const mostCardsNamed = 5

var (
	saysDealt      = says("%s dealt and turned up %s.")
	saysRound      = says("Round %d.")
	saysPlayed     = says("%s played %s.")
	saysNamed      = says("%s played %s and asked for %s.")
	saysReversed   = says("The direction changes.")
	saysSkipped    = says("%s is skipped.")
	saysGiving     = says("Everyone passes a card to the left.")
	saysFaces      = says("%s faces a penalty of %s.")
	saysAgain      = says("%s goes again.")
	saysCover      = says("%s must cover it.")
	saysDrew       = says("%s drew %s.")
	saysNothing    = says("nothing")
	saysPaid       = says("%s took the penalty and drew %s.")
	saysMissedCall = says("%s forgot to call and drew %s.")
	saysFalseCall  = says("%s called too early and drew %s.")
	saysPassed     = says("%s passed.")
	saysCalled     = says("%s: “Last card!”")
	saysPicked     = says("%s will pass on %s.")
	saysPickedOne  = says("%s has picked a card to pass on.")
	saysExchanged  = says("The cards change hands.")
	saysGave       = says("%[1]s gave %[2]s %[3]s.")
	saysWithdrew   = says("%s put %s under the stock.")
	saysWentOut    = says("%s went out.")
	saysBlocked    = says("Nobody can go on. Fewest cards: %s.")
	saysTooLong    = says("The round ran too long. Fewest cards: %s.")
	saysScores     = says("Scores: %s.")
	saysReset      = says("Back to zero: %s.")
	saysEliminated = says("Out of the match: %s.")

	saysWhyDrew = map[string]domain.Phrase{
		forTurn:       saysDrew,
		forPenalty:    saysPaid,
		forMissedCall: saysMissedCall,
		forFalseCall:  saysFalseCall,
	}
	saysWhyEnded = map[string]domain.Phrase{
		endEmptyHand: saysWentOut,
		endBlocked:   saysBlocked,
		endMoveLimit: saysTooLong,
	}
)

func (e *dealt) Narrate(v domain.Viewer, _ int) string {
	story := prose{lang: v.Lang}
	if e.Round > 1 {
		story.add(saysRound, e.Round)
	}
	story.add(saysDealt, v.Name(e.Dealer), e.Top.name(v.Lang))
	return e.tell(v, story)
}

func (e *played) Narrate(v domain.Viewer, seat int) string {
	story := prose{lang: v.Lang}
	if e.Suit == noSuit || e.Next == nil {
		story.add(saysPlayed, v.Name(seat), e.Card.name(v.Lang))
	} else {
		story.add(saysNamed, v.Name(seat), e.Card.name(v.Lang), suitNames[e.Suit].In(v.Lang))
	}
	return e.tell(v, story)
}

// tell ends a card's story with what it did.
func (o outcome) tell(v domain.Viewer, story prose) string {
	if o.Reversed {
		story.add(saysReversed)
	}
	if o.Giving {
		story.add(saysGiving)
	}
	switch {
	case o.Next == nil:
	case o.Skipped != nil:
		story.add(saysSkipped, v.Name(*o.Skipped))
	case o.Next.Penalty > 0:
		story.add(saysFaces, v.Name(o.Next.Seat), countCards(v.Lang, o.Next.Penalty))
	case o.Next.Duty == dutyAgain:
		story.add(saysAgain, v.Name(o.Next.Seat))
	case o.Next.Duty == dutyCover:
		story.add(saysCover, v.Name(o.Next.Seat))
	}
	return story.text
}

func (e *drew) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysWhyDrew[e.Reason], v.Name(seat), tellCards(v, seat, e.Cards...))
}

func (*passed) Narrate(v domain.Viewer, seat int) string { return v.Say(saysPassed, v.Name(seat)) }
func (*called) Narrate(v domain.Viewer, seat int) string { return v.Say(saysCalled, v.Name(seat)) }

func (e *picked) Narrate(v domain.Viewer, seat int) string {
	if !v.Sees(seat) {
		return v.Say(saysPickedOne, v.Name(seat))
	}
	return v.Say(saysPicked, v.Name(seat), e.Card.name(v.Lang))
}

func (e *exchanged) Narrate(v domain.Viewer, _ int) string {
	story := prose{lang: v.Lang}
	story.add(saysExchanged)
	for _, g := range e.Gifts {
		if v.Sees(g.To) {
			story.add(saysGave, v.Name(g.From), v.Name(g.To), g.Card.name(v.Lang))
		}
	}
	return story.text
}

func (e *withdrew) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysWithdrew, v.Name(seat), countCards(v.Lang, len(e.Cards)))
}

func (e *roundEnded) Narrate(v domain.Viewer, _ int) string {
	story := prose{lang: v.Lang}
	story.add(saysWhyEnded[e.Reason], v.Names(e.Winners))
	if len(e.Reset) > 0 {
		story.add(saysReset, v.Names(e.Reset))
	}
	if len(e.Scores) > 0 {
		scores := make([]string, len(e.Scores))
		for seat, score := range e.Scores {
			scores[seat] = fmt.Sprintf("%s %d", v.Name(seat), score)
		}
		story.add(saysScores, strings.Join(scores, ", "))
	}
	if len(e.Eliminated) > 0 {
		story.add(saysEliminated, v.Names(e.Eliminated))
	}
	return story.text
}

// tellCards names a seat's cards to those who may see them, and counts them for the rest.
func tellCards(v domain.Viewer, seat int, cards ...card) string {
	switch {
	case len(cards) == 0:
		return v.Say(saysNothing)
	case v.Sees(seat) && len(cards) <= mostCardsNamed:
		return nameCards(v.Lang, cards)
	}
	return countCards(v.Lang, len(cards))
}
