package perrengue

import (
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func TestMultipleChoiceIsAHandOfThreeThatIsRefilled(t *testing.T) {
	p := seat(t, position{rules: `"modes":["multiple_choice"]`})
	hand := p.seenBy(0).StoryCards
	p.Refused("card_required", 0, `{"type":"tell","text":"Which?"}`)
	p.Refused("card_not_held", 0, `{"type":"tell","text":"Yours","card":%q}`, p.seenBy(1).StoryCards[0].ID)
	p.Must(0, `{"type":"tell","text":"This","more":true,"card":%q}`, hand[1].ID)
	p.Refused("card_already_chosen", 0, `{"type":"tell","text":"That","card":%q}`, hand[2].ID)
	p.tell(0)
	p.tieRound()
	refilled := p.seenBy(0).StoryCards
	p.want("kept", refilled[:2], []cardView{hand[0], hand[2]})
	p.want("the hand", len(refilled), 3)
}

func TestInMultipleChoiceASwapTakesTheChosenCardOrElseTheFirst(t *testing.T) {
	p := seat(t, position{rules: `"modes":["multiple_choice"]`, hands: []string{"redraw fake_news"}})
	kept := func(seat int, before []cardView) (same []bool) {
		for i, card := range p.seenBy(seat).StoryCards {
			same = append(same, card == before[i])
		}
		return same
	}
	mine, theirs := p.seenBy(0).StoryCards, p.seenBy(1).StoryCards
	p.fakeNews(0, 1)
	p.want("the target's cards", kept(1, theirs), []bool{false, true, true})
	p.ready(0)
	p.Must(0, `{"type":"tell","text":"This","card":%q}`, mine[2].ID)
	p.play(0, "redraw")
	p.want("one's own cards", kept(0, mine), []bool{true, true, false})
}

func respectfulParty(t *testing.T, excluded ...string) party {
	options := request(3, `{"modes":["respectful"]}`, nil)
	options.Excluded = excluded
	return party{playtest.Start(t, Game{}, options)}
}

func TestRespectfulTakesOutWhatAnyoneObjectsTo(t *testing.T) {
	p := respectfulParty(t, "mime", "sing")
	p.want("on offer", len(domain.Excludable(Game{}, p.Match.Terms, domain.Portuguese)), 3)
	p.want("excluded", p.state().Excluded, []effect{sing, mime})
	for _, id := range p.table().perrenguePile.all {
		p.want(id+" is out", slices.Contains(p.state().Excluded, p.table().deck.effects[id]), false)
	}
	p.want("Perrengue cards", p.state().Stock.Perrengues, 18)
	p.want("on offer in other modes",
		domain.Excludable(Game{}, seat(t, position{}).Match.Terms, domain.English), []int{})
}

func TestNothingKeptOrShownTellsWhoObjectedOrHowMany(t *testing.T) {
	one, many := respectfulParty(t, "mime", "sing"), respectfulParty(t, "sing", "mime", "mime", "sing")
	one.want("the log", []any{one.Log, one.Records, one.Seen(1)}, []any{many.Log, many.Records, many.Seen(1)})
}

func TestEndlessGoesOnUntilTheStoryCardsRunOutAndTheMostLaughsWin(t *testing.T) {
	p := seat(t, position{rules: `"modes":["endless"]`, stories: 13})
	for range 4 {
		p.winRound(0)
		p.gift(0, 1)
	}
	p.wantPoints(0, 0, 0, 0)
	p.winRound(1) // on a rebuilt pile
	p.want("laughs", p.state().Laughs, []int{8, 6, 1})
	p.wantResult("no_stories", 0)
}

func TestInEndlessHeldCardsDoNotBlockTheWin(t *testing.T) {
	p := seat(t, position{rules: `"modes":["endless"]`, hands: []string{"sing"}, stories: 3})
	p.winRound(0)
	p.wantResult("no_stories", 0)
}

func TestInEndlessTiesAndMeowsAwardNothing(t *testing.T) {
	p := seat(t, position{rules: `"modes":["endless"],"tie":"cat"`, hands: []string{"meow"}})
	p.ready(0)
	p.play(0, "meow")
	p.tieRound()
	p.wantPoints(0, 0, 0, 0)
	p.want("laughs", []any{p.state().Laughs, p.state().CatLaughs, p.state().Round}, []any{[]int{1, 1, 1}, 0, 3})
}

func TestInEndlessTheCatGetsLaughsToo(t *testing.T) {
	p := seat(t, position{rules: `"modes":["endless","feline"]`, stories: 4})
	p.toVote()
	p.vote(theCat, theCat, 0)
	p.wantResult("cat")
}

func TestJudgementGivesTheCardToTheDullestStory(t *testing.T) {
	p := seat(t, position{rules: `"modes":["judgement"]`})
	p.toVote()
	p.vote(1, 0, 1)
	p.wantPhase(voting, 0, 1, 2)
	p.Refused("already_voted", 0, `{"type":"vote","seat":2}`)
	p.voteDullest(2, 2, 0)
	p.wantPoints(0, 0, 1, 0)
	p.wantHandSizes(0, 0, 1)
}

func TestInJudgementNobodyGetsACardIfEitherVoteTies(t *testing.T) {
	p := seat(t, position{rules: `"modes":["judgement"]`})
	p.winRound(1)
	p.voteDullest(1, 2, 0)
	p.tieRound()
	p.voteDullest(2, 2, 0)
	p.wantHandSizes(0, 0, 0)
	p.want("round", p.state().Round, 3)
}

func TestTheCatCannotBeTheDullest(t *testing.T) {
	p := seat(t, position{rules: `"modes":["judgement","feline"]`})
	p.toVote()
	p.Refused("not_a_candidate", 0, `{"type":"vote","cat":true,"kind":"dullest"}`)
}

func TestJudgementIsSkippedWhileCalm(t *testing.T) {
	p := seat(t, position{rules: `"modes":["judgement","calm"]`})
	p.winRound(1)
	p.wantPoints(0, 0, 1, 0)
}

func TestConstantTurnsUpACardEachRoundAndGivesNone(t *testing.T) {
	p := seat(t, position{rules: `"modes":["constant"]`, pile: "second_item redraw mirage fake_news meow"})
	for range 2 {
		p.want("the table", []any{
			p.state().InForce[0].Card.ID, len(p.state().InForce), len(p.state().Items),
		}, []any{"second_item", 1, 2})
		p.winRound(p.state().Starter)
	}
	p.wantPoints(0, 2, 2, 0)
	p.wantHandSizes(0, 0, 0)
}

func TestConstantsCardComesBeforeTheItem(t *testing.T) {
	p := seat(t, position{rules: `"modes":["constant"]`, pile: "secret_item"})
	p.wantPhase(telling, 0)
	p.wantHidden(p.table().items[0], 0, 1, 2)
}

func TestCalmHasNoCardsUntilTheRoundAfterTheHostBringsThemBack(t *testing.T) {
	p := seat(t, position{rules: `"modes":["calm"]`})
	p.Refused("forbidden", 1, `{"type":"bring_back"}`)
	p.Must(0, `{"type":"bring_back"}`)
	p.Refused("nothing_to_bring_back", 0, `{"type":"bring_back"}`)
	p.winRound(1)
	p.wantPhase(telling, 1)
	p.winRound(1)
	p.wantPhase(giving, 1)
}

func TestTheNextHostCanBringTheCardsBack(t *testing.T) {
	p := seat(t, position{seats: 4, rules: `"modes":["calm"]`})
	p.resign(0)
	p.Must(1, `{"type":"bring_back"}`)
}

func TestInFelineTheCatsStoryCanWinTheVote(t *testing.T) {
	p := seat(t, position{rules: `"modes":["feline"]`})
	p.tell(0, 1)
	p.want("the Cat's story before the others", p.state().CatStory, nil)
	p.tell(2)
	p.want("the Cat has a story", p.state().CatStory != nil, true)
	p.vote(theCat, theCat, 0)
	p.wantPoints(1, 0, 0, 0)
	p.wantPhase(telling, 1)
}
