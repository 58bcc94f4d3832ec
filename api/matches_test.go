package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/openapi"
)

const (
	playThree = `{"type": "play", "card": "3H"}`
	draw      = `{"type": "draw"}`
	resign    = `{"type": "resign"}`
	cheer     = `{"type": "react", "emoji": "🎉"}`
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func eventsOf(c *apitest.Client, table *apitest.Table) []openapi.Event {
	return apitest.As[openapi.EventList](c.Get(table.Path+"/events?limit=1000"), http.StatusOK).Items
}

func countOf(events []openapi.Event, eventType string) int {
	return len(slices.DeleteFunc(slices.Clone(events), func(e openapi.Event) bool { return e.Type != eventType }))
}

func TestInviteIsPreviewedByAnyoneAndAcceptedHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	lobby := ana.Create(shortDeal)
	code := *lobby.InviteCode
	same(t, "invite_url", *lobby.InviteURL, s.URL+"/join/"+code)

	preview := s.Nobody().Get("/v1/invites/" + code)
	invite := apitest.As[openapi.Invite](preview, http.StatusOK)
	if !invite.Scripted || invite.Seats[0].DisplayName != "Ana" || invite.Seats[0].PlayerID != nil ||
		strings.Contains(string(preview.Body), `"4H"`) {
		t.Errorf("the preview is %s", preview.Body)
	}

	typed := "/v1/invites/" + strings.ToLower(code[:4]) + "%20" + code[4:] + "/accept"
	match := apitest.As[openapi.Match](bo.Post(typed, `{"entropy": "olá"}`), http.StatusOK)
	same(t, "status and seat", []any{match.Status, *match.You}, []any{"active", 1})
	same(t, "version after accepting again", bo.Accept(lobby).Version, match.Version)
	s.Guest("Cy").Post(typed, nil).WantProblem(http.StatusConflict, "match_full")
	bo.Post("/v1/invites/22222222/accept", nil).WantProblem(http.StatusNotFound, "not_found")
}

func TestLobbyPassesToTheNextPersonAndEndsWithTheLast(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	lobby := ana.Create(`{"game": "pesten", "seats": 4}`)
	bo.Accept(lobby)
	bo.Command(lobby.ID, `{"type": "start"}`).WantProblem(http.StatusForbidden, "forbidden")
	bo.Command(lobby.ID, draw).WantProblem(http.StatusConflict, "match_not_active")
	ana.Command(lobby.ID, `{"type": "leave"}`).Want(http.StatusOK)
	ana.Get("/v1/matches/"+lobby.ID.String()).WantProblem(http.StatusNotFound, "not_found")
	same(t, "host", bo.Match(lobby.ID).Host, 1)
	bo.Command(lobby.ID, `{"type": "add_bot"}`).Want(http.StatusOK)
	same(t, "status",
		apitest.As[openapi.Outcome](bo.Command(lobby.ID, `{"type": "leave"}`), http.StatusOK).Match.Status, "cancelled")
}

func TestNoAnswerShowsAnotherSeatsCardsBeforeTheEnd(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	if drawn := bo.Command(table.ID, draw).Want(http.StatusOK); !strings.Contains(string(drawn.Body), `"KC"`) {
		t.Fatalf("the drawer does not see the card: %s", drawn.Body)
	}
	paths := []string{
		table.Path, table.Path + "?version=5", table.Path + "/events", table.Path + "/frames", "/v1/me/matches",
	}
	for _, path := range paths {
		body := string(ana.Get(path).Want(http.StatusOK).Body)
		for _, secret := range []string{`"9D"`, `"9S"`, `"KS"`, `"KC"`, `"3D"`, `"seed"`} {
			if strings.Contains(body, secret) {
				t.Errorf("%s shows %s: %s", path, secret, body)
			}
		}
	}
	for _, path := range []string{"/frames?seat=1", "/frames?seat=all", "/replay"} {
		ana.Get(table.Path+path).WantProblem(http.StatusConflict, "match_not_finished")
	}
}

func TestPastVersionIsWhatTheCallerSawThen(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana := table.Players[0]
	then, version := ana.Get(table.Path), ana.Match(table.ID).Version
	ana.Get(table.Path, "If-None-Match", then.Header.Get("ETag")).Want(http.StatusNotModified)
	last := table.Finish().Version
	ana.Get(table.Path, "If-None-Match", then.Header.Get("ETag")).Want(http.StatusOK)
	same(t, "the past", string(ana.Get(fmt.Sprintf("%s?version=%d", table.Path, version)).Body), string(then.Body))
	ana.Get(fmt.Sprintf("%s?version=%d", table.Path, last+1)).
		WantProblem(http.StatusBadRequest, "invalid_request", "version")
}

