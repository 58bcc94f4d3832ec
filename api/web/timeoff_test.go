package web_test

import (
	"testing"
	"time"
)

func TestAVacationIsBookedAndShownAndAnotherGivesTime(t *testing.T) {
	room := newRoom(t)
	ana := room.visitAsGuest(lan(room.URL), "/settings")
	table := room.Table(`{"game": "pesten", "seats": 2, "deal": {"hands": [["3H"], ["9D"]], "top": "5H"}}`,
		room.Guest("Bo"), ana.client())
	ana.submit("vacation", time.Now().AddDate(0, 0, 40).Format(time.DateOnly))
	ana.see(".faults", "30 days")
	ana.submit("vacation", time.Now().AddDate(0, 0, 5).Format(time.DateOnly))
	ana.see("[role=status]", "on vacation until")

	ana.open(lan(room.URL) + "/match/" + table.ID.String())
	ana.see(".me .vacation", "until")
	ana.tap("[data-do=more]", "[data-do=give-time]")
	ana.see(".sentences", "gave Bo more time")

	ana.open(lan(room.URL) + "/settings")
	ana.tap("[data-do=end-vacation]")
	ana.see(".panel", "days of vacation left")
	ana.seeNo("[data-do=end-vacation]")
}
