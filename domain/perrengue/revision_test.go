package perrengue

import (
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func startAt(t *testing.T, revision int, seed uint64) *playtest.Play {
	o := playtest.Options{Seed: seed, Amend: func(terms *domain.Terms) { terms.Revision = revision }}
	o.Seats = 4
	o.Rules = []byte([]string{`{"tie": "retell"}`, `{"order": "together", "modes": ["judgement", "feline"]}`}[seed%2])
	return playtest.Start(t, Game{}, o)
}

func turnsOf(m *domain.Match) (turns []int) {
	for seat := range m.Seats {
		turn, _ := m.Turn(seat)
		turns = append(turns, turn)
	}
	return turns
}

func TestRecordingWhoIsAwaitedChangesNoTurn(t *testing.T) {
	for seed := range uint64(40) {
		old, today := startAt(t, recordedAwaiting-1, seed), startAt(t, recordedAwaiting, seed)
		for old.Match.Status == domain.StatusActive {
			oldTurns, todaysTurns := turnsOf(old.Match), turnsOf(today.Match)
			old.RandomStep()
			today.RandomStep()
			if !slices.Equal(old.Match.WaitingFor(), today.Match.WaitingFor()) {
				t.Fatalf("seed %d: %v are awaited, and were %v", seed, today.Match.WaitingFor(), old.Match.WaitingFor())
			}
			for seat, turn := range turnsOf(old.Match) {
				if (turn == oldTurns[seat]) != (turnsOf(today.Match)[seat] == todaysTurns[seat]) {
					t.Fatalf("seed %d, version %d: seat %d has a new turn in one revision only",
						seed, old.Match.Version, seat)
				}
			}
		}
	}
}

func TestReplayAwaitsWhomTheLogSaysAndNotWhomTheRulesWould(t *testing.T) {
	p := startAt(t, recordedAwaiting, 0)
	replayed := domain.NewMatch(Game{})
	for _, move := range p.Log {
		if recorded, ok := move.Events[len(move.Events)-1].Payload.(*awaiting); ok {
			recorded.Seats = []int{1, 3}
		}
		if err := replayed.Apply(move); err != nil {
			t.Fatal(err)
		}
	}
	if got := replayed.WaitingFor(); !slices.Equal(got, []int{1, 3}) {
		t.Errorf("got %v", got)
	}
}
