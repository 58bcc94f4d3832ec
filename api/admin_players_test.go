package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func playerPath(player *apitest.Client) string {
	return "/v1/admin/players/" + player.Player.ID.String()
}

// namesFound follows every page, of two players each.
func namesFound(operator *apitest.Client, text string) string {
	var names []string
	for query := (url.Values{"q": {text}, "limit": {"2"}}); ; {
		page := apitest.As[admin.PlayerRecordList](operator.Get("/v1/admin/players?"+query.Encode()), http.StatusOK)
		for _, player := range page.Items {
			names = append(names, player.DisplayName)
		}
		if page.NextCursor == nil {
			return strings.Join(names, ", ")
		}
		query.Set("cursor", *page.NextCursor)
	}
}

func TestAPlayerIsFoundByWhateverATicketQuotes(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	moderator := s.Operator("moderator")
	for _, name := range []string{"Ana Anand", "ana", "Bo Ånäs", "João Silva", "Иван", "100%_", "Ana"} {
		s.Guest(name)
	}
	gone, dee := s.Guest("Anabel"), s.Guest("Dee")
	gone.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	s.Exec(`INSERT INTO identities VALUES ('email', 'dee@example.com', $1), ('studio', 'u-7', $1)`, dee.Player.ID)
	for text, want := range map[string]string{
		" ANA ": "ana, Ana, Ana Anand, Bo Ånäs", "joao s": "João Silva", "silv": "João Silva", "иВ": "Иван",
		"100%": "100%_", "%": "", "_": "", "'; --": "", "ilva": "", gone.Player.ID.String(): "",
		"Dee@Example.com": "Dee", "u-7": "Dee", strings.ToLower(friendCode(dee)): "Dee", dee.Player.ID.String(): "Dee",
		"": "Dee, Ana, 100%_, Иван, João Silva, Bo Ånäs, ana, Ana Anand",
	} {
		same(t, "a search for "+text, namesFound(moderator, text), want)
	}
	moderator.Get("/v1/admin/players?q=%00").WantProblem(http.StatusBadRequest, "invalid_request", "q")
	moderator.Get("/v1/admin/players?q=%ff").WantProblem(http.StatusBadRequest, "invalid_request", "q")
	moderator.Get("/v1/admin/players?q=a&cursor=x").WantProblem(http.StatusBadRequest, "invalid_request", "cursor")
	same(t, "entries with an address", s.Count(`SELECT count(*) FROM audit_log a WHERE a::text ILIKE '%dee@%'`), 0)

	lobby := dee.Create(twoSeats)
	for text, want := range map[string]int{strings.ToLower(*lobby.InviteCode): 1, lobby.ID.String(): 1, "Dee": 0} {
		found := apitest.As[admin.MatchOutlineList](moderator.Get("/v1/admin/matches?q="+text), http.StatusOK)
		same(t, "matches for "+text, len(found.Items), want)
	}
	account := apitest.As[admin.PlayerAccount](moderator.Get(playerPath(dee)), http.StatusOK)
	same(t, "her ways in", []int{len(account.Identities), len(account.Sessions)}, []int{2, 1})
}

func TestABanHasAReasonThatItsPlayerReadsAndAnEnd(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	other, moderator, troll := s.Another(), s.Operator("moderator"), s.Guest("Troll")
	table := s.Table(shortDeal, s.Guest("Ana"), troll)
	ban := func(body any) *apitest.Response { return moderator.Do(http.MethodPut, playerPath(troll)+"/ban", body) }
	for _, until := range []time.Time{s.Now().Add(-time.Hour), time.Date(9999, 12, 31, 23, 0, 0, 0, time.UTC)} {
		ban(admin.Sanction{Until: &until}).WantProblem(400, "invalid_request", "until")
	}
	ban(`{"reason": "two\nlines"}`).WantProblem(400, "invalid_request", "reason")
	troll.Get("/v1/me/ban").WantProblem(http.StatusNotFound, "not_found")

	until := s.Now().Add(day).Truncate(time.Second).UTC()
	ban(admin.Sanction{Reason: new("Insults"), Until: &until, Resign: new(true)}).Want(http.StatusNoContent)
	troll.Get("/v1/me").WantProblem(http.StatusForbidden, "banned")
	same(t, "what they read", apitest.As[openapi.Ban](troll.Get("/v1/me/ban"), http.StatusOK),
		openapi.Ban{Reason: new("Insults"), Until: &until})
	same(t, "their match", table.Players[0].Match(table.ID).Status, "finished")
	logged := auditLog(s.Operator("admin"), "action=player.ban&limit=1")[0]
	same(t, "the logged reason", (*logged.Details)["reason"], any("Insults"))

	check(t, other.Accounts.LiftEndedBans(t.Context()))
	troll.On(other).Get("/v1/me").WantProblem(http.StatusForbidden, "banned")
	s.Advance(day)
	check(t, other.Accounts.LiftEndedBans(t.Context()))
	troll = troll.On(other)
	troll.Get("/v1/me").Want(http.StatusOK)

	moderator = moderator.On(other)
	ban(`{"remove_content": true}`).Want(http.StatusNoContent)
	moderator.Do(http.MethodDelete, playerPath(troll)+"/ban", nil).Want(http.StatusNoContent)
	same(t, "their name is kept", profileOf(troll).DisplayName == "Troll", false)
}

