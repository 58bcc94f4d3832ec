package pesten

import (
	"testing"
)

var playingDrawn = with(`{"keep_drawn":false}`)

func TestADrawnCardThatFitsMustBeLaid(t *testing.T) {
	table := playingDrawn.drawing("4H").deal(t, "9H", "3C 5C", "4D")
	table.play(0, "draw")
	table.refuse(0, "pass", "must_play")
	table.Expire(0)
	table.wantPile("4H", "H", 0)
}

func TestTheServerWaitsAfterADrawnCardThatDoesNotFitToo(t *testing.T) {
	table := playingDrawn.drawing("4S").deal(t, "9H", "3C 5C", "4D")
	table.play(0, "draw")
	table.wantLegal(0, "pass")
}

func TestPenaltyCardsMayBeKept(t *testing.T) {
	table := playingDrawn.drawing("4H 5H").deal(t, "2H", "3C 5C", "4D")
	table.play(0, "draw")
	table.wantTurn(1)
}
