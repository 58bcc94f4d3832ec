package pesten

import (
	"testing"
)

func TestInPuqueAFinalJackDoublesTheHandsButNotGoingOut(t *testing.T) {
	table := relative("puque").with(`{"scoring":{"going_out":{"J":-5}}}`).deal(t, "9H", "JH", "9S")
	table.play(0, "JH")
	table.wantScores(-5, 18)
}

func TestUnderFirstOverTheLowestScoreWinsOnceAnyonePassesTheTarget(t *testing.T) {
	table := relative("puque").with(`{"scoring":{"target":15}}`).deal(t, "9H", "TH", "9S", "KS KC")
	table.play(0, "TH")
	table.wantResult("target_reached", 0)
	want(t, "why", table.Match.ResultText(table.Viewer(0)), "Someone passed 15 points, so the lowest score wins.")
}

func TestUnderWinsEachRoundGivesItsWinnerOnePoint(t *testing.T) {
	table := with(`{"scoring":{"to":"wins","target":2}}`).deal(t, "9H", "3H", "KS")
	table.play(0, "3H!")
	table.wantScores(1, 0)
	table.Finish(100_000, table.FirstStep)
	want(t, "the winner's score", table.view(0).Scores[table.Match.Result.Winners[0]], 2)
}
