package pesten

import (
	"testing"
)

func TestACounterThatFitsCancelsAPenaltyAndItsSkipLapses(t *testing.T) {
	table := with(`{"stacking":"none","effects":{"7":{"draw":2},"8":{"skip":true,"counter":"cancel"}}}`).
		deal(t, "5H", "7H 3C 4C", "8H 8S 9C", "4D 5D")
	table.play(0, "7H")
	table.refuse(1, "8S", "penalty_pending")
	table.play(1, "8H")
	table.wantPile("8H", "H", 0)
	table.wantTurn(2)
	table.wantHandSizes(2, 2, 2)
}

func TestAForwardedPenaltyIsStillJudgedByItsDrawCard(t *testing.T) {
	table := with(`{"effects":{"K":{"counter":"forward"}}}`).deal(t, "2H", "KH 3C", "2S KS 9H", "4D 5D")
	table.play(0, "KH")
	table.wantPile("KH", "H", 2)
	table.wantLegal(1, "2S, KS, draw")
	table.play(1, "2S")
	table.wantPile("2S", "S", 4)
}

func TestAForwardingReverseSendsThePenaltyBack(t *testing.T) {
	table := with(`{"effects":{"A":{"counter":"forward","reverse":true}}}`).deal(t, "2H", "AH 3C", "9S 9H", "4D 5D")
	table.play(0, "AH")
	table.wantTurn(2)
	table.wantPile("AH", "H", 2)
}

func TestUnderMatchingADrawCardAnswersWithItsRankOrSuit(t *testing.T) {
	table := makao.deal(t, "9H", "2H 5C 6C", "2S 3H 3S KH QH 5D")
	table.play(0, "2H")
	table.wantLegal(1, "2S, 3H, KH, 3H+3S, draw")
}

func TestADeadlineNeverAnswersAPenalty(t *testing.T) {
	table := with(`{"effects":{"K":{"counter":"cancel"}}}`).deal(t, "2H", "KH 3C", "9S 9H")
	table.Expire(0)
	table.wantHandSizes(4, 2)
}
