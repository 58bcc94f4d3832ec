package pesten

import (
	"testing"
)

func TestTheStartingCardCountsTowardsTheDealersHand(t *testing.T) {
	table := start(t, relative("101").with(`{"start_card":"ignore"}`).request(3), 1)
	sizes := []int{4, 4, 4}
	sizes[table.view(0).Dealer] = 3
	table.wantHandSizes(sizes...)
}

func TestTheWinnerDealsAndOpensWithAnyCard(t *testing.T) {
	table := relative("pharaoh").with(`{"lead":"free","next_dealer":"winner"}`).deal(t, "8H", "TH 6C", "TS", "7D")
	table.play(0, "TH")
	table.play(1, "TS")
	table.wantPile("", "-", 0)
	table.refuse(1, "draw", "must_play")
	table.refuse(1, "pass", "must_play")
	table.table().players[1].hand = cardsOf([]string{"KS", "8D"})
	table.play(1, "KS")
	table.wantTurn(2)
	table.wantPile("KS", "S", 4)
}

func TestADeadlineOpensWithTheDealersFirstCard(t *testing.T) {
	table := start(t, with(`{"lead":"free"}`).request(3), 1)
	dealer := table.view(0).Dealer
	first := table.view(dealer).Hand[0]
	table.Expire(dealer)
	want(t, "first card", table.table().discards[0], first)
	table.CheckReplay()
}

func TestTheNextPlayerOpensIfTheDealerLeaves(t *testing.T) {
	table := start(t, with(`{"lead":"free"}`).request(3), 1)
	dealer := table.view(0).Dealer
	table.play(dealer, "resign")
	table.refuse((dealer+1)%3, "draw", "must_play")
}

func TestTheLoserDealsAndATieGoesUpwardsFromTheOldDealer(t *testing.T) {
	table := relative("pharaoh").with(`{"next_dealer":"loser"}`).deal(t, "8H", "TH", "6C", "7D 7C", "8D 8C")
	table.play(0, "TH")
	want(t, "dealer", table.view(0).Dealer, 2)
}
