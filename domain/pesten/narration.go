package pesten

import (
	"fmt"
	"slices"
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

	saysDealtToLead = says("%s dealt, and opens with any card.")
	saysJumpedIn    = says("%s jumped in!")
	saysAskedRank   = says("The rank asked for is %s.")
	saysOpen        = says("Any card may follow.")
	saysLower       = says("The same rank or a lower one must follow.")
	saysHigher      = says("The same rank or a higher one must follow.")
	saysPlace       = says("%s is out, in place %d.")
	saysPlaces      = says("Places: %s.")
	saysSitsOut     = says("%s sits this turn out.")
	saysFacesSkip   = domain.Plural("%[2]s must answer, or miss %[1]d turn.", "%[2]s must answer, or miss %[1]d turns.")

	saysWhyDrew = map[string]domain.Phrase{
		forTurn:       saysDrew,
		forPenalty:    saysPaid,
		forMissedCall: saysMissedCall,
		forFalseCall:  saysFalseCall,

		forBluff:           says("%s drew %s for the bluff."),
		forFailedChallenge: says("%s drew %s for the wrong challenge."),
		forBarredFinish:    says("%s may not go out on that card, and drew %s."),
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
	if e.Top.card == noCard {
		story.add(saysDealtToLead, v.Name(e.Dealer))
		return story.text
	}
	story.add(saysDealt, v.Name(e.Dealer), e.Top.name(v.Lang))
	return e.tell(v, story)
}

func (e *played) Narrate(v domain.Viewer, seat int) string {
	story := prose{lang: v.Lang}
	if e.JumpedIn {
		story.add(saysJumpedIn, v.Name(seat))
	}
	laid := e.Card.name(v.Lang)
	if len(e.Also) > 0 {
		laid = nameCards(v.Lang, append([]card{e.Card}, e.Also...))
	}
	if e.Suit == noSuit || e.Next == nil {
		story.add(saysPlayed, v.Name(seat), laid)
	} else {
		story.add(saysNamed, v.Name(seat), laid, suitNames[e.Suit].In(v.Lang))
	}
	if e.Place > 0 {
		story.add(saysPlace, v.Name(seat), e.Place)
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
	if o.Open {
		story.add(saysOpen)
	}
	if o.Skipped != nil {
		story.add(saysSkipped, v.Name(*o.Skipped))
	}
	for _, seat := range o.AlsoSkipped {
		story.add(saysSkipped, v.Name(seat))
	}
	if o.Next != nil {
		o.Next.tellPast(v, &story)
		o.Next.tell(v, &story)
	}
	return story.text
}

// tell says what the next player faces.
func (p *prompt) tell(v domain.Viewer, story *prose) {
	switch {
	case p.Penalty > 0:
		story.add(saysFaces, v.Name(p.Seat), countCards(v.Lang, p.Penalty))
	case p.Skips > 0:
		story.count(saysFacesSkip, p.Skips, v.Name(p.Seat))
	case p.Duty == dutyAgain:
		story.add(saysAgain, v.Name(p.Seat))
	case p.Duty == dutyCover:
		story.add(saysCover, v.Name(p.Seat))
	}
	switch {
	case p.Demand.Rank != "":
		story.add(saysAskedRank, rankName(v.Lang, p.Demand.Rank))
	case p.Follow == followLower:
		story.add(saysLower)
	case p.Follow == followHigher:
		story.add(saysHigher)
	}
}

// tellPast names those whom the turn went past.
func (p *prompt) tellPast(v domain.Viewer, story *prose) {
	if p == nil {
		return
	}
	for i, seat := range p.Past {
		if !slices.Contains(p.Past[:i], seat) {
			story.add(saysSitsOut, v.Name(seat))
		}
	}
}

func (e *drew) Narrate(v domain.Viewer, seat int) string {
	story := prose{lang: v.Lang}
	story.add(saysWhyDrew[e.Reason], v.Name(seat), tellCards(v, seat, e.Cards...))
	e.Next.tellPast(v, &story)
	return story.text
}

func (e *passed) Narrate(v domain.Viewer, seat int) string {
	story := prose{lang: v.Lang}
	story.add(saysPassed, v.Name(seat))
	e.Next.tellPast(v, &story)
	return story.text
}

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
	if e.Reason == endEmptyHand && len(e.Winners) > 1 {
		story.add(saysTeamOut, v.Names(e.Winners))
	} else {
		story.add(saysWhyEnded[e.Reason], v.Names(e.Winners))
	}
	if len(e.Places) > 0 {
		story.add(saysPlaces, v.Names(e.Places))
	}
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
