package pesten

import (
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
)

func TestDeckPacksJokersAndHandSizeMakeUpTheDeal(t *testing.T) {
	for rules, sizes := range map[string][2]int{
		`{"deck":"52","jokers":0}`:              {7, 52},
		`{"deck":"36"}`:                         {7, 38},
		`{"deck":"32","jokers":0}`:              {7, 32},
		`{"deck":"colours"}`:                    {7, 108},
		`{"packs":8,"jokers":8,"hand_size":50}`: {50, 480},
		`{"hand_size":1}`:                       {1, 54},
	} {
		v := start(t, with(rules).request(2), 1).view(0)
		want(t, rules, [2]int{len(v.Hand), v.Stock + v.Discards + v.HandSizes[0] + v.HandSizes[1]}, sizes)
	}
}

func TestAnEffectReplacesThePresetsAndAnEmptyOneMakesTheCardPlain(t *testing.T) {
	table := with(`{"effects":{"2":{},"8":{"draw":3}}}`).deal(t, "2H", "8H 3C", "4C 4D", "9D 9S")
	table.play(0, "8H")
	table.wantPile("8H", "H", 3)
	table.wantTurn(1)
}

func TestACardsOwnEffectComesBeforeItsRanks(t *testing.T) {
	table := with(`{"effects":{"2s":{"skip":true}}}`).deal(t, "5S", "2S 2H 3C", "4C 4D")
	table.play(0, "2S", "2H")
	table.wantPile("2H", "H", 2)
}

func TestAWildThatNamesNoSuitKeepsItsOwn(t *testing.T) {
	table := with(`{"effects":{"K":{"wild":true}}}`).deal(t, "5H", "KS 3C", "4C 4D")
	table.wantLegal(0, "KS, draw")
	table.play(0, "KS")
	table.wantPile("KS", "S", 0)
}

func TestACardThatNamesASuitIsWild(t *testing.T) {
	with(`{"effects":{"K":{"name_suit":true}}}`).deal(t, "5H", "KS 3C", "4C 4D").wantLegal(0,
		"KS/C, KS/D, KS/H, KS/S, draw")
}

func TestAWildWithNoSuitOfItsOwnMustNameOne(t *testing.T) {
	table := relative("colours").deal(t, "5R", "WW 1B 2B", "3B 4B")
	table.refuse(0, "WW", "suit_required")
	table.refuse(0, "WW/H", "unknown_suit")
}

func TestAnyCardFollowsAWildThatStartsThePile(t *testing.T) {
	table := relative("colours").with(`{"wild_on_wild":false}`).deal(t, "WW", "1B DG W4", "3B 4B")
	table.wantLegal(0, "1B, DG, W4/R, W4/Y, W4/G, W4/B, draw")
}

func TestAPlainJokerStillGoesOnAnything(t *testing.T) {
	table := with(`{"effects":{"JK":{}}}`).deal(t, "5H", "JK 3C", "2C 4D")
	table.play(0, "JK")
	table.wantLegal(1, "2C, 4D, draw")
}

func TestReverseTurnsThePlayRoundButGiftsStillGoLeft(t *testing.T) {
	table := with(`{"effects":{"A":{"reverse":true}}}`).deal(t, "5H", "AH 3C", "4C", "TH 9S")
	table.play(0, "AH")
	want(t, "direction", table.view(0).Direction, -1)
	table.play(2, "TH")
	table.wantHand(1, "3C")
	table.wantTurn(1)
}

func TestBetweenTwoPlayersAReverseSkipsOnlyByHouseRule(t *testing.T) {
	for skips, next := range map[string]int{"false": 1, "true": 0} {
		table := with(`{"effects":{"A":{"reverse":true}},"reverse_skips":`+skips+`}`).deal(t, "5H", "AH 3C", "4C 4D")
		table.play(0, "AH")
		table.wantTurn(next)
	}
}

const aceCovers = `"effects":{"A":{"cover":true}}`

func TestACardMustBeCoveredByDrawingUntilOneFits(t *testing.T) {
	table := with(`{"after_draw":"end_turn",`+aceCovers+`}`).drawing("KS QS 9H").deal(t, "5H", "AH 3C", "4C 4D")
	table.play(0, "AH", "draw", "draw")
	table.wantLegal(0, "draw")
	table.play(0, "draw")
	table.wantLegal(0, "9H")
}

