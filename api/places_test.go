package api_test

import (
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// rateQueued has four newcomers play a preset from the queue, and returns the match and their skills by seat.
func rateQueued(t *testing.T, preset string) (openapi.Match, []float64) {
	t.Helper()
	s := apitest.New(t)
	table := queuePreset(t, "pesten", preset, s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"), s.Guest("Di"))
	match := table.Finish()
	awaitSettled(t, s)
	var skills []float64
	for _, player := range table.Players {
		skills = append(skills, statsOf(player)[0].Mu)
	}
	return match, skills
}

func TestTheQueueRatesEachPlaceAboveTheNext(t *testing.T) {
	t.Parallel()
	match, skills := rateQueued(t, "places")
	state, err := match.State.AsPestenState()
	if err != nil {
		t.Fatal(err)
	}
	places := *state.LastRound.Places
	for i, seat := range places[1:] {
		if skills[seat] >= skills[places[i]] {
			t.Errorf("the places are %v, and the skills by seat %v", places, skills)
		}
	}
}

func TestTheQueueRatesPartnersAlike(t *testing.T) {
	t.Parallel()
	match, skills := rateQueued(t, "partners")
	winner := match.Result.Winners[0]
	same(t, "winners", match.Result.Winners, []int{winner, winner + 2})
	if skills[0] != skills[2] || skills[1] != skills[3] || skills[winner] <= skills[1-winner] {
		t.Errorf("team %d won, and the skills by seat are %v", winner, skills)
	}
}
