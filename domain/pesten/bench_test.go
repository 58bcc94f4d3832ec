package pesten

import (
	"fmt"
	"testing"

	"github.com/carteado/carteado/domain"
)

// longColours returns two-seat colours, played by random fitting cards for a number of moves.
func longColours(b *testing.B, moves int) example {
	e := start(b, relative("colours").with(`{"scoring":{"target":100000}}`).request(2), 1)
	for len(e.Log) < moves {
		e.botMove(levelEasy, levelEasy)
	}
	return e
}

func BenchmarkReplay(b *testing.B) {
	for _, moves := range []int{300, 3000} {
		b.Run(fmt.Sprintf("moves=%d", moves), func(b *testing.B) {
			e := longColours(b, moves)
			for b.Loop() {
				m := domain.NewMatch(Game{})
				for _, move := range e.Log {
					if err := m.Apply(move); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.N*e.Match.Version)/b.Elapsed().Seconds(), "events/s")
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	setup := configure(b, house{}, 2)
	for b.Loop() {
		if _, err := (Game{}).Open(setup, 2); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCommand decides a move and makes the mover's state and legal list: through whole standard matches, and
// early and late in one long match of colours.
func BenchmarkCommand(b *testing.B) {
	b.Run("standard", func(b *testing.B) {
		var seed uint64
		e := start(b, house{}.request(2), seed)
		timeCommands(b, func() example {
			if e.Match.Status.Over() {
				seed++
				e = start(b, house{}.request(2), seed)
			}
			return e
		})
	})
	for name, from := range map[string]int{"early": 2, "late": 3000 - commandSample} {
		b.Run(name, func(b *testing.B) {
			e := longColours(b, from)
			timeCommands(b, func() example { return e })
		})
	}
}

const commandSample = 500

func timeCommands(b *testing.B, inPlay func() example) {
	var before []*domain.Match
	var acts []domain.Act
	var viewers []domain.Viewer
	for range commandSample {
		e := inPlay()
		before = append(before, e.Match)
		act := e.botMove(levelEasy, levelEasy)
		acts, viewers = append(acts, act), append(viewers, e.Viewer(act.Seat))
	}
	for i := 0; b.Loop(); i = (i + 1) % commandSample {
		next, _, err := before[i].Decide(acts[i])
		if err != nil {
			b.Fatal(err)
		}
		next.State(viewers[i])
		next.Legal(acts[i].Seat)
	}
}

// BenchmarkStrongBot plays 2,000 two-seat matches against the easy bot, which lays a random fitting card and
// always calls. The strong bot's weights were tuned on other seeds.
func BenchmarkStrongBot(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(strongWins(b, house{}, 1_000_000, 2000), "%wins")
	}
}
