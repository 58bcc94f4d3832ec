package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
)

var party = relative("colours-party")

func TestASwapNeedsNoCallAndOnlyItsTwoSeatsSeeTheCards(t *testing.T) {
	table := party.deal(t, "3R", "7R 2G", "1B 2B", "4Y 5Y 6Y")
	table.wantLegal(0, "7R>1, 7R>2, draw")
	queued := table.turnOf(2)
	table.play(0, "7R>2")
	table.wantEvents("played hands_moved")
	table.wantHand(0, "4Y 5Y 6Y")
	table.wantHand(2, "2G")
	want(t, "calls", table.view(1).Called, []bool{false, false, true})
	want(t, "the turn has changed", table.turnOf(2) > queued, true)
	for _, viewer := range []int{1, domain.NoSeat} {
		table.wantSeen(viewer, "2G", false)
		table.wantSeen(viewer, "4Y", false)
	}
}

func TestASwapIsWithTheNextPlayerUnlessItNamesAnotherWhoHoldsCards(t *testing.T) {
	table := party.deal(t, "3R", "7R 1R 2G", "1B 2B", "4Y")
	table.refuse(0, "7R>0", "unknown_seat")
	table.refuse(0, "7R>3", "unknown_seat")
	table.refuse(0, "1R>1", "seat_not_allowed")
	table.play(0, "7R")
	table.wantHand(0, "1B 2B")
}

func TestHandsRotateInTheDirectionOfPlayAndBeforeAnyDraw(t *testing.T) {
	table := party.with(`{"effects":{"0":{"move_hands":"rotate","reverse":true,"draw":1,"hits":"self"}}}`).
		drawing("9G").deal(t, "3R", "0R 1R 2G", "1B 2B", "4Y")
	table.play(0, "0R")
	table.wantHand(0, "1B 2B 9G")
	table.wantHand(2, "1R 2G")
}

func TestStartingCardsAndLastCardsMoveNoHands(t *testing.T) {
	table := party.deal(t, "0R", "7R", "1B 2B")
	table.play(0, "7R")
	table.wantScores(3, 0)
}

func TestTheStrongBotSwapsWithTheSmallestHand(t *testing.T) {
	party.deal(t, "3R", "7R 1R 2G 3G 4B", "1B 2B 3B", "4Y").wantStrongMove("7R>2")
}
