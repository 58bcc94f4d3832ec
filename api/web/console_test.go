package web_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const markup = `<img src=x onerror=alert(1)>`

// openConsole signs in at a desk, with a new key of a role.
func openConsole(t *testing.T, role string) inspector {
	t.Helper()
	room := newRoom(t)
	i := inspector{room.visit(room.URL + "/admin"), room.URL, readAxe(t)}
	i.do("sit at a desk", chromedp.EmulateViewport(1280, 800))
	i.fill("[name=key]", "carteado_key_WRONG")
	i.tap("[data-do=sign-in]")
	i.inspect(".faults")
	i.fill("[name=key]", room.Operator(role).AccessToken)
	i.tap("[data-do=sign-in]")
	i.see(".holder", role)
	return i
}

func (i inspector) follow(path, selector string) {
	i.t.Helper()
	i.tap("a[href='/admin" + path + "']")
	i.inspect(selector)
}

func (i inspector) search(text string) {
	i.t.Helper()
	i.fill("[name=q]", text)
	i.tap(".search button")
}

// confirm does what a button offers, and waits until the console says so.
func (i inspector) confirm(action, told string) {
	i.t.Helper()
	i.tap("[data-do="+action+"]", "[data-do=confirm]")
	i.isTold(told)
}

func TestAnOperatorSolvesADaysTicketsInTheConsole(t *testing.T) {
	i := openConsole(t, "admin")
	cheat, ana := i.room.Guest(markup), i.room.Guest("Ana")
	table := i.room.Table(`{"game": "pesten", "seats": 2}`, cheat, ana)
	table.Step()
	ana.Post(table.Path+"/messages", openapi.MessageRequest{Text: new(markup)}).Want(http.StatusCreated)
	i.reload()
	i.see(".tiles", "Players2")
	i.inspect(".charts")

	i.search("<IMG")
	i.follow("/players/"+cheat.Player.ID.String(), ".standing")
	i.see(".standing", markup)
	i.follow("/matches/"+table.ID.String(), "[data-do=give-time]")
	i.confirm("give-time", "deadline has moved")
	i.see("main", "A referee gave")
	i.tap("[data-do=read]")
	i.see(".talk", markup)
	i.inspect("[data-do=erase]")
	i.confirm("erase", "message is erased")
	i.confirm("resign", "has resigned")
	i.confirm("void", "is void")
	i.see(".standing", "Voided")
	i.tap("[data-do=replay]")
	i.inspect(".playroom")

	i.follow("/search", ".list")
	i.follow("/players/"+ana.Player.ID.String(), "[data-do=recover]")
	i.tap("[data-do=recover]", "[data-do=confirm]")
	credential := map[string]any{"provider": "transfer", "code": i.value(".secret input")}
	i.room.Nobody().Post("/v1/auth/sign-in", map[string]any{"credential": credential}).Want(http.StatusOK)
	i.tap("[data-do=done]")
	i.confirm("delete", "is deleted")
	ana.Get("/v1/me").Want(http.StatusUnauthorized)
	i.follow("/audit", ".list")
	i.see(".list", "match.void")
	if images := i.count("main img"); images > 0 {
		t.Errorf("a player's text made %d images", images)
	}
}

func TestAModeratorWorksAReportAndTheBannedPlayerReadsWhy(t *testing.T) {
	i := openConsole(t, "moderator")
	phone := i.room.visitAsGuest(i.origin, "/settings")
	troll, ana := phone.client(), i.room.Guest("Ana")
	table := i.room.Table(`{"game": "perrengue", "seats": 3}`, troll, ana)
	for !hasTold(troll, table) {
		table.Step()
	}
	said := apitest.As[openapi.Message](
		troll.Post(table.Path+"/messages", openapi.MessageRequest{Text: new(markup)}), http.StatusCreated)
	for _, report := range []map[string]any{
		{"kind": "story", "match_id": table.ID, "seat": 0, "note": markup},
		{"kind": "message", "match_id": table.ID, "message_id": said.ID},
	} {
		ana.Post("/v1/reports", report).Want(http.StatusCreated)
	}
	if entries := i.count("nav a"); entries != 2 {
		t.Errorf("a moderator's menu has %d entries", entries)
	}
	i.follow("/reports", "[data-do=open-report]")
	i.tap("[data-do=open-report]")
	i.inspect(".lead-in")
	i.see(".evidence", apitest.Story)
	i.confirm("dismiss", "is dismissed")
	i.see(".reported", markup)
	i.inspect(".reported")
	i.tap("[data-do=ban]")
	i.fill("[name=reason]", markup)
	i.inspect("[name=reason]")
	i.tap("[data-do=confirm]")
	i.isTold("is banned")
	i.confirm("uphold", "is upheld")
	i.see(".empty", "No report awaits you")

	phone.open(i.origin + "/")
	phone.see(".ban-reason", markup)
	phone.see("main", "The ban ends on")
}

func hasTold(player *apitest.Client, table *apitest.Table) bool {
	for _, event := range apitest.As[openapi.EventList](player.Get(table.Path+"/events"), http.StatusOK).Items {
		if event.Type == "told" && *event.Seat == 0 {
			return true
		}
	}
	return false
}

func TestAnAdminSetsTheServerUpInTheConsole(t *testing.T) {
	i := openConsole(t, "admin")
	i.follow("/notice", "[name=text]")
	i.fill("[name=text]", markup)
	i.tap("[data-do=post]")
	i.isTold("notice is up")
	phone := i.room.visit(i.origin + "/")
	phone.see(".bulletin", markup)
	phone.tap(".bulletin [data-do=close]")
	phone.seeNo(".bulletin p")

	i.follow("/decks", "[data-do=pick]")
	i.confirm("pick", "use these decks")
	i.follow("/webhooks", "[data-do=add]")
	i.tap("[data-do=add]")
	i.fill("[name=url]", i.room.URL+"/healthz") // which takes no POST
	i.tap("[data-do=confirm]")
	i.see(".faults", "match.finished")
	i.tap("[value='match.finished']", "[data-do=confirm]")
	i.inspect(".secret")
	i.tap("[data-do=done]", "[data-do=deliveries]", "[data-do=ping]")
	i.inspect("[data-do=retry]")

	i.follow("/keys", "[data-do=make]")
	i.tap("[data-do=make]")
	i.fill("[name=name]", "maria")
	i.tap("[data-do=confirm]")
	i.room.WithKey(i.value(".secret input")).Get("/v1/admin/players").Want(http.StatusOK)
	i.tap("[data-do=done]")
	i.room.Exec(`DELETE FROM operator_keys`)
	i.tap("a[href='/admin/audit']")
	i.see(".alarm", "no longer taken")
}
