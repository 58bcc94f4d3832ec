package domain_test

import (
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

const day = 24 * time.Hour

func slowMatch(t *testing.T) *playtest.Play {
	return playtest.Start(t, pesten.Game{}, scripted(int(day/time.Second), ""))
}

func wantTimeLeft(t *testing.T, p *playtest.Play, seat int, want time.Duration) {
	t.Helper()
	if got := p.Match.Deadline(seat).Sub(p.Now); got != want {
		t.Fatalf("seat %d has %v left, want %v", seat, got, want)
	}
	restorer, err := p.Match.Restorer()
	p.NoError(err)
	restored, err := restorer.Restore(p.Match.Snapshot())
	p.NoError(err)
	if restored.Seats[seat] != p.Match.Seats[seat] {
		t.Fatalf("a snapshot makes %+v of %+v", restored.Seats[seat], p.Match.Seats[seat])
	}
}

func TestAVacationStopsTheClockAndItsEndLetsItRunOn(t *testing.T) {
	p := slowMatch(t)
	p.Now = p.Now.Add(20 * time.Hour)
	p.NoError(p.Act(domain.SetVacation(0, p.Now.Add(10*day))))
	wantTimeLeft(t, p, 0, 10*day+4*time.Hour)
	p.Now = p.Now.Add(3 * day)
	p.NoError(p.Act(domain.SetVacation(0, time.Time{})))
	wantTimeLeft(t, p, 0, 4*time.Hour)
}

func TestATurnThatBeginsOnVacationIsWholeAfterIt(t *testing.T) {
	p := slowMatch(t)
	p.NoError(p.Act(domain.SetVacation(1, p.Now.Add(5*day))))
	wantTimeLeft(t, p, 0, day)
	p.Must(0, `{"type":"play","card":"3H"}`)
	wantTimeLeft(t, p, 1, 6*day)

	end := wantChore(t, p, domain.ChoreEndVacation, 5*day)
	p.Now = end.At
	p.NoError(p.Act(p.Match.Act(end)))
	wantTimeLeft(t, p, 1, day)
	wantChore(t, p, domain.ChoreRemind, 18*time.Hour)
}

func TestBookingAndCancellingAVacationGainsNoNight(t *testing.T) {
	p := slowMatch(t)
	p.NoError(p.Act(p.Match.SpareNight(0, 3*time.Hour)))
	p.NoError(p.Act(domain.SetVacation(0, p.Now.Add(8*time.Hour))))
	p.NoError(p.Act(p.Match.SpareNight(0, 9*time.Hour)))
	wantTimeLeft(t, p, 0, day+20*time.Hour)
	p.NoError(p.Act(domain.SetVacation(0, time.Time{})))
	wantTimeLeft(t, p, 0, day+3*time.Hour)
	p.NoError(p.Act(p.Match.SpareNight(0, day)))
	p.NoError(p.Act(p.Match.SpareNight(0, day)))
	if room := p.Match.NightRoom(0); room != 21*time.Hour {
		t.Errorf("there is room for %v more, so the night that was taken back still counts", room)
	}
}

func TestOnlyASlowMatchOfTodayWithItsSwitchesOnHasTimeOff(t *testing.T) {
	for name, amend := range map[string]func(*domain.Terms){
		"a quick one":  func(terms *domain.Terms) { terms.TurnSeconds = 12*60*60 - 1 },
		"an old one":   func(terms *domain.Terms) { terms.MatchRevision = 2 },
		"switched off": func(terms *domain.Terms) { terms.NoVacations, terms.NoQuietHours = true, true },
	} {
		options := scripted(12*60*60, "")
		options.Amend = amend
		p := playtest.Start(t, pesten.Game{}, options)
		if p.Act(domain.SetVacation(0, p.Now.Add(day))) == nil || p.Act(p.Match.SpareNight(0, time.Hour)) == nil {
			t.Errorf("%s has time off", name)
		}
	}
}

func TestATurnIsGivenMoreTimeThreeTimesAndOnlyByAnother(t *testing.T) {
	p := slowMatch(t)
	p.Refused("invalid_request", 0, `{"type":"give_time","seat":0}`)
	p.Refused("invalid_request", 1, `{"type":"give_time","seat":2}`)
	p.Refused("invalid_request", 1, `{"type":"give_time"}`)
	p.Refused("not_awaited", 0, `{"type":"give_time","seat":1}`)
	for gifts := range time.Duration(3) {
		p.Must(1, `{"type":"give_time","seat":0}`)
		wantTimeLeft(t, p, 0, (gifts+2)*day)
	}
	p.Refused("limit_reached", 1, `{"type":"give_time","seat":0}`)

	p.Must(0, `{"type":"draw"}`)
	wantTimeLeft(t, p, 0, day)
	p.Must(1, `{"type":"give_time","seat":0}`)
}
