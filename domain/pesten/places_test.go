package pesten

import (
	"testing"
)

func forPlaces(more string) house {
	return with(`{"round_end":"last_holder","call":"none","reverse_skips":true,
		"effects":{"7":{"draw":2},"K":{"again":true},"A":{"reverse":true}}` + more + `}`)
}

func (e example) wantPlaces(bySeat ...int) {
	e.Helper()
	want(e, "places", each(e.table().everyone(), e.Match.Place), bySeat)
}

func TestPlayGoesOnForPlacesAndALastCardActsOnThoseWhoRemain(t *testing.T) {
	table := forPlaces("").deal(t, "9H", "7H", "3C", "4H")
	table.play(0, "7H")
	table.refuse(0, "draw", "not_your_turn")
	table.play(1, "draw")
	table.play(2, "4H")
	want(t, "places", table.view(0).LastRound.Places, []int{0, 2, 1})
	table.wantResult("empty_hand", 0)
	table.wantPlaces(1, 3, 2)
	want(t, "why", table.Match.ResultText(table.Viewer(1)),
		"Player0 went out first. Places: Player0, Player2 and Player1.")
}

func TestALastCardNeitherPlaysAgainNorPassesCards(t *testing.T) {
	for _, last := range []string{"KH", "TH"} {
		table := forPlaces("").deal(t, "9H", last, "3C 4C", "4H 5H")
		table.play(0, last)
		table.wantTurn(1)
	}
}

func TestTwoPlayerRulesApplyOnceTwoRemain(t *testing.T) {
	table := forPlaces("").deal(t, "9H", "3H", "AH 4C", "4H 5H")
	table.play(0, "3H")
	table.play(1, "AH")
	table.wantTurn(1)
}

func TestABlockedRoundRanksTheRestByTheirHands(t *testing.T) {
	table := forPlaces(`,"empty_stock":"pass"`).deal(t, "9H", "3H", "4C 5C", "6C", "6S")
	table.cutStock(0)
	table.play(0, "3H")
	for _, seat := range []int{1, 2, 3} {
		table.play(seat, "pass")
	}
	table.wantResult("blocked", 0)
	table.wantPlaces(1, 4, 2, 2)
}

func TestTheRoundEndsWhenAllButOneHolderHaveLeft(t *testing.T) {
	table := forPlaces("").deal(t, "9H", "3H", "4C", "6C")
	table.play(0, "3H")
	table.play(1, "resign")
	table.wantResult("empty_hand", 0)
}

func TestEveryFinisherGetsTheirGoingOutAndTheFirstSetsTheMultiplier(t *testing.T) {
	table := forPlaces(`,"scoring":{"to":"holders","going_out":{"3":-1,"4":-2},"multipliers":{"3":2,"4":5}}`).
		deal(t, "9H", "3H", "4H", "6C")
	table.play(0, "3H")
	table.play(1, "4H")
	table.wantScores(-1, -2, 12)
	want(t, "who plays the next round", table.table().playing(), []int{0, 1, 2})
}
