package pesten

import (
	"cmp"
	"flag"
	"math"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

var (
	tournamentMatches = flag.Int("matches", 2000, "how many matches BenchmarkExpert plays in each preset")
	tournamentEffort  = flag.Int("effort", expertEffort, "the expert's effort in BenchmarkExpert")
	tournamentSeed    = flag.Uint64("seed", 9_000_000, "the first seed of BenchmarkExpert; it was tuned on lower ones")
)

// tournament sets the expert against the strong bot at a preset's smallest table. It plays each deal from every side.
type tournament struct {
	preset          string
	firstSeed       uint64
	matches, effort int
}

type tally struct {
	wins, par float64 // a shared win counts in part
	choices   int
}

func (c tournament) play(t playtest.T) (total tally) {
	p, err := findPreset(c.preset)
	want(t, "error", err, nil)
	seats, _ := p.seats()
	sides := cmp.Or(p.rules.Teams, seats)
	for i := range c.matches {
		e := start(t, relative(c.preset).request(seats), c.firstSeed+uint64(i/sides))
		c.finish(e, i%sides, &total)
		winners := e.Match.Result.Winners
		total.wins += float64(copiesOf(each(winners, e.Match.Team), i%sides)) / float64(len(winners))
		total.par += 1 / float64(sides)
	}
	return total
}

func (c tournament) finish(e example, side int, total *tally) {
	seats := len(e.Match.Seats)
	events, read := make([][]domain.EventView, seats), make([]int, seats)
	e.Finish(100_000, func() {
		seat := e.Match.WaitingFor()[0]
		if e.Match.Team(seat) != side || len(e.Match.Legal(seat)) == 1 {
			e.Bot(seat)
			return
		}
		events[seat], read[seat] = append(events[seat], e.eventsOf(seat, e.Log[read[seat]:])...), len(e.Log)
		total.choices++
		want(e, "error", e.Act(e.thought(seat, events[seat], c.effort)), nil)
	})
}

// BenchmarkExpert is a tournament in each preset. The same flags repeat its matches exactly.
func BenchmarkExpert(b *testing.B) {
	for _, p := range presets {
		b.Run(p.ID, func(b *testing.B) {
			var total tally
			for b.Loop() {
				total = tournament{p.ID, *tournamentSeed, *tournamentMatches, *tournamentEffort}.play(b)
			}
			matches := float64(*tournamentMatches)
			share := total.wins / matches
			b.ReportMetric(100*share, "%wins")
			b.ReportMetric(100*total.par/matches, "%par")
			b.ReportMetric(100*1.96*math.Sqrt(share*(1-share)/matches), "±95%")
			b.ReportMetric(float64(total.choices)/matches, "choices")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(total.choices), "ms/choice")
		})
	}
}
