package pesten

import (
	"testing"
)

var lower = with(`{"effects":{"5":{"follow":"lower"},"Q":{"follow":"higher"},"6":{"follow":"lower","draw":1}},
	"after_penalty":"play_on"}`)

func TestAfterALowerCardSuitsAreIgnoredAndWildsStillFit(t *testing.T) {
	table := lower.deal(t, "5H", "3S 9H AH 5C JD", "4D")
	table.wantLegal(0, "3S, 5C, JD/C, JD/D, JD/H, JD/S, draw")
	table.refuse(0, "9H", "card_does_not_match")
}

func TestAcesAreHigh(t *testing.T) {
	lower.deal(t, "QH", "AS 9H KC", "4D").wantLegal(0, "AS, KC, draw")
}

func TestTheLimitLapsesAfterOneTurn(t *testing.T) {
	table := lower.deal(t, "5H", "9C", "9H 3S")
	table.play(0, "draw", "pass")
	table.wantLegal(1, "9H, draw")
}

func TestAPenaltyComesBeforeTheLimit(t *testing.T) {
	table := lower.drawing("KS").deal(t, "6H", "3S 9H", "4D")
	table.wantLegal(0, "draw")
	table.play(0, "draw")
	table.wantLegal(0, "3S, draw")
}

func TestInMakaoAQueenGoesOnAnythingAndAnythingOnAQueen(t *testing.T) {
	table := makao.deal(t, "9H", "QS 5C 6C", "5D 6H 7D")
	table.play(0, "QS")
	table.wantLegal(1, "5D, 6H, 7D, draw")
}

func TestACardThatMustMatchNamesASuitWithoutBeingWild(t *testing.T) {
	table := makao.deal(t, "9H", "AS AH 6C 7C", "5D")
	table.refuse(0, "AS/C", "card_does_not_match")
	table.play(0, "AH/C")
	table.wantPile("AH", "C", 0)
}
