package pesten

import (
	"testing"
)

var (
	prsi  = relative("prsi")
	makao = relative("makao")
)

func TestASkipIsPassedOnInAnySuitUntilSomeonePasses(t *testing.T) {
	table := prsi.deal(t, "9H", "AH 9C TC", "AS KC KD", "AD 8C 8S")
	table.play(0, "AH")
	table.wantTold(0, "Player0 played the ace of hearts. Player1 must answer, or miss 1 turn.")
	table.play(1, "AS")
	table.wantLegal(2, "AD, pass")
	table.refuse(2, "8S", "skip_pending")
	table.refuse(2, "draw", "skip_pending")
	table.play(2, "pass")
	table.wantTurn(0)
	table.wantHandSize(2, 3)
}

func TestASkipsTargetIsAskedEvenWithoutAnAnswerAndADeadlinePasses(t *testing.T) {
	for _, hand := range []string{"AS KC", "QS KC"} {
		table := prsi.deal(t, "AH", hand, "9C TC")
		table.wantTurn(0)
		table.Expire(0)
		table.wantEvents("timed_out passed")
	}
}

func TestAddedSkipsCostATurnEachAndTurnsAndPenaltiesGoPastTheSeat(t *testing.T) {
	table := makao.deal(t, "9H", "4H 5S 2S 9C TC", "4S 4D 6S 7S 8C 9D", "5D 6D 7D")
	table.play(0, "4H")
	table.play(1, "4D+4S")
	table.play(2, "pass")
	want(t, "turns to miss", table.view(0).SitsOut, []int{0, 0, 2})
	table.play(0, "5S")
	table.play(1, "6S")
	table.wantTurn(0)
	table.play(0, "2S")
	table.play(1, "draw")
	table.wantTurn(0)
	table.play(0, "draw", "pass")
	table.play(1, "7S")
	table.wantTurn(2)
}

func TestAPenaltyGoesToTheSeatAfterOneThatSitsOut(t *testing.T) {
	table := makao.deal(t, "9H", "4H 4S 2S 9C TC", "5D 6D", "5S 6S 7S")
	table.play(0, "4H+4S")
	table.play(1, "pass")
	table.play(2, "5S")
	table.play(0, "2S")
	table.wantTurn(2)
	table.wantPile("2S", "S", 2)
}

func TestAPenaltyThatComesBackPastEveryoneLapses(t *testing.T) {
	table := makao.deal(t, "9H", "4H 4S 2S 9C TC", "5D 6D")
	table.play(0, "4H+4S")
	table.play(1, "pass")
	table.play(0, "2S")
	table.wantTurn(0)
	table.wantPile("2S", "S", 0)
}

func TestAReverseThatSkipsCannotBeAnswered(t *testing.T) {
	relative("colours").with(`{"skip_stacking":"pass_on"}`).deal(t, "RR", "RB 1B", "2B").wantTurn(1)
}

func TestASkipLapsesWhenItsTargetLeaves(t *testing.T) {
	table := prsi.deal(t, "AH", "9C TC", "9H KC", "8C 8S")
	table.play(0, "resign")
	table.wantLegal(1, "9H, draw")
}
