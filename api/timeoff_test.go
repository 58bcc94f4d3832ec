package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

const vacationPath = "/v1/me/vacation"

func goOnVacation(player *apitest.Client, until time.Time) *apitest.Response {
	return player.Do(http.MethodPut, vacationPath, openapi.VacationRequest{Until: until})
}

func deadlineOf(table *apitest.Table) time.Time { return *table.Players[1].Match(table.ID).Deadline }

// sleepAround sets quiet hours of ten hours, from an hour before a time.
func sleepAround(t *testing.T, player *apitest.Client, at time.Time) {
	zone, err := time.LoadLocation("Asia/Kathmandu")
	if err != nil {
		t.Fatal(err)
	}
	morning := at.Add(9 * time.Hour).In(zone)
	player.Do(http.MethodPatch, "/v1/me", fmt.Sprintf(
		`{"settings": {"time_zone": %q, "quiet_hours": {"enabled": true, "start": %q, "end": %q}}}`,
		zone, at.Add(-time.Hour).In(zone).Format("15:04"), morning.Format("15:04"))).Want(http.StatusOK)
}

func TestAVacationHoldsTheClocksOfSlowMatchesAndRunsOut(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	slow := s.Table(shortDeal, ana)
	others := []*apitest.Table{
		s.Table(withField(shortDeal, `"turn_seconds": 3600`), ana),
		s.Table(withField(shortDeal, `"vacations": false`), ana),
	}
	until := s.Now().Add(10 * day).UTC().Truncate(time.Second)
	goOnVacation(ana, until).Want(http.StatusOK)
	goOnVacation(ana, until).Want(http.StatusOK)
	same(t, "events after a retry", countOf(eventsOf(ana, slow), "vacation_changed"), 1)

	for _, table := range []*apitest.Table{slow, s.Table(shortDeal, ana)} {
		same(t, "the seat's vacation", table.Players[1].Match(table.ID).Seats[0].VacationUntil, &until)
		same(t, "the time after it", deadlineOf(table).Sub(until).Round(time.Hour), day)
	}
	for _, table := range others {
		same(t, "a vacation where there are none", ana.Match(table.ID).Seats[0].VacationUntil, nil)
	}

	stream := slow.Players[1].Stream(fmt.Sprintf("%s/stream?after=%d", slow.Path, ana.Match(slow.ID).Version))
	s.Advance(10*day + time.Hour)
	same(t, "what happens first", *stream.Event().Text, "Ana is back from vacation.")
	same(t, "a vacation that is over", ana.Match(slow.ID).Seats[0].VacationUntil, nil)
	s.Advance(day)
	stream.Until("timed_out")
	giveUp(slow, ana)
	verify(t, ana.Get(slow.Path+"/replay"))
}

func TestAPlayerHasThirtyDaysAYearAndKeepsThoseNotUsed(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	table := s.Table(shortDeal, ana)
	daysLeft := func() int {
		left := apitest.As[openapi.Vacation](ana.Get(vacationPath), http.StatusOK).SecondsLeft
		return int((time.Duration(left) * time.Second).Round(day) / day)
	}
	goOnVacation(ana, s.Now().Add(-time.Hour)).WantProblem(http.StatusBadRequest, "invalid_request", "future")
	ana.Do(http.MethodPut, vacationPath, `{"until": "soon"}`).WantProblem(http.StatusBadRequest, "invalid_request")
	goOnVacation(ana, s.Now().Add(31*day)).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "30 days")
	goOnVacation(ana, s.Now().Add(30*day)).Want(http.StatusOK)
	same(t, "days left", daysLeft(), 0)

	s.Advance(12 * day)
	goOnVacation(ana, s.Now().Add(19*day)).WantProblem(http.StatusUnprocessableEntity, "limit_reached")
	goOnVacation(ana, s.Now().Add(2*day)).Want(http.StatusOK)
	same(t, "days left", daysLeft(), 16)
	ana.Do(http.MethodDelete, vacationPath, nil).Want(http.StatusNoContent)
	same(t, "days left", daysLeft(), 18)
	same(t, "the time left", deadlineOf(table).Sub(s.Now()).Round(time.Hour), day)

	giveUp(table, ana)
	s.Advance(359 * day)
	same(t, "days left as they come back", daysLeft(), 24)
}