func TestALostGuestIsRecoveredExportedAndDeleted(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	owner, ana := s.Operator("admin"), s.Guest("Ana")
	code := apitest.As[openapi.TransferCode](owner.Post(playerPath(ana)+"/transfer-codes", nil), http.StatusCreated)
	s.Advance(23 * time.Hour)
	same(t, "who came back", apitest.As[openapi.SignIn](transferWith(s, code.Code), http.StatusOK).Player, ana.Player)
	transferWith(s, code.Code).WantProblem(http.StatusUnprocessableEntity, "wrong_code")

	same(t, "the export has her", shows(owner, playerPath(ana)+"/export", `"Ana"`), true)
	owner.Do(http.MethodDelete, playerPath(ana), nil).Want(http.StatusNoContent)
	for _, path := range []string{"", "/export", "/matches", "/metadata"} {
		owner.Get(playerPath(ana)+path).WantProblem(http.StatusNotFound, "not_found")
	}
	owner.Post(playerPath(ana)+"/transfer-codes", nil).WantProblem(http.StatusNotFound, "not_found")
}

func TestNoRoleSeesAHiddenCardUntilTheMatchIsOver(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	owner, table := s.Operator("admin"), s.Table(shortDeal)
	match, holder := rulingPath(table, ""), playerPath(table.Players[1])
	for _, path := range []string{
		match, match + "/events", match + "/frames", match + "/stories", holder + "/export", holder + "/matches",
	} {
		same(t, path+" shows a hand", shows(owner, path, `"KS"`), false)
	}
	for _, path := range []string{"/replay", "/frames?seat=all", "/frames?seat=1"} {
		owner.Get(match+path).WantProblem(http.StatusConflict, "match_not_finished")
	}
	giveUp(table, table.Players[0])
	for _, path := range []string{match + "/replay", match + "/frames?seat=1", holder + "/export"} {
		same(t, path+" shows a hand", shows(owner, path, `"KS"`), true)
	}
}

func TestAModeratorWorksTheReportsOldestFirst(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	moderator, table := s.Operator("moderator"), s.Table(storyGame)
	troll, ana := table.Players[0], table.Players[1]
	tellAs(table, 0, "A nasty story")
	say(ana, table.Path, "Hello")
	insult := say(troll, table.Path, "A nasty message")
	story := fileReport(ana, map[string]any{"kind": "story", "match_id": table.ID, "seat": 0})
	message := fileReport(ana, map[string]any{"kind": "message", "match_id": table.ID, "message_id": insult.ID})
	list := func(query string) admin.CaseList {
		return apitest.As[admin.CaseList](moderator.Get("/v1/admin/reports?"+query), http.StatusOK)
	}
	first := list("limit=1")
	same(t, "the oldest", first.Items[0].Content, []string{"A nasty story"})
	same(t, "the next", list("cursor=" + *first.NextCursor).Items[0].ID, message.ID)
	same(t, "those about Ana", len(list("accused="+ana.Player.ID.String()).Items), 0)

	path := "/v1/admin/reports/"
	seen := apitest.As[admin.Case](moderator.Get(path+message.ID.String()), http.StatusOK)
	same(t, "its context", []any{len(*seen.Context), seen.AccusedName}, []any{2, troll.Player.DisplayName})
	seen = apitest.As[admin.Case](moderator.Get(path+story.ID.String()), http.StatusOK)
	told := (*seen.Stories)[0]
	same(t, "the story", told.Text, "A nasty story")

	moderator.Post(path+message.ID.String()+"/uphold", nil).Want(http.StatusOK)
	moderator.Post(path+story.ID.String()+"/dismiss", nil).Want(http.StatusOK)
	same(t, "open and all", []int{len(list("").Items), len(list("closed=true").Items)}, []int{0, 2})
	same(t, "what is left", tablesWith(t, s, "nasty"), []string{"words"})
	for _, want := range []int{http.StatusNoContent, http.StatusNotFound} {
		moderator.Do(http.MethodDelete, rulingPath(table, fmt.Sprint("/stories/", told.Version)), nil).Want(want)
		moderator.Do(http.MethodDelete, rulingPath(table, "/messages/1"), nil).Want(want)
	}
	same(t, "what is left then", tablesWith(t, s, "nasty"), []string{})
}