func TestQueuedMoveNeverLandsOnALaterTurn(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	queued := ana.Match(table.ID).Legal[0]
	bo.Command(table.ID, cheer).Want(http.StatusOK)
	ana.Command(table.ID, queued).Want(http.StatusOK)
	bo.Command(table.ID, draw).Want(http.StatusOK)
	ana.Command(table.ID, openapi.Command{Type: "draw", Turn: queued.Turn}).
		WantProblem(http.StatusConflict, "stale_turn")
}

func TestPagesOfEventsAndFramesAddUpToTheLog(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	table.Finish()
	ana := table.Players[0]
	var paged, framed []openapi.Event
	for cursor := new(""); cursor != nil; {
		page := apitest.As[openapi.EventList](ana.Get(table.Path+"/events?limit=3&cursor="+*cursor), http.StatusOK)
		paged, cursor = append(paged, page.Items...), page.NextCursor
	}
	for cursor := new(""); cursor != nil; {
		page := apitest.As[openapi.FrameList](ana.Get(table.Path+"/frames?limit=2&cursor="+*cursor), http.StatusOK)
		for _, frame := range page.Items {
			framed = append(framed, frame.Events...)
		}
		cursor = page.NextCursor
	}
	same(t, "paged events", paged, eventsOf(ana, table))
	same(t, "framed events", framed, paged)
}

func TestInboxPutsWhatAwaitsMeFirst(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	mine, theirs, ended := s.Table(shortDeal, ana), s.Table(shortDeal, ana), s.Table(shortDeal, ana)
	ana.Command(theirs.ID, playThree).Want(http.StatusOK)
	lobby := ana.Create(storyGame)
	ended.Finish()
	list := func(query string) (ids []uuid.UUID) {
		for cursor := new(""); cursor != nil; {
			page := apitest.As[openapi.SummaryList](ana.Get("/v1/me/matches?limit=1&cursor="+*cursor+query),
				http.StatusOK)
			for _, summary := range page.Items {
				same(t, "your_turn", summary.YourTurn, summary.ID == mine.ID)
				ids = append(ids, summary.ID)
			}
			cursor = page.NextCursor
		}
		return ids
	}
	same(t, "all", list(""), []uuid.UUID{mine.ID, lobby.ID, theirs.ID, ended.ID})
	same(t, "finished", list("&status=finished"), []uuid.UUID{ended.ID})
	same(t, "of one game", list("&game=perrengue"), []uuid.UUID{lobby.ID})
}

func TestUnfinishedMatchesHaveALimit(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	lobby := ana.Create(twoSeats)
	s.Exec(`WITH made AS (INSERT INTO matches (id, game)
		SELECT gen_random_uuid(), 'pesten' FROM generate_series(2, $2) RETURNING id)
		INSERT INTO members (match_id, player_id, ticket) SELECT id, $1, 2 FROM made`, ana.Player.ID,
		matches.MaxUnfinished)
	ana.Post("/v1/matches", twoSeats).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "200")
	ana.Command(lobby.ID, `{"type": "cancel"}`).Want(http.StatusOK)
	ana.Create(twoSeats)
}

func TestEventsAreToldInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana := table.Players[0]
	told := func(query string, headers ...string) string {
		events := apitest.As[openapi.EventList](ana.Get(table.Path+"/events"+query, headers...), http.StatusOK).Items
		return *events[slices.IndexFunc(events, func(e openapi.Event) bool { return e.Type == "joined" })].Text
	}
	english := told("")
	dutch := told("", "Accept-Language", "fr, nl;q=0.8")
	portuguese := told("?locale=pt-BR", "Accept-Language", "nl")
	if english == dutch || dutch == portuguese || portuguese == english {
		t.Fatalf("got %q, %q and %q", english, dutch, portuguese)
	}
	ana.Do(http.MethodPatch, "/v1/me", `{"locale": "pt-BR"}`).Want(http.StatusOK)
	same(t, "the profile's language before the header's", told("", "Accept-Language", "nl"), portuguese)
}
