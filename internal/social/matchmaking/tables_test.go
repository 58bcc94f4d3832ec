package matchmaking

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"
)

// lineOf makes a line of players named by letters. The block "ab" is a's of b.
func lineOf(players string, blocks ...string) (line []candidate) {
	for i, name := range []byte(players) {
		c := candidate{entry: uuid.UUID{byte(i)}, player: uuid.UUID{name}}
		for _, block := range blocks {
			if block[0] == name {
				c.blocks = append(c.blocks, uuid.UUID{block[1]})
			}
		}
		slices.SortFunc(c.blocks, compareIDs)
		line = append(line, c)
	}
	return line
}

func namesAt(tables [][]candidate) (names []string) {
	for _, table := range tables {
		var name []byte
		for _, c := range table {
			name = append(name, c.player[0])
		}
		names = append(names, string(name))
	}
	return names
}

func TestTablesFillFromTheFrontOfTheLine(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		line  []candidate
		seats int
		want  string
	}{
		"in order, and one is left":             {lineOf("abcde"), 2, "ab cd"},
		"a block counts both ways":              {lineOf("abcd", "ba"), 2, "ac bd"},
		"who fits nowhere holds up nobody":      {lineOf("abc", "ab", "ac"), 2, "bc"},
		"the second in line spoils no table":    {lineOf("abcd", "bc", "bd"), 3, "acd"},
		"a player does not meet their own twin": {lineOf("aab"), 2, "ab"},
	} {
		if got := strings.Join(namesAt(tablesOf(c.line, c.seats)), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNoWebOfBlocksSeatsABlockedPairOrAnyoneTwice(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		blocks := rapid.SliceOfN(rapid.StringMatching(`[a-l]{2}`), 0, 60).Draw(t, "blocks")
		seats := rapid.IntRange(2, 6).Draw(t, "seats")
		tables := namesAt(tablesOf(lineOf("abcdefghijkl", blocks...), seats))
		for _, table := range tables {
			for _, block := range blocks {
				if block[0] != block[1] && strings.Contains(table, block[:1]) && strings.Contains(table, block[1:]) {
					t.Errorf("%s sit together despite the block %s", table, block)
				}
			}
		}
		seated := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(tables, ""), "")))
		if len(seated) != seats*len(tables) {
			t.Errorf("the tables of %d are %v", seats, tables)
		}
	})
}

func TestOpponentsLieWithinEachOthersBands(t *testing.T) {
	t.Parallel()
	line := lineOf("abcd")
	for i, rating := range []int{2000, 1000, 1700, 1200} {
		line[i].rating, line[i].band = rating, firstBand
	}
	seated := func() string { return strings.Join(namesAt(tablesOf(line, 2)), " ") }
	if got := seated(); got != "bd" {
		t.Errorf("at first: %q", got)
	}
	line[0].band = anyRating
	if got := seated(); got != "bd" {
		t.Errorf("one long wait seats nobody outside their own band: %q", got)
	}
	line[2].band = 300
	if got := seated(); got != "ac bd" {
		t.Errorf("once both have waited: %q", got)
	}
}

func TestABandWidensEvenlyAndThenTakesAnyone(t *testing.T) {
	t.Parallel()
	for waited, want := range map[time.Duration]int{
		-time.Second: 250, 0: 250, 30 * time.Minute: 625, time.Hour - time.Second: 999, time.Hour: anyRating,
	} {
		if got := paces["daily"].band(waited); got != want {
			t.Errorf("after %v: %d, want %d", waited, got, want)
		}
	}
}

func TestThoseWhoGetBotsShareTablesUnlessTheyBlock(t *testing.T) {
	t.Parallel()
	if got := strings.Join(namesAt(partiesOf(lineOf("abcde", "ba"), 3)), " "); got != "acd be" {
		t.Errorf("got %q", got)
	}
}
