package perrengue

import (
	"testing"

	"github.com/carteado/carteado/domain"
)

func (p party) resultText() string { return p.Match.ResultText(p.Viewer(0)) }

func TestAResultSaysWhomACardHeldBack(t *testing.T) {
	p := seat(t, position{hands: []string{"", "twist"}, points: tally{2, 3}})
	p.want("the text before the end", p.resultText(), "")
	p.winRound(0)
	p.want("the text", p.resultText(), "It takes 3 points to win, and no Perrengue card in hand. "+
		"A Perrengue card in hand kept the win from Player1.")
}

func TestAResultSaysThatAVoteWasCutOff(t *testing.T) {
	p := seat(t, position{})
	p.toVote()
	p.Must(0, `{"type":"vote","seat":1}`)
	p.resign(2)
	p.want("the text", p.resultText(),
		"Too few players are left, so whoever leads wins. The vote did not close, so its ballots do not count.")
}

func TestAStoryThatTimedOutDiffersFromASkippedOne(t *testing.T) {
	p := seat(t, position{})
	p.skip(0)
	p.Expire(1)
	stories := p.state().Stories
	p.want("the statuses", []string{stories[0].Status, stories[1].Status}, []string{"skipped", "skipped"})
	p.want("timed out", []bool{stories[0].TimedOut, stories[1].TimedOut}, []bool{false, true})
}

func TestARedrawSwapsThePickedStoryCard(t *testing.T) {
	p := seat(t, position{rules: `"modes":["multiple_choice"]`, hands: []string{"redraw twist"}})
	before, hand := p.seenBy(0).StoryCards, p.seenBy(0).Hand
	const play = `{"type":"play_card","card":%q,"story_card":%q}`
	p.Refused("invalid_request", 0, play, hand[1].ID, before[1].ID)
	p.Refused("card_not_held", 0, play, hand[0].ID, p.seenBy(1).StoryCards[0].ID)
	p.Must(0, play, hand[0].ID, before[1].ID)
	after := p.seenBy(0).StoryCards
	p.want("the cards kept", []bool{after[0] == before[0], after[1] == before[1], after[2] == before[2]},
		[]bool{true, false, true})
}

func TestAMeowPromisesNoPointsWhereThereAreNone(t *testing.T) {
	card := cardView{Effect: meow, Text: builtInMeow.In(domain.Dutch)}
	shown := view{Hand: []cardView{card}}
	shown.rewordMeows(domain.Dutch)
	p := seat(t, position{rules: `"modes":["endless"]`, hands: []string{"meow"}})
	p.want("the text", shown.Hand[0].Text, "De Kat veegt alles van tafel. De ronde telt niet.")
	p.want("the hint", p.seenBy(0).Hand[0].Hint,
		"After the opening and before the vote: the round is void, and nobody gets a laugh.")
}
