package pesten

import (
	"testing"
)

func TestANamedRankHoldsThroughTheNamersNextTurn(t *testing.T) {
	table := makao.drawing("KC").deal(t, "9H", "JH 6D 9D 9C", "6S QH 5H 7D", "5S 7S")
	table.play(0, "JH=6")
	table.wantLegal(1, "6S, draw")
	table.play(1, "6S")
	table.refuse(2, "5S", "card_does_not_match")
	table.play(2, "draw", "pass")
	table.wantLegal(0, "6D, draw")
	table.play(0, "6D")
	table.wantLegal(1, "QH, 7D, draw")
}

func TestAnotherNamingCardReplacesTheDemand(t *testing.T) {
	table := makao.deal(t, "9H", "JH 6D 9D", "JS 5H 7D", "5S TS")
	table.play(0, "JH=6")
	table.play(1, "JS=10")
	table.wantLegal(2, "TS!, draw")
}

func TestOnlyAPlainRankCanBeNamedAndOnlyByANamingCard(t *testing.T) {
	table := makao.deal(t, "9H", "JH 5H 9D", "5S")
	table.wantLegal(0, "JH, JH=5, JH=6, JH=7, JH=8, JH=9, JH=T, 5H, 9D, draw")
	table.refuse(0, "JH=2", "unknown_rank")
	table.refuse(0, "5H=6", "rank_not_allowed")
}

func TestADemandEndsWhenItsNamerLeaves(t *testing.T) {
	table := makao.deal(t, "9H", "JH 6D 9D", "5H 7D 8D", "5S")
	table.play(0, "JH=6", "resign")
	table.wantLegal(1, "5H, draw")
}

func TestADeadlineNamesNoRank(t *testing.T) {
	table := makao.with(`{"voluntary_draw":false}`).deal(t, "9H", "JH 6D 7D", "5H 7C 8C")
	table.Expire(0)
	table.wantLegal(1, "5H")
}
