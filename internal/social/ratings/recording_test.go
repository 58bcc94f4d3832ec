package ratings

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
)

func TestPartnersAreNoOpponentsAndPlacesTellTheOthersApart(t *testing.T) {
	for want, people := range map[string][]matches.Finisher{
		"[0>2 1>2 2<0 2<1]":         {{Won: true, Team: 1}, {Won: true, Team: 1}, {Team: 2}},
		"[0>1 0>2 1<0 1>2 2<0 2<1]": {{Won: true, Place: 1}, {Place: 2}, {Place: 3}},
		"[0>1 0>2 1<0 1=2 2<0 2=1]": {{Won: true}, {}, {}},
	} {
		for i := range people {
			people[i].Player = uuid.UUID{byte(i)}
		}
		var got []string
		for _, e := range encountersIn(matches.Ending{People: people}) {
			got = append(got, fmt.Sprintf("%d%c%d", e.Player[0], "<=>"[e.Outcome+1], e.Opponent[0]))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
