package main

import (
	"testing"

	"github.com/carteado/carteado/domain/gametest"
)

func TestTricksKeepsTheContract(t *testing.T) { gametest.Conform(t, game) }

func TestTheHighestTrumpWinsAndElseTheHighestOfTheSuitLed(t *testing.T) {
	for winner, trick := range map[string][]laid{
		"KH": {{0, "9H"}, {1, "AD"}, {2, "KH"}},
		"3S": {{0, "AH"}, {1, "2S"}, {2, "3S"}},
	} {
		if got := best(trick).Card; got != winner {
			t.Errorf("%s wins %v, want %s", got, trick, winner)
		}
	}
}
