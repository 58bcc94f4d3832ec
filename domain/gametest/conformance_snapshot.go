package gametest

import (
	"bytes"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// playFromSnapshots makes every move on a match that was restored, as a server does. Beside it, another is replayed
// from the events. A field that the snapshot forgets soon sets the two apart.
func playFromSnapshots(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	if _, ok := p.Match.Table().(domain.Snapshotter); !ok {
		return
	}
	restorer, err := p.Match.Restorer()
	p.NoError(err)
	replayed, applied := domain.NewMatch(game), 0
	earlier, earlierSnapshot := p.Match, p.Match.Snapshot()
	finish(p, func() {
		for ; applied < len(p.Log); applied++ {
			p.NoError(replayed.Apply(p.ThroughJSON(p.Log[applied])))
		}
		snapshot := p.Match.Snapshot()
		if !bytes.Equal(snapshot, replayed.Snapshot()) {
			p.Fatalf("version %d has another snapshot than its replay", replayed.Version)
		}
		p.Match, err = restorer.Restore(snapshot)
		p.NoError(err)
		if !bytes.Equal(earlier.Snapshot(), earlierSnapshot) {
			p.Fatalf("restoring version %d changed a table that was restored before, so one match would get the "+
				"cards of another; Restore must replace what Clone shares", replayed.Version)
		}
		earlier, earlierSnapshot = p.Match, snapshot
		if applied < 5*watchedMoves {
			checkRestored(p, replayed)
		}
		p.RandomStep()
	})
}

func checkRestored(p *playtest.Play, replayed *domain.Match) {
	p.Helper()
	if want, got := p.Everything(replayed), p.Everything(p.Match); got != want {
		p.Fatalf("the snapshot of version %d restores another state than its replay:\n%s\n%s",
			replayed.Version, want, got)
	}
}
