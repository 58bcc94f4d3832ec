package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestBadCommandIsRefusedByNameAndStoresNothing(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	stored := s.Count(`SELECT count(*) FROM moves`)
	for _, c := range []struct {
		seat          int
		body          string
		status        int
		code, mention string
	}{
		{0, ``, 400, "invalid_request", "type"},
		{0, `{"type": "play"`, 400, "invalid_request", ""},
		{0, `[]`, 400, "invalid_request", ""},
		{0, draw + draw, 400, "invalid_request", ""},
		{0, `{"type": "fly"}`, 400, "invalid_request", "fly"},
		{0, `{"type": "expire", "turn": 1}`, 400, "invalid_request", "expire"},
		{0, `{"type": "play"}`, 400, "invalid_request", "card"},
		{0, `{"type": "play", "card": 3}`, 400, "invalid_request", "card"},
		{0, `{"type": "play", "card": "3X"}`, 400, "invalid_request", "3X"},
		{0, `{"type": "play", "card": "3H", "colour": "red"}`, 400, "invalid_request", "colour"},
		{0, `{"type": "draw", "turn": 1e99}`, 400, "invalid_request", "turn"},
		{0, "{\"type\": \"react\", \"emoji\": \"\xff\"}", 400, "invalid_request", "UTF-8"},
		{0, `{"type": "react", "emoji": "hi"}`, 400, "invalid_request", "emoji"},
		{0, strings.Repeat("[", 60_000), 400, "invalid_request", ""},
		{0, strings.Repeat(" ", 200_000), 413, "too_large", "192 KiB"},
		{0, `{"type": "play", "card": "9D"}`, 422, "card_not_held", ""},
		{0, `{"type": "start"}`, 409, "match_started", ""},
		{1, draw, 409, "not_your_turn", ""},
	} {
		table.Players[c.seat].Command(table.ID, c.body, "Idempotency-Key", "k").WantProblem(c.status, c.code, c.mention)
	}
	table.Players[0].Command(table.ID, draw, "Idempotency-Key", strings.Repeat("k", 201)).
		WantProblem(400, "invalid_request", "Idempotency-Key")
	same(t, "rows", s.Count(`SELECT (SELECT count(*) FROM moves) + (SELECT count(*) FROM request_keys)`), stored)

	forgiven := "\ufeff" + `{"type": "play", "card": "3h", "turn": null}`
	table.Players[0].Command(table.ID, forgiven, "Idempotency-Key", "k", "Content-Type", "text/plain").
		Want(http.StatusOK)
}

func TestBadMatchIsRefusedByNameAndStoresNothing(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	for request, mention := range map[string]string{
		`"seats": 2`:                         "game",
		`"game": "chess", "seats": 2`:        "chess",
		`"game": "pesten"`:                   "seats",
		`"game": "pesten", "seats": 9`:       "seats",
		`"game": "pesten", "seats": "two"`:   "seats",
		`"game": "pesten", "seats": 2000000`: "seats",
	} {
		ana.Post("/v1/matches", "{"+request+"}").WantProblem(http.StatusBadRequest, "invalid_request", mention)
	}
	for extra, mention := range map[string]string{
		`"preset": "poker"`:                 "poker",
		`"bots": 2`:                         "bots",
		`"bots": -1`:                        "bots",
		`"bots": 1, "bot_level": "godlike"`: "bot_level",
		`"turn_seconds": 0`:                 "turn_seconds",
		`"turn_seconds": 99999999999`:       "turn_seconds",
		`"when_absent": "wait"`:             "when_absent",
		`"decks": ["builtin"]`:              "decks",
		`"rules": {"hand_sise": 5}`:         "rules.hand_sise",
		`"rules": {"hand_size": "five"}`:    "rules.hand_size",
		`"rules": {"packs": 2000000000}`:    "rules.packs",
		`"rules": []`:                       "rules",
		`"deal": {"hands": [["7H"]]}`:       "deal",
	} {
		ana.Post("/v1/matches", `{"game": "pesten", "seats": 2, `+extra+"}").
			WantProblem(http.StatusBadRequest, "invalid_request", mention)
	}
	same(t, "matches", s.Count(`SELECT count(*) FROM matches`), 0)
}

func TestBadAddressIsRefusedByName(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana := table.Players[0]
	for path, mention := range map[string]string{
		table.Path + "?version=x":         "version",
		table.Path + "?version=0":         "version",
		table.Path + "/events?after=-1":   "after",
		table.Path + "/events?limit=0":    "limit",
		table.Path + "/events?cursor=%00": "cursor",
		table.Path + "/stream?after=-1":   "after",
		table.Path + "/frames?seat=7":     "seat",
		"/v1/me/matches?status=%00":       "status",
		"/v1/me/matches?game=%ff":         "game",
		"/v1/me/matches?cursor=abc":       "cursor",
		"/v1/me/stream?game=chess":        "chess",
		"/v1/me/socket":                   "Upgrade",
	} {
		ana.Get(path).WantProblem(http.StatusBadRequest, "invalid_request", mention)
	}
	for _, path := range []string{"/v1/matches/7", "/v1/invites/%00", "/v1/shared/%00%ff", "/v1/nothing"} {
		ana.Get(path).WantProblem(http.StatusNotFound, "not_found")
	}
	ana.Get(table.Path+"/commands").WantProblem(http.StatusMethodNotAllowed, "method_not_allowed")
	const farAhead = "?after=9223372036854775807"
	same(t, "events beyond the end",
		len(apitest.As[openapi.EventList](ana.Get(table.Path+"/events"+farAhead), http.StatusOK).Items), 0)
}

func TestStoryComesBackAsTypedAndStaysOutOfTheLog(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	const story = "  Pão de queijo\r\n<script>alert(1)</script> 👩‍👩‍👧 %s '; DROP TABLE words; --\n\ndata: x "
	tell(table, story)
	var told []any
	for _, event := range eventsOf(table.Players[1], table) {
		if text, ok := event.Data["text"]; ok {
			told = append(told, text)
		}
	}
	same(t, "stories", told, []any{story})
	same(t, "copies in the log", s.CountEvents("queijo")+s.CountEvents("Guest"), 0)
}

// tell plays on until a story is wanted, and returns who then told this one.
func tell(table *apitest.Table, story string) *apitest.Client {
	for ; ; table.Step() {
		if teller, match := table.Awaited(); match.Legal[0].Text != nil {
			match.Legal[0].Text = &story
			teller.Command(table.ID, match.Legal[0]).Want(http.StatusOK)
			return teller
		}
	}
}