func TestNoTurnIsLostToAVacationThatTheMatchHasNotHeardOf(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	s.Exec(`UPDATE players SET vacation_until = $2 WHERE id = $1`,
		table.Players[0].Player.ID, s.Now().Add(5*day).Truncate(time.Second))
	s.Advance(2 * day)
	watch(table).Until("vacation_changed")
	same(t, "misses", countOf(eventsOf(table.Players[0], table), "timed_out"), 0)
	same(t, "the time left", deadlineOf(table).Sub(s.Now()).Round(time.Hour), 3*day)
}

func TestADeadlineKeepsOutOfQuietHoursAndTellsNoTimeZone(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	for _, player := range []*apitest.Client{ana, bo} {
		sleepAround(t, player, s.Now().Add(day-time.Hour))
	}
	table := s.Table(shortDeal, ana, bo)
	hoursLeft := func(deadline time.Time) float64 { return deadline.Sub(s.Now()).Round(time.Hour).Hours() }
	same(t, "hours for the first turn", hoursLeft(deadlineOf(table)), 24+9)
	moved := apitest.As[openapi.Outcome](ana.Command(table.ID, `{"type": "play", "card": "3H"}`), http.StatusOK)
	same(t, "hours in a move's answer", hoursLeft(*moved.Match.Deadline), 24+9)

	off := s.Table(withField(shortDeal, `"quiet_hours": false`), ana, bo)
	same(t, "hours where the host said no", hoursLeft(deadlineOf(off)), 24)

	giveUp(table, bo)
	replay := ana.Get(table.Path + "/replay")
	verify(t, replay)
	for _, secret := range []string{"Kathmandu", "+05:45", "time_zone", `"end"`} {
		if strings.Contains(string(replay.Body), secret) || s.CountEvents(secret) > 0 {
			t.Errorf("the log holds %s", secret)
		}
	}
}

func TestMinutesOfVacationBuyNoMoreThanThreeDaysOfNights(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	up := s.Now().Add(-10 * time.Minute).UTC()
	ana.Do(http.MethodPatch, "/v1/me", fmt.Sprintf(
		`{"settings": {"time_zone": "UTC", "quiet_hours": {"enabled": true, "start": %q, "end": %q}}}`,
		up.Add(time.Minute).Format("15:04"), up.Format("15:04"))).Want(http.StatusOK)
	table := s.Table(shortDeal, ana)
	began := s.Now()
	for range 6 {
		goOnVacation(ana, s.Now().Add(2*time.Minute)).Want(http.StatusOK)
		s.Advance(3 * time.Minute)
		testenv.Eventually(t, "the vacation is over", func() bool {
			return ana.Match(table.ID).Seats[0].VacationUntil == nil
		})
	}
	same(t, "the turn's length", deadlineOf(table).Sub(began).Round(time.Hour), 4*day)
	giveUp(table, ana)
	verify(t, ana.Get(table.Path+"/replay"))
}

func TestChangingOnesHoursGainsNoTimeOnARunningTurn(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	deadline := deadlineOf(table)
	s.Advance(time.Minute)
	sleepAround(t, ana, deadline)
	goOnVacation(ana, s.Now().Add(day)).Want(http.StatusOK)
	ana.Do(http.MethodDelete, vacationPath, nil).Want(http.StatusNoContent)
	same(t, "the time gained", deadlineOf(table).Sub(deadline).Round(time.Hour), 0)

	spared := countOf(eventsOf(ana, table), "deadline_moved")
	bo.Command(table.ID, `{"type": "give_time", "seat": 0}`).Want(http.StatusOK)
	same(t, "nights spared once the deadline is a turn away", countOf(eventsOf(ana, table), "deadline_moved"), spared+1)
	giveUp(table, bo)
	verify(t, ana.Get(table.Path+"/replay"))
}