func TestCoverWithNothingToDrawPasses(t *testing.T) {
	table := with(`{"empty_stock":"pass",`+aceCovers+`}`).drawing("KS").deal(t, "5H", "AH 3C", "4C 4D")
	table.cutStock(1)
	table.play(0, "AH", "draw")
	table.wantLegal(0, "pass")
}

func TestTheLastDrawableCardMustCoverIfItFits(t *testing.T) {
	table := with(`{"empty_stock":"pass",`+aceCovers+`}`).drawing("KH").deal(t, "5H", "AH 3C", "4C 4D")
	table.cutStock(1)
	table.play(0, "AH", "draw")
	table.wantLegal(0, "KH")
}

func TestADrawCardThatKeepsTheTurnIsPaidAtOnce(t *testing.T) {
	table := with(`{"effects":{"K":{"draw":3,"again":true}}}`).deal(t, "5H", "KH 3H 3C", "KC 4D")
	table.play(0, "KH")
	table.wantHandSize(1, 5)
	table.wantLegal(0, "3H")
}

func TestADrawCardThatSkipsCostsTheTurnEvenWherePayersPlayOn(t *testing.T) {
	table := with(`{"after_penalty":"play_on","effects":{"K":{"draw":1,"skip":true}}}`).deal(t, "KH", "3H 3C", "4C 4D")
	table.play(0, "draw")
	table.wantTurn(1)
}

func TestStackingSaysWhichDrawCardsAnswer(t *testing.T) {
	for stacking, legal := range map[string][2]string{
		"same":   {"2C, draw", "JK, draw"},
		"none":   {"draw", "draw"},
		"upward": {"2C, JK, draw", "JK, draw"},
		"any":    {"2C, JK, draw", "2C, JK, draw"},
	} {
		rules := with(`{"stacking":"` + stacking + `"}`)
		rules.deal(t, "2H", "2C JK 3H", "4C").wantLegal(0, legal[0])
		rules.deal(t, "JK", "2C JK 3H", "4C").wantLegal(0, legal[1])
	}
}

func TestAJokerOnATwoAddsFive(t *testing.T) {
	table := with(`{"stacking":"upward"}`).deal(t, "2H", "JK 3H", "4C 4D")
	table.play(0, "JK")
	table.wantPile("JK", "-", 7)
}

func TestOnlyAnyLetsALighterDrawCardOnAPaidJoker(t *testing.T) {
	for stacking, legal := range map[string]string{"none": "4D, draw", "upward": "4D, draw", "any": "2C, 4D, draw"} {
		table := with(`{"stacking":"`+stacking+`"}`).deal(t, "JK", "3H 3C", "2C 4D")
		table.play(0, "draw")
		table.wantLegal(1, legal)
	}
}

func TestThePayerMayPlayOn(t *testing.T) {
	table := with(`{"after_penalty":"play_on"}`).drawing("KH QS").deal(t, "2H", "3H 3C", "4C 4D")
	table.play(0, "draw")
	table.wantLegal(0, "3H, KH, draw")
}

func TestAPayerWhoPlaysOnKeepsTheTurnWhenThePenaltyIsForgiven(t *testing.T) {
	table := with(`{"after_penalty":"play_on"}`).deal(t, "2H", "3H 3C", "4C 4D")
	table.cutStock(0)
	table.play(0, "pass")
	table.wantLegal(0, "3H, pass")
}

func TestPassingWaitsForTheDrawLimit(t *testing.T) {
	table := with(`{"draw_limit":3}`).drawing("KH QS 9H").deal(t, "5H", "3C 3D", "4C 4D")
	table.play(0, "draw")
	table.wantLegal(0, "KH, draw")
	table.play(0, "draw", "draw")
	table.wantLegal(0, "9H, pass")
}

func TestUnlimitedDrawingPassesOnlyWithNothingToDraw(t *testing.T) {
	table := with(`{"draw_limit":0}`).drawing("KS QS 9S").deal(t, "5H", "3C 3D", "4C 4D")
	table.cutStock(3)
	table.play(0, "draw", "draw")
	table.wantLegal(0, "draw")
	table.play(0, "draw")
	table.wantLegal(0, "pass")
}

