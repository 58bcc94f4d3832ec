package pesten

import (
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// botMove lets the first awaited seat be played at its level, and returns what it did.
func (e example) botMove(levels ...string) domain.Act {
	e.Helper()
	seat := e.Match.WaitingFor()[0]
	turn := domain.BotTurn{
		Seat: seat, Level: levels[seat], View: e.view(seat), Legal: e.Match.Legal(seat), Rand: e.Rand,
	}
	act := domain.Act{By: domain.ByPlayer, Seat: seat, Command: Game{}.Bot(turn)}
	want(e, "error", e.Act(act), nil)
	return act
}

// strongWins returns the percentage of two-seat matches that the strong bot wins against the easy one.
func strongWins(t playtest.T, h house, firstSeed uint64, matches int) float64 {
	wins := 0
	for i := range matches {
		e := start(t, h.request(2), firstSeed+uint64(i))
		e.Finish(100_000, func() { e.botMove(levelStrong, levelEasy) })
		if slices.Equal(e.Match.Result.Winners, []int{0}) {
			wins++
		}
	}
	return 100 * float64(wins) / float64(matches)
}

func (e example) wantStrongMove(move string) {
	e.Helper()
	want(e, "move", shorthand(e.botMove(levelStrong, levelStrong).Command), move)
}

func TestTheStrongBotIsTheDefault(t *testing.T) {
	want(t, "levels", each(Game{}.BotLevels(domain.Dutch), func(o domain.Option) string { return o.Value }),
		[]string{"strong", "easy", "expert"})
}

func TestTheStrongBotBeatsTheEasyOne(t *testing.T) {
	if wins := strongWins(t, house{}, 2_000_000, 300); wins < 65 {
		t.Errorf("it won %.0f%% of 300 matches", wins)
	}
}

func TestTheStrongBotFindsARunThatGoesOut(t *testing.T) {
	table := deal(t, "5H", "3H 8H 7H 8C 4C", "9S 9D KS")
	table.play(0, "3H")
	table.play(1, "draw", "pass")
	for _, move := range []string{"7H", "8H", "8C!", "4C!"} {
		table.wantStrongMove(move)
	}
	table.wantResult("empty_hand", 0)
}

func TestTheStrongBotSavesItsJackAndThenNamesItsLongestSuit(t *testing.T) {
	deal(t, "5H", "JC 3H 4S 9S KD", "9C 9D KS").wantStrongMove("3H")
	deal(t, "5H", "JC 4S 9S KD", "9C 9D KS").wantStrongMove("JC/S")
}

func TestTheStrongBotAttacksAPlayerWhoIsAboutToGoOut(t *testing.T) {
	deal(t, "5H", "3H 2H 9H KS", "9C").wantStrongMove("2H")
}

func TestTheStrongBotGivesAwayItsLeastUsefulCard(t *testing.T) {
	deal(t, "TH", "JK 3H 4H 9C JS", "9D KS").wantStrongMove("give 9C")
}

func TestABotCallsInTheMoveThatPlaysItsLastCard(t *testing.T) {
	table := deal(t, "5H", "3H", "9D KS")
	table.botMove(levelEasy)
	table.wantResult("empty_hand", 0)
}
