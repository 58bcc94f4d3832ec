package leagues

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
)

// idsOf names players by letters.
func idsOf(letters string) (ids []uuid.UUID) {
	for _, letter := range []byte(letters) {
		ids = append(ids, uuid.UUID{letter})
	}
	return ids
}

// duels reads "a>b" as a's win, "a=b" as a draw, "a!b" as a's win on time, "a~b" as in play and "a-b" as scheduled.
func duels(text string) (fixtures []fixture) {
	for i, duel := range strings.Fields(text) {
		f := fixture{Number: i + 1, Players: idsOf(duel[:1] + duel[2:]), EndedAt: new(time.Unix(int64(i), 0))}
		f.Outcomes = map[byte][]string{'>': {won, lost}, '=': {drawn, drawn}, '!': {won, timedOut}}[duel[1]]
		f.Status = map[byte]string{'~': inPlay, '-': scheduled}[duel[1]]
		if f.Outcomes != nil {
			f.Status = played
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

func TestTheTableGoesByPointsAndThenByEachTieBreak(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ results, want string }{
		"nothing played":        {"a-b", "1a 1b 1c 1d"},
		"points":                {"d>a d>b c=a", "1d 2a 2c 4b"},
		"head to head":          {"b>a a>c a>d b>c d>b c>d", "1b 2a 3c 4d"},
		"wins":                  {"a=c a=d b>c d>c", "1d 2b 3a 4c"},
		"strength":              {"a>d b>c c=d c=a b=d c>d", "1c 2b 3a 4d"},
		"a circle shares ranks": {"a>b b>c c>a", "1a 1b 1c 4d"},
	} {
		var got []string
		for _, s := range tableOf(idsOf("abcd"), duels(c.results)) {
			got = append(got, fmt.Sprintf("%d%c", s.Rank, s.PlayerID[0]))
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAResultGivesEachPlayerAnOutcome(t *testing.T) {
	t.Parallel()
	// A seat has Won, Lost, Resigned or Timed out, or is a bot that won (+) or did not (-) for an absent player.
	for seats, want := range map[string]string{
		"WLL": "won lost lost", "WWR": "won won lost", "WWW": "drawn drawn drawn", "LLT": "drawn drawn timed_out",
		"LL+": "lost lost absent", "WW-": "won won absent",
	} {
		f := fixture{Players: idsOf("abc")}
		var report matches.Report
		for i, seat := range seats {
			report.Seats = append(report.Seats, matches.ReportedSeat{Won: seat == 'W' || seat == '+'})
			if seat != '+' && seat != '-' {
				report.People = append(report.People, matches.Finisher{
					Player: f.Players[i], Won: seat == 'W', Resigned: seat == 'R' || seat == 'T', TimedOut: seat == 'T',
				})
			}
		}
		if got := strings.Join(f.playedAs(report).Outcomes, " "); got != want {
			t.Errorf("%s: got %q, want %q", seats, got, want)
		}
	}
}