func TestWithoutVoluntaryDrawACardThatFitsMustBePlayed(t *testing.T) {
	with(`{"voluntary_draw":false}`).deal(t, "5H", "3H 3D", "4C 4D").wantLegal(0, "3H")
}

func TestAfterADrawAnyCardMayBeAllowed(t *testing.T) {
	table := with(`{"after_draw":"any_card"}`).drawing("KH").deal(t, "5H", "3H 3D", "4C 4D")
	table.play(0, "draw")
	table.wantLegal(0, "3H, KH, pass")
}

func TestADrawMayEndTheTurn(t *testing.T) {
	table := with(`{"after_draw":"end_turn"}`).drawing("KH").deal(t, "5H", "3H 3D", "4C 4D")
	table.play(0, "draw")
	table.wantTurn(1)
}

func TestAStartingCardMayBeIgnored(t *testing.T) {
	with(`{"start_card":"ignore"}`).deal(t, "2H", "3H 3D", "4C 4D").wantLegal(0, "3H, draw")
}

func TestASpecialStartingCardMayGoUnderTheStock(t *testing.T) {
	table := with(`{"start_card":"redraw"}`).drawing("JK 5S").deal(t, "2H", "3H 3D", "4C 4D")
	table.wantPile("5S", "S", 0)
	stock := codesOf(table.table().stock)
	want(t, "bottom of the stock", stock[len(stock)-2:], []string{"2H", "JK"})
}

func TestWhenEveryCardWouldBeRedrawnTheFirstStartsWithoutEffect(t *testing.T) {
	rules := `{"start_card":"redraw",
		"effects":{"9":{"skip":true},"T":{"skip":true},"Q":{"skip":true},"K":{"skip":true},"A":{"skip":true}}}`
	table := relative("mau-mau").with(rules).deal(t, "7H", "9H 9D", "KC KD")
	table.wantPile("7H", "H", 0)
	table.wantTurn(0)
}

func TestWildOnWildCanBeAllowedOrBarred(t *testing.T) {
	deal(t, "JH", "JK 3C", "4C 4D").wantLegal(0, "JK, draw")
	with(`{"wild_on_wild":false}`).deal(t, "JH", "JK 3C", "4C 4D").refuse(0, "JK", "wild_on_wild")
}

func TestAJokerAnswersAJokerEvenWhereWildOnWildIsBarred(t *testing.T) {
	with(`{"wild_on_wild":false}`).deal(t, "JK", "JK 3C", "4C 4D").wantLegal(0, "JK, draw")
}

func TestALastCardBarredFromFinishingLeavesTheDrawOpenEvenWithNoVoluntaryDraw(t *testing.T) {
	table := with(`{"finish_on_special":false,"voluntary_draw":false}`).deal(t, "5H", "8H", "4C 4D")
	table.wantLegal(0, "call, draw")
	table.refuse(0, "8H!", "cannot_finish_on_special")
}

func TestAFinalPenaltyMayStillBeDrawn(t *testing.T) {
	table := with(`{"final_penalty":true}`).deal(t, "2H", "2C", "4C 4D")
	table.play(0, "2C!")
	table.wantHandSize(1, 2+4)
	table.wantResult("empty_hand", 0)
}

func TestAnEmptyStockMayStayEmpty(t *testing.T) {
	table := with(`{"empty_stock":"pass"}`).deal(t, "5H", "3H 3C", "4C 4D")
	table.cutStock(0)
	table.play(0, "3H")
	table.wantLegal(1, "pass")
}

func TestAScriptedDealIsDrawnFromItsFrontWithTheOtherCardsBeneath(t *testing.T) {
	table := drawing("KC 3D").deal(t, "5H", "7H 2S", "9D")
	want(t, "dealer and stock", []int{table.view(0).Dealer, table.view(0).Stock}, []int{1, 50})
	table.wantSeen(0, "KC", false)
	table.wantSeen(0, "9D", false)
	want(t, "front", codesOf(table.table().stock[:2]), []string{"KC", "3D"})
	want(t, "named cards beneath", slices.Contains(codesOf(table.table().stock[2:]), "KC"), false)
	want(t, "fewest seats", table.Match.Terms.MinSeats, 2)
	want(t, "hands for all", table.JSON(table.view(domain.AllSeats).Hands), `[["7H","2S"],["9D"]]`)
}
