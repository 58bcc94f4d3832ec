package wenglin

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

// undrifted returns the skill that has this uncertainty once tau is added, for figures that were made without tau.
func undrifted(mu, sigma float64) Skill { return Skill{mu, math.Sqrt(sigma*sigma - tau*tau)} }

// The figures are those that openskill.js publishes in src/__tests__/rate.test.ts.
func TestUpdatesAgreeWithPublishedValues(t *testing.T) {
	t.Parallel()
	fresh := undrifted(initialMu, initialSigma)
	for name, c := range map[string]struct {
		before, after []Skill
		ranks         []int
	}{
		"two newcomers": {
			before: []Skill{Newcomer(), Newcomer()}, ranks: []int{2, 1},
			after: []Skill{{22.364610506859503, 8.06590141354368}, {27.635389493140497, 8.06590141354368}},
		},
		"four unequal players": {
			before: []Skill{undrifted(29.182, 4.782), undrifted(27.174, 4.922), undrifted(16.672, 6.217), fresh},
			ranks:  []int{1, 2, 3, 4},
			after: []Skill{
				{30.209971908310553, 4.764898977359521}, {27.64460833689499, 4.882789305097372},
				{17.403586731283518, 6.100723440599442}, {19.214790707434826, 7.8542613981643985},
			},
		},
		"a winner and a tie": {
			before: []Skill{undrifted(10, 8), undrifted(5, 10), undrifted(0, 12)}, ranks: []int{1, 2, 2},
			after: []Skill{
				{11.942833056030613, 7.926463661123746}, {2.938193791485662, 9.65347573412201},
				{-1.4023734358082325, 11.323360667700934},
			},
		},
		"a tie in the middle": {
			before: []Skill{
				undrifted(15, initialSigma), undrifted(20, initialSigma), fresh, undrifted(30, initialSigma),
			},
			ranks: []int{2, 4, 2, 1},
			after: []Skill{
				{15.340046366255285, 8.21273604193863}, {18.007807436399276, 8.188629384105589},
				{24.25804790911316, 8.166514496319483}, {32.39409828823228, 8.247276990243211},
			},
		},
		"everyone ties": {
			before: []Skill{fresh, fresh, fresh}, ranks: []int{1, 1, 1},
			after: []Skill{{25, 8.204837030780652}, {25, 8.204837030780652}, {25, 8.204837030780652}},
		},
	} {
		if diff := cmp.Diff(c.after, updateAlone(c.before, c.ranks), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestASoleWinnerGainsAndASoleLoserLoses(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, 12).Draw(t, "seats")
		before, ranks := make([]Skill, seats), make([]int, seats)
		for i := range before {
			before[i] = Skill{rapid.Float64Range(-20, 70).Draw(t, "mu"), rapid.Float64Range(0.5, 9).Draw(t, "sigma")}
			ranks[i] = rapid.IntRange(1, 2).Draw(t, "rank")
		}
		last := seats - 1
		ranks[0], ranks[last] = 0, 3
		after := updateAlone(before, ranks)
		if !(after[0].Mu > before[0].Mu && after[last].Mu < before[last].Mu) {
			t.Errorf("%v became %v", before, after)
		}
		for _, skill := range after {
			if !(skill.Sigma > 0) {
				t.Errorf("an uncertainty became %v", skill.Sigma)
			}
		}
	})
}

func updateAlone(skills []Skill, ranks []int) []Skill {
	return slices.Concat(Update(slices.Collect(slices.Chunk(skills, 1)), ranks)...)
}

func TestPartnersShareTheirTeamsChangeByHowLittleIsKnownOfEach(t *testing.T) {
	veteran := Skill{Mu: initialMu, Sigma: 1}
	after := Update([][]Skill{{Newcomer(), veteran}, {Newcomer(), veteran}}, []int{0, 1})
	won, lost := after[0], after[1]
	share := (won[1].Mu - initialMu) / (won[0].Mu - initialMu)
	got := []float64{share, won[0].Mu + lost[0].Mu}
	want := []float64{veteran.variance() / Newcomer().variance(), 2 * initialMu}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" || won[0].Mu <= initialMu {
		t.Errorf("%v: %s", after, diff)
	}
}
