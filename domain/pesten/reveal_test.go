package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
)

func TestARevealShowsEveryoneTheNextHandBeforeAnyDraw(t *testing.T) {
	table := with(`{"effects":{"T":{"reveal":"next","draw":1,"hits":"others"}}}`).drawing("KS").
		deal(t, "4H", "TH 3C 4C", "9S 9D", "5D")
	table.play(0, "TH")
	table.wantEvents("played revealed drew drew")
	table.wantSeen(domain.NoSeat, `"hands":[{"seat":1,"cards":["9S","9D"]}]`, true)
	table.wantSeen(domain.NoSeat, "KS", false)
	table.wantSeen(domain.NoSeat, "5D", false)
	table.wantTurn(1)
}

func TestAllOtherHandsAreShownInOneEventButNotByAStartingCard(t *testing.T) {
	table := with(`{"effects":{"T":{"reveal":"others"}}}`).deal(t, "TS", "TH 3C 4C", "9S", "5D")
	table.wantSeen(0, "9S", false)
	table.play(0, "TH")
	table.wantTold(0,
		"Player0 played the 10 of hearts. Player1 shows the 9 of spades. Player2 shows the 5 of diamonds.")
}
