package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestAVacationIsBookedAndShownAndAnotherGivesTime(t *testing.T) {
	const day = 24 * time.Hour
	i := newInspector(t)
	i.goTo("/friends", "[data-do=be-guest]")
	i.tap("[data-do=be-guest]")
	me, bo := i.client(), i.room.Guest("Bo")
	const duel = `{"game": "pesten", "seats": 2, "deal": {"hands": [["3H"], ["9D"]], "top": "5H"}}`
	theirTurn := i.room.Table(duel, bo, me)
	i.room.Table(duel, me, bo)
	vacation := openapi.VacationRequest{Until: i.room.Now().Add(2 * day)}
	bo.Do(http.MethodPut, "/v1/me/vacation", vacation).Want(http.StatusOK)

	i.goTo("/settings", "[name=vacation]")
	i.submit("vacation", time.Now().Add(40*day).Format(time.DateOnly))
	i.see(".faults", "30")
	i.submit("vacation", time.Now().Add(5*day).Format(time.DateOnly))
	i.inspect("[data-do=end-vacation]")
	// Whole days from now, since a local midnight would tell Bo where the player lives.
	until := apitest.As[openapi.Vacation](me.Get("/v1/me/vacation"), http.StatusOK).Until
	if ahead := until.Sub(i.room.Now()); (ahead - ahead.Round(day)).Abs() > 5*time.Minute {
		t.Errorf("the vacation ends in %v", ahead)
	}

	i.goTo("/match/"+theirTurn.ID.String(), ".me .vacation")
	i.tap("[data-do=more]")
	i.inspect("[data-do=give-time]")
	i.tap("[data-do=give-time]")
	i.see(".sentences", "hat Bo mehr Zeit gegeben")

	i.goTo("/", "[data-do=end-vacation]")
	i.see(".inbox", "Bo ist bis")
	i.see(".inbox .yours", "Zieh bis")
	i.tap("[data-do=end-vacation]")
	i.seeNo("[data-do=end-vacation]")
}
