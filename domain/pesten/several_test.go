package pesten

import (
	"testing"
)

var together = with(`{"several":"same_rank","effects":{"7":{"draw":2},"A":{"reverse":true}}}`)

func TestTheDrawsOfCardsLaidTogetherAddUpAndOnlyTheFirstMustFit(t *testing.T) {
	table := together.deal(t, "9H", "7H 7S 3C 4C", "4D 5D")
	table.wantLegal(0, "7H, 7H+7S, draw")
	table.refuse(0, "7S+7H", "card_does_not_match")
	table.refuse(0, "7H+3C", "not_a_set")
	table.refuse(0, "7H+7H", "card_not_held")
	table.play(0, "7H+7S")
	table.wantPile("7S", "S", 4)
	table.wantTold(1, "Player0 played the 7 of hearts and the 7 of spades. Player1 faces a penalty of 4 cards.")
}

func TestWithoutTheRuleCardsAreLaidOneAtATime(t *testing.T) {
	deal(t, "9H", "3H 3S 4C", "4D").refuse(0, "3H+3S", "one_card_only")
}

func TestTwoReversesCancelOut(t *testing.T) {
	table := together.deal(t, "9H", "AH AS 3C 4C", "4D", "5D")
	table.play(0, "AH+AS")
	table.wantTurn(1)
}

func TestSkipsAddUpAndNeverHitTheirOwnPlayer(t *testing.T) {
	for move, next := range map[string]int{"8H": 2, "8H+8S": 0, "8H+8S+8C": 0} {
		table := together.deal(t, "9H", "8H 8S 8C 3C 4C", "4D", "5D")
		table.play(0, move)
		table.wantTurn(next)
	}
}

func TestSkipsThatArePassedOnCountOnce(t *testing.T) {
	table := prsi.with(`{"several":"same_rank"}`).deal(t, "9H", "AH AS 9C", "KD")
	table.play(0, "AH+AS")
	want(t, "skips", table.view(1).Skips, 1)
}

func TestTheLastCardOfASetNamesTheSuit(t *testing.T) {
	table := together.deal(t, "9H", "JH JS 3C 4C", "4D")
	table.play(0, "JH+JS")
	table.wantPile("JS", "S", 0)
}

func TestACardThatShedsItsSuitStaysOnTopAndTheOthersDoNothing(t *testing.T) {
	table := with(`{"effects":{"K":{"shed_suit":true}}}`).deal(t, "9H", "KH 2H 8H KS 4C", "4D", "5D")
	table.refuse(0, "KH+KS", "not_a_set")
	table.play(0, "KH+2H+8H")
	table.wantPile("KH", "H", 0)
	table.wantTurn(1)
}

func TestASetThatLeavesOneCardCountsAsTheSecondLast(t *testing.T) {
	table := makao.deal(t, "9H", "5H 5S 6C", "4D 6D")
	table.wantLegal(0, "5H, 5H+5S!, draw")
	table.play(0, "5H+5S")
	table.wantHandSize(0, 1+5)
}

func TestGoingOutWithSeveralNeedsTheCallOrLaysNothing(t *testing.T) {
	table := together.deal(t, "9H", "5H 5S", "3H 3D")
	table.play(0, "5H+5S")
	table.wantPile("9H", "H", 0)
	table.wantHandSize(0, 4)
	table.wantLegal(1, "3H, 3H+3D!, draw")
	table.play(1, "3H+3D!")
	table.wantResult("empty_hand", 1)
}

func TestLegalKeepsACardBackRatherThanFinishOnABarredOne(t *testing.T) {
	table := with(`{"several":"same_rank","finish_on_special":false}`).deal(t, "9H", "8H 8S 8C", "4D")
	table.wantLegal(0, "8H, 8H+8S, draw")
	table.refuse(0, "8H+8S+8C!", "cannot_finish_on_special")
}

func TestLegalStaysSmallWithTheLargestHand(t *testing.T) {
	rules := `{"packs":8,"hand_size":100,"lead":"free","effects":{"9":{"name_suit":true,"move_hands":"swap"}}}`
	table := start(t, makao.with(rules).request(4), 1)
	legal := table.Match.Legal(table.Match.WaitingFor()[0])
	t.Logf("%d entries, %d bytes", len(legal), len(table.JSON(legal)))
	if len(legal) > 160 || len(table.JSON(legal)) > 10_000 {
		t.Error("legal is too large")
	}
}

func TestTheStrongBotLaysASetAndNamesTheSuitThatItKeeps(t *testing.T) {
	together.deal(t, "9H", "5H 5S 5C KD QD", "4D 6D").wantStrongMove("5H+5S+5C")
	together.deal(t, "9H", "JH JS 4D", "5D 6D 9D").wantStrongMove("JH+JS/D!")
}
