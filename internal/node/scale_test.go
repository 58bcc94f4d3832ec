package node_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/ratings"
	"github.com/carteado/carteado/internal/testing/testenv"
)

const pageSize = 50

// crowd is a database with as many players as matches. Every player is rated and has a seat 1. Seat 0 goes to
// regulars with 100 matches each, spread over the whole table, and in one match of 50 to a veteran, whose own
// matches thus grow tenfold too. So do their records, and they have 49 friends. Every match has two unread messages.
type crowd struct {
	*node.Node
	regulars []uuid.UUID
	veteran  uuid.UUID
	middle   string // the leaderboard's cursor halfway down
}

// One match in 23 is open, which keeps the veteran of 100,000 under the cap of unfinished matches.
const fillCrowd = `
	CREATE TEMPORARY TABLE numbered ON COMMIT DROP AS
	SELECT i, gen_random_uuid() AS player, gen_random_uuid() AS match,
	       now() - i * interval '1 minute' AS at, i % 23 = 0 AS open,
	       CASE WHEN i % 50 = 0 THEN 'veteran' ELSE 'regular' || i % ($1 / 100) END AS host
	FROM generate_series(1, $1) i;

	INSERT INTO players (id, display_name)
	SELECT player, 'Player ' || i FROM numbered UNION SELECT md5(host)::uuid, host FROM numbered;

	INSERT INTO matches (id, game, version, status, awaited, updated_at, summary)
	SELECT match, 'pesten', 60, CASE WHEN open THEN 'active' ELSE 'finished' END,
	       CASE WHEN open THEN ARRAY[2 + i % 2] ELSE '{}' END, at,
	       '{"preset": "standard", "host": 0, "seat_count": 2,
	         "seats": [{"seat": 0, "ticket": 2, "status": "playing"}, {"seat": 1, "ticket": 3, "status": "playing"}]}'
	FROM numbered;

	INSERT INTO members (match_id, player_id, ticket, ended_at)
	SELECT match, player_id, ticket, CASE WHEN NOT open THEN at END
	FROM numbered, LATERAL (VALUES (md5(host)::uuid, 2), (player, 3)) seats (player_id, ticket);

	INSERT INTO standings SELECT player, 'pesten', 9, 4, 0, 0, 2, 9, 4, 500 + random() * 1500, 25, 5 FROM numbered
	UNION ALL SELECT md5('veteran')::uuid, 'pesten', 9, 4, 0, 0, 2, 9, 4, 600, 25, 5;

	INSERT INTO records SELECT pair.*, 'pesten', 1, 0, 0, at
	FROM numbered, LATERAL (VALUES (md5(host)::uuid, player), (player, md5(host)::uuid)) pair;

	INSERT INTO friendships
	SELECT CASE WHEN i < 50 THEN md5('veteran')::uuid ELSE md5(host)::uuid END, player, true, at
	FROM numbered WHERE i % 50 <> 0;

	INSERT INTO chats SELECT match, false, 2 FROM numbered;
	INSERT INTO chat_members SELECT match_id, player_id FROM members;
	INSERT INTO messages SELECT match, id, player, 'Good game!', '' FROM numbered, generate_series(1, 2) id`

func newCrowd(b *testing.B, size int) *crowd {
	b.Helper()
	ctx, c := b.Context(), &crowd{Node: openFilled(b, fillCrowd, size)}
	must := func(_ any, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	must(nil, c.Ratings.CountRanks(ctx))
	must(c.Pool.Exec(ctx, `VACUUM ANALYZE ranks`))

	const hosts = `SELECT md5('veteran')::uuid, array_agg(id) FROM players WHERE display_name LIKE 'regular%'`
	must(nil, c.Pool.QueryRow(ctx, hosts).Scan(&c.veteran, &c.regulars))
	half, err := c.Ratings.Leaderboard(ctx, matches.Reader{}, "pesten", "", size/2)
	must(nil, err)
	c.middle = half.NextCursor
	return c
}

func (c *crowd) inbox(b *testing.B, player uuid.UUID) (int, error) {
	page, err := c.Inbox.List(b.Context(), matches.Reader{Player: player}, inbox.Query{Limit: pageSize})
	if err == nil {
		err = c.Chat.CountUnread(b.Context(), player, page.Items)
	}
	return len(page.Items), err
}

func (c *crowd) leaders(b *testing.B, cursor string) (int, error) {
	page, err := c.Ratings.Leaderboard(b.Context(), matches.Reader{Player: c.veteran}, "pesten", cursor, pageSize)
	return len(page.Items), err
}

func (c *crowd) records(b *testing.B) (int, error) {
	page, err := c.Ratings.Records(b.Context(), c.veteran, ratings.RecordQuery{Limit: pageSize})
	return len(page.Items), err
}

func (c *crowd) friends(b *testing.B) (int, error) {
	rivals, err := c.Ratings.AmongFriends(b.Context(), c.veteran, "pesten")
	return len(rivals), err
}

// rank is the veteran's, who is near the bottom. It counts as a page if it is that deep.
func (c *crowd) rank(b *testing.B) (int, error) {
	rank, err := c.Ratings.Rank(b.Context(), c.veteran, "pesten")
	return min(rank.Rank/100, pageSize), err
}

func BenchmarkTenTimesThePlayers(b *testing.B) {
	crowds := [2]*crowd{newCrowd(b, 10_000), newCrowd(b, 100_000)}
	for _, page := range []struct {
		name string
		read func(*crowd) (int, error)
	}{
		{"inbox", func(c *crowd) (int, error) { return c.inbox(b, c.regulars[rand.N(len(c.regulars))]) }},
		{"inbox of a veteran", func(c *crowd) (int, error) { return c.inbox(b, c.veteran) }},
		{"leaderboard top", func(c *crowd) (int, error) { return c.leaders(b, "") }},
		{"leaderboard middle", func(c *crowd) (int, error) { return c.leaders(b, c.middle) }},
		{"own rank", func(c *crowd) (int, error) { return c.rank(b) }},
		{"leaderboard of friends", func(c *crowd) (int, error) { return c.friends(b) }},
		{"records of a veteran", func(c *crowd) (int, error) { return c.records(b) }},
	} {
		compareSizes(b, page.name, crowds, func(c *crowd) error {
			items, err := page.read(c)
			if err == nil && items != pageSize {
				return fmt.Errorf("read %d items", items)
			}
			return err
		})
	}
}

// compareSizes works at both sizes by turns, so that a busy machine slows them alike.
func compareSizes[T any](b *testing.B, name string, sizes [2]T, work func(T) error) {
	b.Run(name, func(b *testing.B) {
		var spent [2]time.Duration
		for b.Loop() {
			for i, size := range sizes {
				start := time.Now()
				if err := work(size); err != nil {
					b.Fatal(err)
				}
				spent[i] += time.Since(start)
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N), "µs-few")
		b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N), "µs-many")
		b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
	})
}

// openFilled returns a node whose database some statements have filled. Their $1 is the size.
func openFilled(b *testing.B, fill string, size int) *node.Node {
	b.Helper()
	config := node.Config{Storage: node.Storage{DatabaseURL: testenv.MigratedURL(b)}}
	n, err := node.Open(b.Context(), config, testenv.Logger(b))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(n.Close)
	for _, statements := range []string{strings.ReplaceAll(fill, "$1", strconv.Itoa(size)), `VACUUM ANALYZE`} {
		testenv.Progress()
		if _, err := n.Pool.Exec(b.Context(), statements); err != nil {
			b.Fatal(err)
		}
	}
	return n
}
