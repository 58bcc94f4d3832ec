package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// resignAll has a player give up their matches, once there are that many.
func resignAll(t *testing.T, player *apitest.Client, count int) {
	var active []openapi.Summary
	testenv.Eventually(t, "the league has made its matches", func() bool {
		active = apitest.As[openapi.SummaryList](player.Get("/v1/me/matches?status=active"), http.StatusOK).Items
		return len(active) == count
	})
	for _, match := range active {
		player.Command(match.ID, `{"type": "resign"}`).Want(http.StatusOK)
	}
}

func TestALeagueIsFoundedJoinedAndPlayedOnTheSmallestPhone(t *testing.T) {
	host := newInspector(t)
	host.goTo("/", "[data-do=new-league]")
	host.tap("[data-do=new-league]", "[data-do=create]")
	host.inspect(".faults")
	host.fill("[name=name]", markupName)
	host.tap("[data-do=create]")
	host.see(".league h2", markupName)
	host.inspect("[data-do=start]:disabled")
	link := host.value(".link input")

	guest := inspector{host.room.visit(link), host.origin, host.axe}
	guest.inspect("[data-do=join]")
	guest.submit("display_name", "Bia")
	guest.see(".news", "You are in")
	third := host.room.Guest(strings.Repeat("W", 32))
	third.Post("/v1/league-invites/"+path.Base(link)+"/accept", nil).Want(http.StatusOK)
	host.see(".entrants", "Bia")
	host.tap("[data-do=start]:enabled", "[data-do=confirm]")
	guest.see("[data-do=play-fixture]", "")
	resignAll(t, third, 2)
	host.see(".news", "2")
	host.see(".fixtures small", "")
	host.inspect(".results")

	guest.tap("[data-do=play-fixture]", "[data-do=more]", "[data-do=resign]", "[data-do=confirm]", "[data-do=league]")
	guest.see(".standings .mine", "1 of 2 won")
	guest.see(".news", "won the league")
	host.inspect("[data-do=next-season]")
	guest.tap("[data-do=next-season]")
	guest.see(".league .game", "Season 2")
	host.goTo("/", ".requests a")
	host.tap(".requests a")
	host.inspect("[data-do=decline]")
	host.tap("[data-do=join]")
	guest.see(".news", "starts the season")
	guest.tap("[data-do=report-league]", "[data-do=send-report]")
	guest.isTold("report is sent")
}

func TestTheQueueShowsWhoWaitsAndBringsBots(t *testing.T) {
	i := newInspector(t)
	for _, wish := range []string{`"language": "de"`, `"language": "pt-BR", "preset": "together"`} {
		i.room.Guest("Otto").Post("/v1/me/queue", `{"game": "perrengue", "seats": 4, `+wish+`}`).
			Want(http.StatusCreated)
	}
	i.goTo("/ranking?game=perrengue", "[data-do=be-guest]")
	i.tap("[data-do=be-guest]")
	i.see(".queue-lines li:first-child", "Deutsch")
	i.fill("[name=bots]", "0")
	i.tap("[data-do=join-line]")
	i.see(".queue li", "2 warten")
	i.inspect(".queue li")
	i.room.Advance(time.Minute)
	i.see(".playroom", "")
}
