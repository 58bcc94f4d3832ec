package pesten

import (
	"testing"
)

func TestACardThatNeverFinishesDoesNotFitAsTheLast(t *testing.T) {
	table := with(`{"effects":{"A":{"never_finishes":true}}}`).deal(t, "9H", "AH", "8H")
	table.refuse(0, "AH!", "cannot_finish_on_special")
	table.play(0, "draw", "pass")
	table.play(1, "8H!")
	table.wantResult("empty_hand", 1)
}

var paidFinish = with(`{"finish_on_special":false,"finish_penalty":5,"empty_stock":"pass"}`)

func TestABarredLastCardCostsThePenaltyAndThenActs(t *testing.T) {
	table := paidFinish.deal(t, "9H", "2H", "4C")
	table.play(0, "2H!")
	table.wantHandSize(0, 5)
	table.wantPile("2H", "H", 2)
	table.wantTurn(1)
}

func TestAMissedCallIsJudgedBeforeABarredLastCard(t *testing.T) {
	table := paidFinish.deal(t, "9H", "2H", "4C")
	table.play(0, "2H")
	table.wantHandSize(0, 3)
	table.wantPile("9H", "H", 0)
}

func TestAPlayerWhoCanDrawNothingGoesOutOnABarredCard(t *testing.T) {
	table := paidFinish.deal(t, "9H", "2H", "4C")
	table.cutStock(0)
	table.play(0, "2H!")
	table.wantResult("empty_hand", 0)
}

func TestCardsDrawnForABarredTenCanBeGiven(t *testing.T) {
	table := paidFinish.drawing("KS").deal(t, "9H", "TH", "4C")
	table.play(0, "TH!", "give KS")
	table.wantHand(1, "KS")
}

func TestTheStrongBotDrawsRatherThanPayToFinish(t *testing.T) {
	paidFinish.deal(t, "9H", "2H", "4C").wantStrongMove("draw")
}
