package perrengue

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func TestARoundIsStoriesThenAVoteThenAGift(t *testing.T) {
	p := seat(t, position{})
	p.want("items", len(p.state().Items), 1)
	p.wantPhase(telling, 0)
	p.Refused("not_your_turn", 1, `{"type":"tell","text":"me first"}`)
	p.tell(0, 1, 2)
	p.wantPhase(voting, 0, 1, 2)
	p.vote(1, 0, 1)
	p.wantPoints(0, 0, 1, 0)
	p.wantPhase(giving, 1)
	p.Refused("not_your_turn", 0, `{"type":"gift","seat":2}`)
	p.Refused("invalid_target", 1, `{"type":"gift","seat":1}`)
	p.Refused("invalid_request", 1, `{"type":"gift"}`)
	p.gift(1, 2)
	p.wantHandSizes(0, 0, 1)
	p.wantHidden("twist", 0, 1, domain.NoSeat)
}

func TestTheStartMovesLeftAndTellingFollowsIt(t *testing.T) {
	p := seat(t, position{rules: `"modes":["calm"]`})
	p.winRound(0)
	p.tell(1, 2)
	p.wantPhase(telling, 0)
}

func TestTheHostsStartCommandNamesTheStarter(t *testing.T) {
	options := request(4, `{"starter":1}`, nil)
	options.Bots = 2
	p := party{playtest.Lobby(t, Game{}, options)}
	p.Must(0, `{"type":"start","seat":3}`)
	p.wantPhase(telling, 2) // the seats have closed up
}

func TestALotNamesTheStarterIfTheHostDoesNot(t *testing.T) {
	var starters seatSet
	options := request(3, "", nil)
	for options.Seed = range uint64(20) {
		starters |= setOf(party{playtest.Start(t, Game{}, options)}.state().Starter)
	}
	if starters.count() != 3 {
		t.Fatalf("twenty lots chose only %v", starters.list())
	}
}

func TestTheLastRoundStaysInTheState(t *testing.T) {
	p := seat(t, position{})
	p.winRound(1)
	p.gift(1, 0)
	last := p.state().LastRound
	p.want("outcome", []any{
		last.Round, last.Winner, last.Points, last.CardTo, len(last.Ballots),
	}, []any{1, pickOf(1), 1, 0, 3})
	p.want("a story", last.Stories[2].Parts[0].Text, "🎈🐈")
}

func TestThreePointsWin(t *testing.T) {
	p := seat(t, position{points: tally{0, 2}})
	p.winRound(1)
	p.wantResult("points", 1)
	p.wantHandSizes(0, 0, 0)
}

func TestNobodyWinsWhileHoldingACard(t *testing.T) {
	p := seat(t, position{hands: []string{"sing"}, points: tally{2}})
	p.winRound(0)
	p.wantPhase(giving, 0)
	p.gift(0, 1)
	p.play(0, "sing")
	p.wantPhase(opening, 1)
	p.tieRound()
	p.wantResult("points", 0)
}

func TestTheMostPointsWinAmongThoseWhoQualify(t *testing.T) {
	p := seat(t, position{hands: []string{"", "", "sing"}, points: tally{3, 3, 9}})
	p.winRound(1)
	p.wantResult("points", 1)
}

func TestPlayersShareATieAndBeatTheCatInIt(t *testing.T) {
	p := seat(t, position{rules: `"tie":"cat"`, points: tally{3, 3, theCat: 2}})
	p.tieRound()
	p.wantResult("points", 0, 1)
}

func TestTheCatWinsWithThreePoints(t *testing.T) {
	p := seat(t, position{rules: `"tie":"cat"`})
	for range 3 {
		p.tieRound()
	}
	p.wantResult("cat")
}

func TestWithNoItemsLeftTheMostPointsWinCardsOrNot(t *testing.T) {
	p := seat(t, position{items: 3})
	p.winRound(1)
	p.gift(1, 0)
	p.winRound(0)
	p.gift(0, 1)
	p.winRound(0)
	p.wantResult("no_items", 0)
}

func TestAMatchEndsAfterItsLastAllowedRound(t *testing.T) {
	p := seat(t, position{rules: `"tie":"retell"`, pile: "meow", items: maxRounds + 1})
	for range maxRounds {
		p.tieRound()
	}
	p.wantResult("round_limit", 0, 1, 2)
}

