package pesten

import (
	"testing"
)

func hitting(who, more string) house {
	return with(`{"effects":{"9":{"draw":1,"hits":"` + who + `"}}` + more + `}`)
}

func TestADrawThatHitsThePreviousPlayerIsDrawnAtOnceAndCostsNoTurn(t *testing.T) {
	table := hitting("previous", "").deal(t, "5H", "4H 3C 4C", "9H 5C 6C", "4D 5D")
	table.play(0, "4H")
	table.play(1, "9H")
	table.wantHandSizes(3, 2, 2)
	table.wantTurn(2)
	table.wantPile("9H", "H", 0)
}

func TestWithTwoPlayersThePreviousOneIsTheOpponent(t *testing.T) {
	table := hitting("previous", "").deal(t, "5H", "9H 3C 4C", "4D")
	table.play(0, "9H")
	table.wantHandSizes(2, 2)
}

func TestTheOthersDrawInPlayingOrder(t *testing.T) {
	table := hitting("others", "").drawing("KS QS").deal(t, "5H", "9H 3C 4C", "4D", "5D")
	table.play(0, "9H")
	table.wantHand(1, "4D KS")
	table.wantHand(2, "5D QS")
}

func TestADrawThatHitsItsOwnPlayerLapsesOnALastCard(t *testing.T) {
	table := hitting("self", `,"final_penalty":true`).deal(t, "5H", "9H 3C 4C", "9D")
	table.play(0, "9H")
	table.play(1, "9D!")
	table.wantHandSizes(3, 0)
}

func TestALastCardHitsOthersOnlyWithTheFinalPenalty(t *testing.T) {
	for rules, size := range map[string]int{"": 1, `,"final_penalty":true`: 2} {
		table := hitting("others", rules).deal(t, "5H", "9H", "4D", "5D")
		table.play(0, "9H!")
		table.wantHandSizes(0, size, size)
	}
}

func TestInMakaoNoKingAnswersAnother(t *testing.T) {
	table := makao.deal(t, "9H", "KH 5C 6C", "KS KC 5D")
	table.play(0, "KH")
	table.wantLegal(1, "draw")
	want(t, "packs at the largest table", start(t, makao.request(8), 1).table().rules.Packs, 1)
}
