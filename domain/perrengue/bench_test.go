package perrengue

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// BenchmarkCommand times the commands of one whole round of eight bots, with a deck of 2,000 cards: deciding
// alone, and with the JSON of the mover's events, state and legal moves.
func BenchmarkCommand(b *testing.B) {
	for _, round := range []int{2, maxRounds - 1} {
		p := seat(b, position{
			seats:   maxSeats,
			rules:   `"modes":["endless"]`,
			items:   600,
			stories: 1200,
			pile:    strings.Repeat("sing ", 200),
		})
		var before []*domain.Match
		var acts []domain.Act
		for p.table().number <= round {
			act := p.Match.BotAct(p.Viewer(p.Match.WaitingFor()[0]), p.Rand)
			act.By, act.At = domain.ByPlayer, p.Now
			if p.table().number == round {
				before, acts = append(before, p.Match), append(acts, act)
			}
			p.want("a bot's move", p.Act(act), nil)
		}
		for _, work := range []string{"decide", "answer"} {
			b.Run(fmt.Sprintf("round_%d/%s", round, work), func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					act := acts[i%len(acts)]
					next, move, err := before[i%len(acts)].Decide(act)
					if v := p.Viewer(act.Seat); err == nil && work == "answer" {
						_, err = json.Marshal([]any{move.View(v), next.State(v), next.Legal(act.Seat)})
					}
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
