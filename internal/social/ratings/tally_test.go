package ratings

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
)

// skillsAfter rates newcomers by one match, and returns their estimates in the same order.
func skillsAfter(people ...matches.Finisher) (mus []float64) {
	for i := range people {
		people[i].Player = uuid.Must(uuid.NewV7())
	}
	standings := tally{}
	standings.add(matches.Ending{Rated: true, At: time.Now(), People: people}, currentMethod)
	for _, person := range people {
		mus = append(mus, standings.of(person.Player, "").Mu)
	}
	return mus
}

func TestEachPlaceIsRatedAboveTheNextAndAllAboveWhoeverResigned(t *testing.T) {
	mus := skillsAfter(
		matches.Finisher{Won: true, Place: 1}, matches.Finisher{Place: 2}, matches.Finisher{Place: 3},
		matches.Finisher{Resigned: true})
	if mus[0] <= mus[1] || mus[1] <= mus[2] || mus[2] <= mus[3] {
		t.Errorf("skills by place: %v", mus)
	}
}

func TestAStrongPartnerMakesAWinWorthLess(t *testing.T) {
	gain := func(partnersSkill float64) float64 {
		people := []matches.Finisher{{Won: true, Team: 1}, {Team: 2}, {Won: true, Team: 1}, {Team: 2}}
		for i := range people {
			people[i].Player = uuid.Must(uuid.NewV7())
		}
		standings := tally{}
		before := standings.of(people[0].Player, "").Mu
		standings.of(people[2].Player, "").Mu = partnersSkill
		standings.add(matches.Ending{Rated: true, At: time.Now(), People: people}, currentMethod)
		return standings.of(people[0].Player, "").Mu - before
	}
	if weak, strong := gain(15), gain(35); strong <= 0 || strong >= weak {
		t.Errorf("a win beside a weak partner gives %f, and beside a strong one %f", weak, strong)
	}
}
