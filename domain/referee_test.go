package domain_test

import (
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/gofish"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func wantRefused(t *testing.T, p *playtest.Play, act domain.Act, code string) {
	t.Helper()
	if err := p.Act(act); domain.CodeOf(err) != code {
		t.Fatalf("%s: got %v, want %s", p.JSON(act.Command), err, code)
	}
}

func TestARefereeAddsTimeFromTheDeadlineOrFromNowIfThatHasPassed(t *testing.T) {
	p := slowMatch(t)
	p.NoError(p.Act(domain.AddTime(0, 3600)))
	wantTimeLeft(t, p, 0, day+time.Hour)
	p.Now = p.Now.Add(5 * day)
	p.NoError(p.Act(domain.AddTime(domain.NoSeat, 60)))
	wantTimeLeft(t, p, 0, time.Minute)

	wantRefused(t, p, domain.AddTime(1, 60), "not_awaited")
	wantRefused(t, p, domain.AddTime(0, 0), "invalid_request")
	wantRefused(t, p, domain.AddTime(0, 31*86400), "invalid_request")
	p.CheckReplay()
}

func TestARefereesRulingsReplayInAStudiosGame(t *testing.T) {
	threeSeats := playtest.Options{Proposal: domain.Proposal{Request: domain.Request{Seats: 3}}, Bots: 1}
	p := playtest.Start(t, gofish.Game{}, threeSeats)
	wantRefused(t, p, domain.VoidResult(), "match_not_finished")
	wantRefused(t, p, domain.ResignSeat(2), "invalid_request")
	wantRefused(t, p, domain.ResignSeat(9), "invalid_request")
	p.NoError(p.Act(domain.ResignSeat(0)))
	if !p.Match.Seats[0].ResignedByReferee() || p.Match.Host != 1 {
		t.Fatalf("got the seats %+v and the host %d", p.Match.Seats, p.Match.Host)
	}
	p.NoError(p.Act(domain.EndMatch()))
	if result := p.Match.Result; !result.Void() || len(result.Winners) > 0 {
		t.Fatalf("got %+v", result)
	}
	wantRefused(t, p, domain.EndMatch(), "match_not_active")
	p.CheckReplay()
}

func TestAVoidIsTheOnlyActAfterTheEndAndLeavesTheTableAlone(t *testing.T) {
	p := slowMatch(t)
	p.Must(1, `{"type":"resign"}`)
	table := p.JSON(p.Match.State(p.Viewer(domain.AllSeats)))
	wantRefused(t, p, domain.AddTime(0, 60), "match_not_active")
	p.NoError(p.Act(domain.VoidResult()))
	if got := p.JSON(p.Match.Result); got != `{"winners":[],"reason":"voided_by_referee"}` {
		t.Fatalf("got %s", got)
	}
	if got := p.JSON(p.Match.State(p.Viewer(domain.AllSeats))); got != table {
		t.Fatalf("the table was %s, and is %s", table, got)
	}
	wantRefused(t, p, domain.VoidResult(), "match_not_finished")
	p.CheckReplay()
}

func TestARefereeCancelsALobbyAndRulesNothingElseThere(t *testing.T) {
	p := playtest.Lobby(t, pesten.Game{}, scripted(60, ""))
	wantRefused(t, p, domain.AddTime(0, 60), "match_not_active")
	wantRefused(t, p, domain.ResignSeat(0), "match_not_active")
	p.NoError(p.Act(domain.EndMatch()))
	if p.Match.Status != domain.StatusCancelled {
		t.Fatalf("the match is %s", p.Match.Status)
	}
	p.CheckReplay()
}
