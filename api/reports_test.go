package api_test

import (
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/safety/reports"
)

func TestASecondReportOfTheSameThingReachesTheModeratorToo(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(twoSeats)
	ana, bob := table.Players[0], table.Players[1]
	first := fileReport(ana, map[string]any{"kind": "name", "player_id": bob.Player.ID, "reason": "spam"})
	fileReport(ana, map[string]any{"kind": "name", "player_id": bob.Player.ID, "reason": "hate", "note": "Worse"})
	fileReport(ana, map[string]any{"kind": "name", "player_id": bob.Player.ID, "match_id": table.ID})
	cases, err := s.Reports.Cases(t.Context(), reports.CaseQuery{})
	if err != nil || len(cases) != 3 {
		t.Fatalf("the moderator sees %+v, %v", cases, err)
	}
	said := []string{cases[0].Reason, cases[1].Reason, cases[1].Note}
	same(t, "what was said", said, []string{"spam", "hate", "Worse"})
	same(t, "where it was seen", cases[2].MatchID, table.ID)
	closed, err := s.Reports.Dismiss(t.Context(), first.ID)
	check(t, err)
	same(t, "reports closed by one verdict", closed, 3)
}

func TestAReportOfConductKeepsItsMatchAndRenamesNobody(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(twoSeats)
	ana, bob, stranger := table.Players[0], table.Players[1], s.Guest("Stranger")
	other := s.Table(twoSeats, ana, bob)
	about := func(player *apitest.Client) map[string]any {
		return map[string]any{
			"kind": "conduct", "match_id": table.ID, "player_id": player.Player.ID, "reason": "cheating",
		}
	}
	report := fileReport(ana, about(bob))
	fileReport(ana, map[string]any{"kind": "conduct", "match_id": table.ID, "seat": 1, "reason": "stalling"})
	fileReport(ana, map[string]any{"kind": "conduct", "match_id": other.ID, "seat": 1})
	ana.Post("/v1/reports", about(stranger)).WantProblem(http.StatusBadRequest, "invalid_request", "player_id")
	stranger.Post("/v1/reports", about(bob)).WantProblem(http.StatusNotFound, "not_found")

	c, err := s.Reports.Case(t.Context(), report.ID)
	if err != nil || c.MatchID != table.ID || c.Accused != bob.Player.ID {
		t.Errorf("the moderator sees %+v, %v", c, err)
	}
	closed, err := s.Reports.Uphold(t.Context(), report.ID)
	check(t, err)
	same(t, "reports of that match", closed, 2)
	same(t, "his name", profileOf(bob).DisplayName, bob.Player.DisplayName)
}

func TestOpenReportsAreCappedAndClosedOnesGoAfterAYear(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	fileReport(ana, map[string]any{"kind": "name", "player_id": bob.Player.ID})
	s.Exec(`
		INSERT INTO reports
		SELECT gen_random_uuid(), reporter, accused, kind, match_id, refs, deck_id, deck_revision, name, reason, n,
		       status, now() - n * interval '1 day' + interval '12 hours'
		FROM reports, generate_series(1, 499) n`)
	ana.Post("/v1/reports", map[string]any{"kind": "conduct", "player_id": bob.Player.ID}).
		WantProblem(http.StatusUnprocessableEntity, "limit_reached", "500")
	check(t, s.Reports.Sweep(t.Context()))
	same(t, "open reports", s.Count(`SELECT count(*) FROM reports`), 500)
	s.Exec(`UPDATE reports SET status = 'dismissed'`)
	check(t, s.Reports.Sweep(t.Context()))
	same(t, "closed reports", s.Count(`SELECT count(*) FROM reports`), 1+365)
}
