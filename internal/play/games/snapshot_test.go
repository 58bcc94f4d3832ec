package games_test

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// everyField looks into all that a match holds, but for what Open makes of its terms.
var everyField = cmp.Options{
	cmp.Exporter(func(reflect.Type) bool { return true }),
	cmpopts.EquateEmpty(),
	cmp.FilterPath(func(path cmp.Path) bool {
		field := path.Last().String()
		return field == ".rules" || field == ".deck" || field == ".Cards"
	}, cmp.Ignore()),
}

// playAtRandom shows the states of a short match in each preset.
func playAtRandom(t *testing.T, game domain.Game, see func(*playtest.Play)) {
	for i, preset := range game.Describe(domain.English).Presets {
		seats := min(preset.MinSeats+1, preset.MaxSeats)
		p := playtest.Start(t, game, playtest.Options{
			Proposal: domain.Proposal{Request: domain.Request{Seats: seats, Preset: preset.ID}},
			Seed:     uint64(i),
			Amend:    func(terms *domain.Terms) { terms.Rated = i%2 == 0 },
		})
		for see(p); p.Match.Status == domain.StatusActive && len(p.Log) < 150; see(p) {
			p.RandomStep()
		}
	}
}

func TestASnapshotHoldsEveryFieldOfAMatch(t *testing.T) {
	for _, game := range games.All() {
		playAtRandom(t, game, func(p *playtest.Play) {
			restorer, err := p.Match.Restorer()
			p.NoError(err)
			restored, err := restorer.Restore(p.Match.Snapshot())
			p.NoError(err)
			if !cmp.Equal(p.Match, restored, everyField) {
				t.Fatalf("%s: %s", game.ID(), cmp.Diff(p.Match, restored, everyField))
			}
		})
	}
}

// A node would misread the stored snapshots if their layout changed under the same number.
func TestSnapshotsKeepTheirLayout(t *testing.T) {
	want := map[string]string{"pesten": "478cfbe08fa1", "perrengue": "bfc8826912fa"}
	for _, game := range games.All() {
		all := sha256.New()
		playAtRandom(t, game, func(p *playtest.Play) { all.Write(p.Match.Snapshot()) })
		if got := fmt.Sprintf("%.6x", all.Sum(nil)); got != want[game.ID()] {
			t.Errorf("the snapshots of %s now hash to %s; if their fields or what an event does have changed, "+
				"raise snapshotFormat; then note the new hash here", game.ID(), got)
		}
	}
}