func TestNoCardIsGivenIfAllAreHeld(t *testing.T) {
	p := seat(t, position{hands: []string{"sing"}, pile: "-"})
	p.winRound(1)
	p.wantPhase(opening, 0)
}

func TestAnEmptyPerrenguePileIsRebuiltFromThePlayedCards(t *testing.T) {
	p := seat(t, position{hands: []string{"sing"}, pile: "-"})
	p.play(0, "sing")
	p.winRound(1)
	p.gift(1, 2)
	p.want("the gift", p.seenBy(2).Hand[0].ID, "sing")
}

func TestTheStoryPileIsRebuiltToo(t *testing.T) {
	p := seat(t, position{rules: `"modes":["calm"]`, stories: 3})
	p.winRound(0)
	p.want("stories in stock", p.state().Stock.Stories, 2)
}

func TestWindowsWaitForWhoeverHoldsAnyCard(t *testing.T) {
	p := seat(t, position{hands: []string{"", "mirage", "secret_item"}})
	p.wantPhase(opening, 1, 2)
	p.wantHidden(p.table().items[0], 0, 1, 2)
	p.Refused("not_your_turn", 0, `{"type":"ready"}`)
	p.ready(1, 2)
	p.tell(0, 1, 2)
	p.wantPhase(closing, 1, 2)
}

func TestAPlayedCardReopensTheWindow(t *testing.T) {
	p := seat(t, position{hands: []string{"sing", "twist", "mime"}})
	p.ready(0)
	queued := p.turn(2)
	p.play(1, "twist")
	p.wantPhase(opening, 0, 2)
	p.Refused("stale_turn", 2, `{"type":"ready","turn":%d}`, queued)
}

func TestEveryDeadlineHasADefault(t *testing.T) {
	p := seat(t, position{hands: []string{"", "", "sing"}})
	p.Expire(2)
	p.Expire(0)
	p.want("a story", p.state().Stories[0].Status, "skipped")
	p.tell(1, 2)
	p.Expire(2)
	p.Expire(1)
	p.Must(0, `{"type":"vote","seat":1}`)
	p.Must(2, `{"type":"vote","seat":1}`)
	p.Expire(1)
	p.wantHandSizes(0, 0, 2)
}

func TestLegalListsCommandsInTheOrderOfTheRules(t *testing.T) {
	p := seat(t, position{hands: []string{"twist twist"}, rules: `"order":"together"`})
	p.wantLegal(0, "play_card play_card ready")
	p.ready(0)
	p.Must(1, `{"type":"show_card"}`)
	p.wantLegal(0, "tell play_card play_card tell skip show_card suggest")
	p.tell(0, 1, 2)
	p.play(0, "twist")
	p.wantLegal(0, "play_card ready add")
	p.wantLegal(1, "ready add")
}

func TestTheHintSaysWhatTheViewerCanDo(t *testing.T) {
	p := seat(t, position{hands: []string{"mime", "twist"}})
	p.play(0, "mime")
	p.ready(1)
	p.want("the teller's hint", p.seenBy(0).Hint, hintTell.EN+" "+hintEmoji.EN)
	p.want("a holder's hint", p.seenBy(1).Hint, "Waiting for Player0. You can play a Perrengue card.")
	dutch := p.Match.State(p.ViewerIn(1, domain.Dutch)).(*view)
	p.want("in Dutch", []bool{
		strings.HasPrefix(dutch.Hint, "Wachten op"), dutch.Hand[0].Hint == effectTexts[twist].hint.In(domain.Dutch),
	}, []bool{true, true})
}

func TestALeaverLosesTheirCardsTheirTurnAndTheirChanceToWin(t *testing.T) {
	p := seat(t, position{seats: 4, hands: []string{"sing"}, points: tally{5}})
	p.ready(0)
	p.resign(0)
	p.wantHandSizes(0, 0, 0, 0)
	p.wantPhase(telling, 1)
	p.resign(1)
	p.wantResult("too_few_players", 2, 3)
}

func TestBelowThreePlayersTheMostPointsWin(t *testing.T) {
	p := seat(t, position{points: tally{2, 1}})
	p.resign(0)
	p.wantResult("too_few_players", 1)
}

func TestAGiftThatALeaverOwesGoesToTheNextSeat(t *testing.T) {
	p := seat(t, position{seats: 4})
	p.winRound(3)
	p.resign(3)
	p.wantHandSizes(1, 0, 0, 0)
	p.wantPhase(opening, 0)
}
