package pesten

import "testing"

func TestALeaversCardsGoUnderTheStock(t *testing.T) {
	table := drawing("KS").deal(t, "5H", "3C 3D", "4C 4D", "9D 9S")
	table.cutStock(1)
	table.play(1, "resign")
	table.wantSeen(0, "4C", false)
	want(t, "out", table.view(0).Out, []bool{false, true, false})
	table.play(0, "draw", "pass")
	table.play(2, "draw")
	table.wantHand(0, "3C 3D KS")
	table.wantHand(2, "9D 9S 4C")
}

func TestAPenaltyThatALeaverOwedLapses(t *testing.T) {
	table := deal(t, "2H", "3C 3D", "4C 4D", "9D 9S")
	table.play(0, "resign")
	table.wantPile("2H", "H", 0)
	table.wantTurn(1)
}

func TestAPenaltyThatALeaverCausedStands(t *testing.T) {
	table := deal(t, "5H", "2H 3D", "4C 4D", "9D 9S")
	table.play(0, "2H", "resign")
	table.wantPile("2H", "H", 2)
	table.wantTurn(1)
}

func TestTheGiftsOfATenCloseUpRoundALeaver(t *testing.T) {
	table := deal(t, "5H", "TH 3C 3D", "4C 4D", "9D 9S")
	table.play(0, "TH", "give 3C")
	table.play(2, "give 9S")
	table.play(1, "resign")
	table.wantHand(0, "3D 9S")
	table.wantHand(2, "9D 3C")
	table.wantTurn(2)
}

func TestALeaversPickIsNeverDelivered(t *testing.T) {
	table := deal(t, "TH", "3C 3D", "4C 4D", "9D 9S")
	table.play(1, "give 4C", "resign")
	table.play(0, "give 3C")
	table.play(2, "give 9S")
	table.wantHand(2, "9D 3C")
}

func TestTheLastOneLeftWins(t *testing.T) {
	table := deal(t, "5H", "3C 3D", "4C 4D")
	table.play(0, "resign")
	table.wantResult("last_player", 1)
}

func TestADepartureWhilePlayRunsBackwardsHandsTheTurnOnBackwards(t *testing.T) {
	table := relative("traditional").deal(t, "5H", "AH 3D", "4C 4D", "9D 9S", "6C 6D")
	table.play(0, "AH")
	table.play(3, "resign")
	table.wantTurn(2)
}

func TestADeadlineDrawsAndPassesEvenWithACardThatFits(t *testing.T) {
	table := drawing("KH").deal(t, "5H", "3H 3D", "4C 4D")
	table.Expire(0)
	table.wantHand(0, "3H 3D KH")
	table.wantTurn(1)
}

func TestADeadlineAfterADrawOnlyPasses(t *testing.T) {
	table := deal(t, "5H", "3H 3D", "4C 4D")
	table.play(0, "draw")
	table.Expire(0)
	table.wantHandSize(0, 3)
	table.wantTurn(1)
}

func TestADeadlinePaysAPenalty(t *testing.T) {
	table := deal(t, "2H", "2C 3D", "4C 4D")
	table.Expire(0)
	table.wantHandSize(0, 4)
	table.wantTurn(1)
}

func TestADeadlineCompletesTheTurnThatFollowsAPaidPenalty(t *testing.T) {
	table := with(`{"after_penalty":"play_on"}`).deal(t, "2H", "2C 3D", "4C 4D")
	table.Expire(0)
	table.wantHandSize(0, 5)
	table.wantTurn(1)
}

func TestWhereDrawingIsNotAllowedADeadlinePlaysTheFirstCardsThatFit(t *testing.T) {
	table := deal(t, "5H", "7H KS 7C 9C 3C", "4C 4D")
	table.play(0, "7H")
	table.Expire(0)
	table.wantHand(0, "KS 3C")
	table.wantTurn(1)
}

func TestADeadlineMakesADueCallRatherThanPayForIt(t *testing.T) {
	table := deal(t, "5H", "7H 3H", "4C 4D")
	table.play(0, "7H")
	table.Expire(0)
	table.wantResult("empty_hand", 0)

	table = with(`{"call":"with_second_last","voluntary_draw":false}`).deal(t, "5H", "3H 9C", "4C 4D")
	table.Expire(0)
	table.wantHand(0, "9C")
}

func TestADeadlineInATenGivesTheFirstCardInHand(t *testing.T) {
	table := deal(t, "TH", "KS 3D", "4C 4D")
	table.Expire(0)
	table.Expire(1)
	table.wantHand(1, "4D KS")
	table.wantTurn(0)
}

func TestWithNoDrawLimitADeadlineDrawsUntilItCanPlay(t *testing.T) {
	table := with(`{"draw_limit":0}`).drawing("KS QS 9H").deal(t, "5H", "3C 3D", "4C 4D")
	table.Expire(0)
	table.wantHand(0, "3C 3D KS QS")
	table.wantPile("9H", "H", 0)
}

func TestATimeoutOnAWildJustAfterAReshuffleNamesTheSuitInForce(t *testing.T) {
	table := relative("colours").with(`{"voluntary_draw":false}`).deal(t, "5R", "WW 1B 2B", "3B 4B", "WW 6B 7B")
	table.cutStock(0)
	table.play(0, "WW/G")
	table.play(1, "draw", "pass")
	table.Expire(2)
	table.wantPile("WW", "G", 0)
	table.wantHand(2, "6B 7B")
}

func TestATimeoutWithNoSuitInForceNamesTheDecksFirst(t *testing.T) {
	table := relative("colours").with(`{"voluntary_draw":false}`).deal(t, "WW", "WW 1B 2B", "3B 4B")
	table.Expire(0)
	table.wantPile("WW", "R", 0)
}

func TestADeadlineThatWinsARoundLeavesTheNextOneAlone(t *testing.T) {
	everyCardAgain := `{"9":{"again":true},"T":{"again":true},"J":{"again":true},"Q":{"again":true},
		"K":{"again":true},"A":{"again":true},"8":{"again":true}}`
	table := with(`{"deck":"32","jokers":0,"voluntary_draw":false,"scoring":{"to":"winner"},"effects":`+everyCardAgain+
		`}`).
		drawing("7D").deal(t, "9H", "KH", "7C 8C")
	table.play(1, "draw", "pass")
	table.Expire(0)
	want(t, "round", table.view(0).Round, 2)
	table.wantTurn(0)
	table.wantHandSize(0, 7)
}
