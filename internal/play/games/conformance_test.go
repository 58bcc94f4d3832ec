package games_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/gametest"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func TestEveryGameKeepsTheContract(t *testing.T) {
	onPurpose := map[string][]gametest.Option{"pesten": {gametest.Peek("challenged")}}
	for _, game := range games.All() {
		t.Run(game.ID(), func(t *testing.T) { gametest.Conform(t, game, onPurpose[game.ID()]...) })
	}
}

// BenchmarkCommand sets the games side by side, over the commands of ten matches of eight bots: deciding
// alone, and all of a command's work in memory, from reading it to the JSON of its events and its answer.
func BenchmarkCommand(b *testing.B) {
	type sample struct {
		before *domain.Match
		act    domain.Act
		posted []byte
		viewer domain.Viewer
	}
	for _, game := range games.All() {
		var samples []sample
		for seed := range uint64(10) {
			p := playtest.Start(b, game, playtest.Options{
				Proposal: domain.Proposal{Request: domain.Request{Seats: 8}},
				Seed:     seed,
			})
			p.Finish(10_000, func() {
				v := p.Viewer(p.Match.WaitingFor()[0])
				act := p.Match.BotAct(v, p.Rand)
				act.By, act.At = domain.ByPlayer, p.Now
				samples = append(samples, sample{p.Match, act, []byte(p.JSON(act.Command)), v})
				must(b, p.Act(act))
			})
		}
		b.Run(game.ID()+"/decide", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				s := &samples[i%len(samples)]
				_, _, err := s.before.Decide(s.act)
				must(b, err)
			}
		})
		b.Run(game.ID()+"/whole", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				s := samples[i%len(samples)]
				var err error
				s.act.Command, err = domain.ParseCommand(game, s.posted)
				must(b, err)
				next, move, err := s.before.Decide(s.act)
				must(b, err)
				record, _, err := s.act.Record()
				must(b, err)
				_, err = json.Marshal([]any{
					record, move, move.View(s.viewer), next.State(s.viewer), next.Legal(s.act.Seat),
				})
				must(b, err)
			}
		})
	}
}

func must(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}
