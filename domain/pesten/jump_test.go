package pesten

import (
	"testing"
)

var jumping = relative("colours").with(`{"jump_in":true}`)

func TestPlayContinuesFromWhoeverJumpsInAndTheAwaitedMoveGoesStale(t *testing.T) {
	table := jumping.deal(t, "1R", "5R 1B 2B", "3R 3B", "5R 5B 4B")
	table.play(0, "5R")
	table.wantTurn(1)
	table.wantLegal(2, "5R")
	table.refuse(2, "5B", "not_your_turn")
	queued := table.turnOf(1)
	table.play(2, "5R")
	table.wantTurn(0)
	table.Refused("stale_turn", 1, `{"type":"play","card":"3R","turn":%d}`, queued)
}

func TestNobodyJumpsInOnAWildAPenaltyOrAPlayerWhoHasDrawn(t *testing.T) {
	jumping.deal(t, "WW", "1B", "WW 3B 4B").refuse(1, "WW/B", "not_your_turn")
	jumping.deal(t, "DR", "1B", "DR 3B 4B").refuse(1, "DR", "not_your_turn")
	table := jumping.deal(t, "5R", "1B", "5R 3B 4B")
	table.play(0, "draw")
	table.refuse(1, "5R", "not_your_turn")
}

func TestAnUncalledLastCardOutOfTurnCostsCardsAndTakesNoTurn(t *testing.T) {
	table := with(`{"jump_in":true,"packs":2}`).deal(t, "5H", "3C", "4C", "5H")
	table.play(2, "5H")
	table.wantHandSize(2, 3)
	table.wantTurn(0)
	with(`{"jump_in":true,"packs":2,"missed_call_penalty":0}`).deal(t, "5H", "3C", "5H").refuse(1, "5H", "must_call")
}
