package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
)

func scored(scoring string) house { return with(`{"start_card":"ignore","scoring":` + scoring + `}`) }

func TestTheWinnerCollectsTheOthersCardsAndTheDealRotates(t *testing.T) {
	table := scored(`{"to":"winner","values":{"KS":25}}`).deal(t, "5H", "3H", "4C KD", "KS AS")
	table.play(0, "3H!")
	table.wantScores(4+10+25+1, 0, 0)
	v := table.view(0)
	want(t, "round, dealer and target", []int{v.Round, v.Dealer, v.Target}, []int{2, 0, 100})
	want(t, "hand sizes", v.HandSizes, []int{7, 7, 7})
	want(t, "summary", table.JSON(v.LastRound),
		`{"round":1,"reason":"empty_hand","winners":[0],"hand_sizes":[0,2,2],"points":[40,0,0],"scores":[40,0,0]}`)
	table.wantTurn(1)
}

func TestReachingTheTargetWinsTheMatch(t *testing.T) {
	table := scored(`{"to":"winner","target":14}`).deal(t, "5H", "3H", "4C KD")
	table.play(0, "3H!")
	table.wantResult("target_reached", 0)
}

func TestANewRoundKeepsNoSuitDirectionPenaltyOrCall(t *testing.T) {
	table := with(`{"start_card":"ignore","stacking":"any","scoring":{"to":"winner"},
		"effects":{"K":{"name_suit":true,"reverse":true,"draw":3}}}`).deal(t, "5H", "KH 3C", "4C", "2S")
	table.play(1, "call")
	table.play(0, "KH/D!")
	stale := table.turnOf(1)
	table.play(2, "2S!")
	v := table.view(0)
	want(t, "suit, direction, penalty and calls", []any{v.Suit, v.Direction, v.Penalty, v.Called},
		[]any{v.Top.suit(), 1, 0, make([]bool, 3)})
	table.Refused("stale_turn", 1, `{"type":"call_last_card","turn":%d}`, stale)
}

func TestABlockedRoundsWinnersShareTheOthersCards(t *testing.T) {
	table := scored(`{"to":"winner"}`).deal(t, "5H", "3C", "KC 9C", "4S")
	table.cutStock(0)
	for seat := range 3 {
		table.play(seat, "pass")
	}
	table.wantScores(9, 0, 9)
}

func TestHoldersScoreTheirOwnCardsAndAreOutPastTheTarget(t *testing.T) {
	table := scored(`{"to":"holders","target":14}`).deal(t, "5H", "3H", "KC 5C", "KD 4D")
	table.play(0, "3H!")
	table.wantScores(0, 15, 14)
	want(t, "hand sizes", table.view(0).HandSizes, []int{7, 0, 7})
	table.wantTurn(2)
	table.refuse(1, "call", "not_your_turn")
	table.play(1, "resign")
	table.wantTurn(2)
}

func TestASeatThatIsOutCannotBeTakenInAFork(t *testing.T) {
	table := scored(`{"to":"holders","target":14}`).deal(t, "5H", "3H", "KC 5C", "KD 4D")
	table.play(0, "3H!")
	for seat, code := range []string{"", "invalid_request", ""} {
		_, _, err := table.Match.Decide(domain.Fork(seat, domain.Digest{}))
		want(t, "refusal", domain.CodeOf(err), code)
	}
}

func TestEliminationGoesOnUntilOnePlayerIsLeft(t *testing.T) {
	table := scored(`{"to":"holders","target":5}`).deal(t, "5H", "3H", "KC", "KD")
	table.play(0, "3H!")
	table.wantResult("elimination", 0)
}

func TestIfAllGoOutTogetherTheLowestScoreWins(t *testing.T) {
	table := scored(`{"to":"holders","target":5}`).deal(t, "5H", "KC", "3C 4C")
	table.cutStock(0)
	table.play(0, "pass")
	table.play(1, "pass")
	table.wantResult("elimination", 1)
}

func TestTheBestScoreWinsAtTheLastRound(t *testing.T) {
	for _, to := range []string{"winner", "holders"} {
		table := scored(`{"to":"`+to+`","max_rounds":1}`).deal(t, "5H", "3H", "KC")
		table.play(0, "3H!")
		table.wantResult("round_limit", 0)
	}
}

func TestAMatchThatNobodyScoresInEndsAtTheRoundCap(t *testing.T) {
	table := start(t,
		relative("mau-mau").with(`{"hand_size":1,"scoring":{"to":"holders","target":100000}}`).request(2), 1)
	table.Finish(100_000, table.FirstStep)
	want(t, "end", []any{table.Match.Result.Reason, table.view(domain.NoSeat).Round}, []any{"round_limit", maxRounds})
}

func TestALeaverIsDealtNoMoreCards(t *testing.T) {
	table := scored(`{"to":"winner"}`).deal(t, "5H", "KC", "3H", "4S")
	table.play(0, "resign")
	table.play(1, "3H!")
	want(t, "hand sizes", table.view(1).HandSizes, []int{0, 7, 7})
	want(t, "dealer", table.view(1).Dealer, 1)
}

func TestAPresetsScoringCanBeTurnedOff(t *testing.T) {
	table := relative("colours").with(`{"scoring":{"to":"none"}}`).deal(t, "5R", "3R", "4B")
	table.play(0, "3R")
	table.wantResult("empty_hand", 0)
	table.wantScores()
}
