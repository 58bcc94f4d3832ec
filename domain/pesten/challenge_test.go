package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
)

var challenging = relative("colours-challenge")

func TestACaughtBlufferDrawsAndTheChallengerMoves(t *testing.T) {
	table := challenging.deal(t, "5R", "W4 2R 3G", "1B 2B", "4Y 5Y")
	table.play(0, "W4/B")
	table.wantLegal(1, "challenge, draw")
	table.play(1, "challenge")
	table.wantEvents("challenged drew")
	table.wantHandSizes(6, 2, 2)
	table.wantLegal(1, "1B!, 2B!, draw")
}

func TestAWrongChallengeCostsTwoMoreAndTheTurn(t *testing.T) {
	table := challenging.deal(t, "5R", "W4 2Y 3G", "1B 2B", "4Y 5Y")
	table.play(0, "W4/B")
	table.play(1, "challenge")
	table.wantEvents("challenged drew")
	table.wantHandSizes(2, 8, 2)
	table.wantTurn(2)
}

func TestOnlyTheChallengerSeesTheHandAndAsItWasAtThePlay(t *testing.T) {
	table := challenging.drawing("9R 8R").deal(t, "5R", "W4 3G", "1B 2B", "4Y 5Y")
	table.play(0, "W4/B") // the missed call draws two red cards
	table.play(1, "challenge")
	table.wantSeen(1, `"bluffed":false,"hand":["3G"]`, true)
	for _, viewer := range []int{2, domain.NoSeat} {
		table.wantSeen(viewer, "3G", false)
		table.wantSeen(viewer, "green 3", false)
	}
}

func TestTheChallengerStillOwesWhatTheBluffWasStackedOn(t *testing.T) {
	table := challenging.with(`{"stacking":"upward"}`).deal(t, "DR", "W4 2R 3G", "1B 2B", "4Y 5Y")
	table.play(0, "W4/B")
	table.play(1, "challenge")
	table.wantPile("W4", "B", 2)
	table.refuse(1, "challenge", "nothing_to_challenge")
}

func TestALeaverCannotBeChallenged(t *testing.T) {
	table := challenging.deal(t, "5R", "W4 2R 3G", "1B 2B", "4Y 5Y")
	table.play(0, "W4/B", "resign")
	table.wantLegal(1, "draw")
}

func TestADeadlineNeitherChallengesNorBluffs(t *testing.T) {
	table := challenging.with(`{"voluntary_draw":false}`).deal(t, "5R", "W4 2R 3G", "W4 1B 2B")
	table.Expire(0)
	table.wantPile("2R", "R", 0)
	table.play(1, "W4/G")
	table.Expire(0)
	table.wantEvents("timed_out drew")
}

func TestTheStrongBotChallengesALargeHandAndBluffsOnlyToStopAWin(t *testing.T) {
	table := challenging.deal(t, "5R", "W4 1G 2G 3G 4G", "1B 2B")
	table.play(0, "W4/G")
	table.wantStrongMove("challenge")
	challenging.deal(t, "5R", "W4 1R 2G", "1B 2B 3B 4B").wantStrongMove("1R")
}

func TestASetThatGivesNoTurnToChallengeInCannotBluff(t *testing.T) {
	const effects = `{"KS":{"draw":4,"wild":true,"last_resort":true},"KD":{"again":true}}`
	table := with(`{"several":"same_rank","challenge":true,"effects":`+effects+`}`).
		deal(t, "5H", "KS KD 3H 4H", "4D 5D")
	table.refuse(0, "KS+KD", "holds_suit")
	table.wantLegal(0, "KS, 3H, 4H, draw")
}
