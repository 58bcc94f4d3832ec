package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/testenv"
)

const day = 24 * time.Hour

func withField(request, field string) string { return strings.Replace(request, "{", "{"+field+", ", 1) }

func watch(table *apitest.Table) *apitest.Stream {
	return table.Players[0].Stream(table.Path + "/stream")
}

func TestReminderAndDeadlineFireOnceAmongTwoNodes(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	var tables []*apitest.Table
	for i := range 6 {
		tables = append(tables, nodes[i%2].Table([]string{shortDeal, storyGame}[i/3]))
	}
	for _, step := range []struct {
		wait  time.Duration
		event string
	}{{day * 4 / 5, "reminded"}, {day / 4, "timed_out"}} {
		nodes[0].Advance(step.wait)
		nodes[1].Waker.Wake()
		for _, table := range tables {
			watch(table).Until(step.event)
		}
	}
	testenv.Eventually(t, "every match sleeps", func() bool {
		return nodes[0].Count(`SELECT count(*) FROM matches WHERE wake_at < now() + interval '26 hours'`) == 0
	})
	for _, table := range tables {
		nodes[0].Unpack(table.ID)
	}
	same(t, "chores done twice", nodes[0].Count(`
		SELECT count(*) - count(DISTINCT (match_id, seat, type)) FROM old_events
		WHERE type IN ('reminded', 'timed_out')`), 0)
}

func TestMoveRacingItsDeadlineHasOneOutcome(t *testing.T) {
	t.Parallel()
	for first, want := range map[string]string{"move": ":1 0", "deadline": "stale_turn:0 1"} {
		t.Run("the "+first+" is first", func(t *testing.T) {
			nodes := twoNodes(t)
			table := nodes[0].Table(shortDeal)
			ana := table.Players[0]
			legal := ana.Match(table.ID).Legal[0]
			var answer *apitest.Response
			rivals := []func(){
				func() { answer = ana.Command(table.ID, legal) },
				func() {
					if err := nodes[1].Matches.DoChore(t.Context(), table.ID, time.Time{}); err != nil {
						t.Error(err)
					}
				},
			}
			if first == "deadline" {
				slices.Reverse(rivals)
			}
			gate := closeGate(t, nodes[0], table) // it keeps the nodes' own clocks away too
			nodes[0].Advance(day + time.Minute)
			gate.race(rivals...)

			events := eventsOf(ana, table)
			got := fmt.Sprint(answer.Code(), ":", countOf(events, "played"), countOf(events, "timed_out"))
			same(t, "refusal, plays and misses", got, want)
		})
	}
}

func TestNobodyLosesATurnToDowntime(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	s.Stop()
	s.Advance(2 * day)

	s = s.Another()
	table.Players[0] = table.Players[0].On(s)
	testenv.Eventually(t, "the deadline is put off", func() bool {
		return s.Count(`SELECT count(*) FROM matches WHERE wake_at > now() + interval '2 days 5 minutes'`) == 1
	})
	same(t, "misses", countOf(eventsOf(table.Players[0], table), "timed_out"), 0)
	s.Advance(11 * time.Minute)
	watch(table).Until("timed_out")
}

func TestMatchThatEverybodyLeftComesToAnEnd(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	tables := []*apitest.Table{
		s.Table(twoSeats), s.Table(storyGame), s.Table(withField(shortDeal, `"when_absent": "bot"`)),
	}
	s.Guest("Ana").Create(twoSeats)
	testenv.Eventually(t, "every match has ended", func() bool {
		s.Advance(domain.LobbyLife / 5)
		return s.Count(`SELECT count(*) FROM matches WHERE status IN ('lobby', 'active')`) == 0
	})
	for _, table := range tables {
		verify(t, table.Players[0].Get(table.Path+"/replay"))
	}
	same(t, "alarms left", s.Count(`SELECT count(wake_at) FROM matches`), 0)
}

func TestMatchThatFailsToWakeStarvesNoOtherAndIsRetried(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	broken, sound := s.Table(shortDeal), s.Table(shortDeal)
	s.Exec(fmt.Sprintf(`ALTER TABLE moves ADD CONSTRAINT broken CHECK (match_id <> '%s') NOT VALID`, broken.ID))
	s.Advance(day + time.Minute)
	watch(sound).Until("timed_out")
	same(t, "misses", countOf(eventsOf(broken.Players[0], broken), "timed_out"), 0)

	s.Exec(`ALTER TABLE moves DROP CONSTRAINT broken`)
	s.Advance(time.Minute)
	watch(broken).Until("timed_out")
}

func TestAwaitedPlayerIsNudgedOnce(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	const nudge = `{"type": "nudge"}`
	table.Players[0].Command(table.ID, nudge).WantProblem(http.StatusUnprocessableEntity, "nobody_to_nudge")
	table.Players[1].Command(table.ID, nudge).Want(http.StatusOK)
	table.Players[1].Command(table.ID, nudge).WantProblem(http.StatusUnprocessableEntity, "already_nudged")
}
