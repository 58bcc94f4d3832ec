package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func TestHostNamesTheSeatThatGoesFirstFromTheSecondRevisionOn(t *testing.T) {
	firstSeats := func(revision int) map[int]bool {
		seen := map[int]bool{}
		for seed := range uint64(20) {
			o := playtest.Options{Seed: seed, Amend: func(terms *domain.Terms) { terms.Revision = revision }}
			o.Seats = 4
			o.Rules = []byte(`{"start_card": "ignore"}`)
			p := playtest.Lobby(t, Game{}, o)
			p.Must(0, `{"type":"add_bot"}`)
			p.Must(0, `{"type":"add_bot"}`)
			p.Must(0, `{"type":"start","seat":1}`)
			p.CheckReplay()
			seen[p.Match.WaitingFor()[0]] = true
		}
		return seen
	}
	if seen := firstSeats(chosenStarter); len(seen) != 1 || !seen[1] {
		t.Errorf("these seats went first: %v", seen)
	}
	if seen := firstSeats(chosenStarter - 1); len(seen) != 3 {
		t.Errorf("an old match no longer draws lots: %v", seen)
	}
}
