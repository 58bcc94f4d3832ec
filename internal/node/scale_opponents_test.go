package node_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/social/leagues"
	"github.com/carteado/carteado/internal/social/matchmaking"
)

// fillOpponents puts every player in a league of 10 that is played out. One in five also waits in one of 14 lines, and
// is banned, so that the lines never get shorter.
const fillOpponents = `
	CREATE TEMPORARY TABLE numbered ON COMMIT DROP AS
	SELECT i, md5('player' || i)::uuid AS player, md5('league' || i / 10)::uuid AS league
	FROM generate_series(0, $1 - 1) i;

	INSERT INTO players (id, display_name, banned_at)
	SELECT player, 'Player ' || i, CASE WHEN i % 5 = 1 THEN now() END FROM numbered;

	INSERT INTO queue_entries (id, player_id, game, preset, seats, pace, created_at, expires_at)
	SELECT gen_random_uuid(), player, 'pesten', 'standard', 2 + i % 7, (ARRAY['daily', 'slow'])[1 + i % 2],
	       now(), now() + interval '1 day'
	FROM numbered WHERE i % 5 = 1;

	INSERT INTO leagues (id, code, season, name, named_by, founder, game, terms, status, created_at)
	SELECT league, i, 1, 'Ours', player, player, 'pesten',
	       '{"setup": {"preset": "standard", "rules": {}}, "seats": 2, "teams": [0, 1]}', 'running', now()
	FROM numbered WHERE i % 10 = 0;
	INSERT INTO league_players (league_id, player_id, status, since)
	SELECT league, player, 'playing', now() FROM numbered;
	INSERT INTO league_fixtures (league_id, number, players, status, outcomes, ended_at)
	SELECT league, a.i % 10 * 10 + b.i % 10, ARRAY[a.player, b.player], 'played', '{won, lost}', now()
	FROM numbered a JOIN numbered b USING (league) WHERE a.i < b.i`

type opponents struct {
	*node.Node
	founders, leagues []uuid.UUID
	pass              func(context.Context) error
}

func newOpponents(b *testing.B, size int) *opponents {
	b.Helper()
	n := openFilled(b, fillOpponents, size)
	o := &opponents{Node: n, pass: n.Matchmaking.Job().Once}
	err := n.Pool.QueryRow(b.Context(), `SELECT array_agg(founder), array_agg(id) FROM leagues`).
		Scan(&o.founders, &o.leagues)
	if err != nil {
		b.Fatal(err)
	}
	return o
}

// join is all that one more player costs the node, in one of the long lines.
func (o *opponents) join(ctx context.Context, player uuid.UUID) error {
	request := matchmaking.Request{Criteria: matchmaking.Criteria{Game: "pesten", Seats: 8}}
	entry, err := o.Matchmaking.Join(ctx, player, request, domain.English, "")
	if err != nil {
		return err
	}
	if err := o.pass(ctx); err != nil {
		return err
	}
	return o.Matchmaking.Leave(ctx, player, entry.ID)
}

func BenchmarkTenTimesTheOpponents(b *testing.B) {
	ctx, sizes := b.Context(), [2]*opponents{newOpponents(b, 10_000), newOpponents(b, 100_000)}
	for name, work := range map[string]func(o *opponents, league int) error{
		"my leagues": func(o *opponents, league int) error {
			_, err := o.Leagues.List(ctx, o.founders[league])
			return err
		},
		"a table": func(o *opponents, league int) error {
			_, err := o.Leagues.Get(ctx, o.leagues[league], leagues.Reader{Player: o.founders[league]})
			return err
		},
		"joining and leaving the queue": func(o *opponents, league int) error {
			return o.join(ctx, o.founders[league])
		},
		"a look at every line": func(o *opponents, _ int) error { return o.Matchmaking.Job().Once(ctx) },
		"counting the lines": func(o *opponents, _ int) error {
			_, err := matchmaking.New(o.Pool, nil, o.Matches, time.Now, func(int, time.Duration) {}).Lines(ctx, "")
			return err
		},
	} {
		compareSizes(b, name, sizes, func(o *opponents) error { return work(o, rand.N(len(o.leagues))) })
	}
}
