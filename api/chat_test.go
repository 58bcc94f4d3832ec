package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func pathOf(match openapi.Match) string { return "/v1/matches/" + match.ID.String() }

func write(player *apitest.Client, path, text string, headers ...string) *apitest.Response {
	return player.Post(path+"/messages", openapi.MessageRequest{Text: &text}, headers...)
}

func say(player *apitest.Client, path, text string, headers ...string) openapi.Message {
	return apitest.As[openapi.Message](write(player, path, text, headers...), http.StatusCreated)
}

func transcript(messages []openapi.Message) string {
	var lines []string
	for _, m := range messages {
		seat := "-"
		if m.Seat != nil {
			seat = fmt.Sprint(*m.Seat)
		}
		lines = append(lines, fmt.Sprintf("%s %s: %s", seat, m.DisplayName, m.Text))
	}
	return strings.Join(lines, " | ")
}

func heardBy(player *apitest.Client, path string) string {
	return transcript(apitest.As[openapi.MessageList](player.Get(path+"/messages"), http.StatusOK).Items)
}

func chatOf(player *apitest.Client, path string) openapi.Chat {
	return apitest.As[openapi.Chat](player.Get(path+"/chat"), http.StatusOK)
}

func setChat(player *apitest.Client, path, choices string) {
	player.Do(http.MethodPatch, path+"/chat", choices).Want(http.StatusOK)
}

func markRead(player *apitest.Client, path string, body any) {
	player.Do(http.MethodPut, path+"/messages/read", body).Want(http.StatusNoContent)
}

func unreadOf(player *apitest.Client) int {
	return *apitest.As[openapi.SummaryList](player.Get("/v1/me/matches"), http.StatusOK).Items[0].Unread
}

// wantLimitedAfter lets a burst pass, and wants a refusal before long.
func wantLimitedAfter(t *testing.T, burst int, send func() *apitest.Response) {
	t.Helper()
	passed := 0
	for passed < 10*burst && send().Code() != "rate_limited" {
		passed++
	}
	if passed < burst || passed == 10*burst {
		t.Errorf("%d requests passed, with a burst of %d", passed, burst)
	}
}

func TestChatRunsFromTheLobbyPastTheEndAndIsNoEvent(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	lobby := ana.Create(twoSeats)
	path := pathOf(lobby)
	say(ana, path, "Anyone?")
	bo.Accept(lobby)
	before := string(bo.Get(path).Body)
	same(t, "unread on joining", unreadOf(bo), 1)
	say(bo, path, "<b>Me</b>\n")
	same(t, "the match", string(bo.Get(path).Body), before)
	giveUp(&apitest.Table{ID: lobby.ID}, bo)
	say(ana, path, "gg")
	same(t, "the chat", heardBy(bo, path), "0 Ana: Anyone? | 1 Bo: <b>Me</b>\n | 0 Ana: gg")

	first := apitest.As[openapi.MessageList](bo.Get(path+"/messages?limit=2"), http.StatusOK)
	rest := apitest.As[openapi.MessageList](bo.Get(path+"/messages?cursor="+*first.NextCursor), http.StatusOK)
	same(t, "the second page", transcript(rest.Items), "0 Ana: gg")
	same(t, "past the end", string(bo.Get(path+"/messages?after=99999999999").Body), `{"items":[]}`)

	same(t, "unread", [2]int{unreadOf(ana), unreadOf(bo)}, [2]int{1, 2})
	markRead(bo, path, `{"through": 1}`)
	markRead(bo, path, `{"through": 0}`)
	same(t, "after reading one", unreadOf(bo), 1)
	markRead(bo, path, `{"through": 99999999999}`)
	markRead(ana, path, nil)
	say(ana, path, "Again?")
	same(t, "after reading all", [2]int{unreadOf(ana), unreadOf(bo)}, [2]int{0, 1})
	setChat(bo, path, `{"muted": true}`)
	same(t, "muted", unreadOf(bo), 0)
}

func TestAMessageStaysItsAuthorsWhenSeatsChange(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo, cas := s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas")
	lobby := ana.Create(`{"game": "pesten", "seats": 4, "rules": {"teams": 2}}`)
	path := pathOf(lobby)
	bo.Accept(lobby)
	say(ana, path, "Hi")
	say(bo, path, "Bye")
	bo.Command(lobby.ID, `{"type": "leave"}`).Want(http.StatusOK)
	cas.Accept(lobby)
	ana.Command(lobby.ID, `{"type": "take_seat", "seat": 3}`).Want(http.StatusOK)
	same(t, "the chat", heardBy(cas, path), "3 Ana: Hi | - Bo: Bye")
	bo.Get(path+"/messages").WantProblem(http.StatusNotFound, "not_found")
	same(t, "his download has it", shows(bo, "/v1/me/export", "Bye"), true)
}

func TestAMessageIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.WordFilter = writeFile(t, "turnip") })
	table := s.Table(twoSeats)
	ana, path := table.Players[0], table.Path
	for body, cause := range map[string]string{
		`{}`: "text: is required", `{"text": " \u200b"}`: "must show something", `{"phrase": "boo"}`: "good_game",
		`{"text": "a", "phrase": "hello"}`: "one of the two", `{"txt": "a"}`: "txt", `{"text": "a\u0000"}`: "text",
		`{"text": "` + strings.Repeat("a", 501) + `"}`:        "500 characters",
		`{"text": "a` + strings.Repeat("\u0301", 5000) + `"}`: "8000 bytes",
	} {
		ana.Post(path+"/messages", body).WantProblem(http.StatusBadRequest, "invalid_request", cause)
	}
	write(ana, path, "You TÜRNIP").WantProblem(http.StatusUnprocessableEntity, "word_not_allowed")
	ana.Do(http.MethodPut, path+"/messages/read", `{"through": -1}`).
		WantProblem(http.StatusBadRequest, "invalid_request")
	same(t, "what was stored", chatOf(ana, path).LastID, 0)
	say(ana, path, strings.Repeat("👍🏽", 500))

	s.Exec(`UPDATE chats SET last_id = 999`)
	s.Exec(`INSERT INTO messages SELECT $1, generate_series(2, 999), $2, 'x', ''`, table.ID, ana.Player.ID)
	last := say(ana, path, "The last", "Idempotency-Key", "k")
	write(ana, path, "More").WantProblem(http.StatusUnprocessableEntity, "limit_reached")
	same(t, "a retry at the cap", say(ana, path, "The last", "Idempotency-Key", "k"), last)
	say(table.Players[1], path, "I still can")
	same(t, "the count", unreadOf(table.Players[1]), 100)

	limited := table.Players[1].On(s.Another(withRateLimits))
	wantLimitedAfter(t, 20, func() *apitest.Response { return write(limited, path, "Spam") })
	limited.Get(path).Want(http.StatusOK)

	off := ana.On(s.Another(func(c *apitest.Config) { c.Node.NoChat = true }))
	write(off, path, "Hi").WantProblem(http.StatusForbidden, "chat_off")
	off.Get(path+"/messages").WantProblem(http.StatusForbidden, "chat_off")
	same(t, "unread while it is off", unreadOf(off), 0)
	same(t, "the feature", shows(off, "/v1/config", `"chat"`), false)
}

func TestMessagesAtOnceGetAnIDEachAndRetriesCountOnce(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(twoSeats)
	_, statuses := atOnce(16, func(i int) *apitest.Response {
		return write(table.Players[i%2].On(nodes[i/2%2]), table.Path, "Hi", "Idempotency-Key", fmt.Sprint(i/4))
	})
	same(t, "statuses", statuses, map[int]int{http.StatusCreated: 16})
	same(t, "messages", nodes[0].Count(`SELECT count(*) FROM messages`), 8)
	same(t, "the last id", chatOf(table.Players[0], table.Path).LastID, 8)
	write(table.Players[0], table.Path, "Other", "Idempotency-Key", "0").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
}

func TestStrangersGetSetPhrasesUntilEachOptsIn(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := queueTable(t, "pesten", s.Guest("Ana"), s.Guest("Ana"))
	one, other, path := table.Players[0], table.Players[1], table.Path
	same(t, "who gets only phrases", len(chatOf(one, path).PhrasesOnly), 1)
	write(one, path, "Hi").WantProblem(http.StatusUnprocessableEntity, "phrases_only")
	one.Post(path+"/messages", `{"phrase": "good_luck"}`).Want(http.StatusCreated)
	other.Do(http.MethodPatch, "/v1/me", `{"locale": "de"}`).Want(http.StatusOK)

	setChat(one, path, `{"free_text": true}`)
	say(one, path, "Typed")
	same(t, "its author sees", heardBy(one, path), "0 Ana: Good luck! | 0 Ana: Typed")
	same(t, "the other sees", heardBy(other, path), "0 Ana: Viel Glück!")
	state := chatOf(other, path)
	same(t, "unread and withheld", [2]int{state.Unread, state.Withheld}, [2]int{1, 1})
	setChat(other, path, `{"free_text": true}`)
	same(t, "after opting in", heardBy(other, path), "0 Ana: Viel Glück! | 0 Ana: Typed")
	same(t, "who gets only phrases now", len(chatOf(one, path).PhrasesOnly), 0)

	giveUp(table, other)
	rematch := apitest.As[openapi.Match](one.Post(path+"/rematch", nil), http.StatusOK)
	same(t, "typing in their rematch", chatOf(one, pathOf(rematch)).FreeText, false)
	befriend(one, other)
	say(one, queueTable(t, "pesten", one, other).Path, "Friends need not opt in")
}

func TestChatReachesNoLinkForkOrReplay(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	ana := table.Players[0]
	say(ana, table.Path, trailWord)
	tellAs(table, 0, "A story")
	version := ana.Match(table.ID).Version
	giveUp(table, table.Players[1])
	link := share(ana, table, `{"share_words": true}`)
	fork := apitest.As[openapi.Match](ana.Post(table.Path+"/forks", forkAt(version, 0)), http.StatusCreated)
	for _, path := range []string{
		link, link + "/frames", link + "/replay", table.Path + "/replay", table.Path + "/events",
		pathOf(fork) + "/messages",
	} {
		same(t, path, shows(ana, path, trailWord), false)
	}
	same(t, "where it is stored", tablesWith(t, s, trailWord), []string{"messages"})
}

func TestAMessageIsBlockedReportedInContextAndRemoved(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(lobbyOfThree, s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"))
	ana, bo, cas, path := table.Players[0], table.Players[1], table.Players[2], table.Path
	say(cas, path, "Before")
	rude := say(bo, path, "Rude")
	say(ana, path, "After")
	block(ana, bo)
	same(t, "the blocker sees", heardBy(ana, path), "2 Cas: Before | 0 Ana: After")
	same(t, "and has unread", unreadOf(ana), 1)

	request := map[string]any{"kind": "message", "match_id": table.ID, "message_id": rude.ID}
	s.Guest("Outsider").Post("/v1/reports", request).WantProblem(http.StatusNotFound, "not_found")
	bo.Post("/v1/reports", request).WantProblem(http.StatusBadRequest, "invalid_request", "your own")
	report := fileReport(ana, request)
	shown := func() (texts []string) {
		cases, err := s.Reports.Cases(t.Context(), reports.CaseQuery{WithClosed: true})
		check(t, err)
		for _, line := range cases[0].Context {
			texts = append(texts, line.Text)
		}
		return append(texts, cases[0].Content...)
	}
	s.Exec(`UPDATE messages SET at = now() - interval '91 days' WHERE author <> $1`, ana.Player.ID)
	check(t, s.Chat.Sweep(t.Context()))
	same(t, "an open report keeps", shown(), []string{"Before", "Rude", "After", "Rude"})
	_, err := s.Reports.Uphold(t.Context(), report.ID)
	check(t, err)
	same(t, "once it is upheld", heardBy(cas, path), "2 Cas: Before | 0 Ana: After")
	check(t, s.Chat.Sweep(t.Context()))
	same(t, "after the sweep", shown(), []string{"After"})
	cas.Post("/v1/reports", request).WantProblem(http.StatusNotFound, "not_found")
}

func TestAChatRingsOnceUntilItIsReadAndReplacesNoTurn(t *testing.T) {
	t.Parallel()
	s, providers := serverWithProviders(t)
	ana := s.Guest("Ana")
	ana.Do(http.MethodPut, phonePath, providers.IPhone()).Want(http.StatusOK)
	table := s.Table(shortDeal, ana, s.Guest("Bo"))
	bo, turn := table.Players[1], providers.APNs.Next()
	// rings says something, and counts all that the provider has had once nothing is left to send.
	rings := func(then func()) int {
		say(bo, table.Path, "A secret")
		then()
		testenv.Eventually(t, "every notice is dealt with", func() bool {
			if s.Count(`SELECT count(*) FROM outbox`) > 0 {
				return false
			}
			taken := pushtest.AllTaken(t.Context(), s.Bus)
			s.Advance(time.Second)
			return taken && s.Count(`SELECT count(*) FROM notifications WHERE due_at IS NOT NULL`) == 0
		})
		return len(providers.APNs.Requests()) - 1
	}
	nothing := func() {}
	same(t, "the first", rings(nothing), 1)
	same(t, "the second", rings(nothing), 1)
	markRead(ana, table.Path, nil)
	same(t, "after reading", rings(nothing), 2)
	markRead(ana, table.Path, nil)
	setChat(ana, table.Path, `{"muted": true}`)
	same(t, "muted", rings(nothing), 2)

	first, second := providers.APNs.Requests()[1], providers.APNs.Requests()[2]
	same(t, "the push", first.Title+": "+first.Body, "Pesten · Bo: You have a new message.")
	same(t, "its version", first.Data.Version, turn.Data.Version)
	if first.Collapse != second.Collapse || first.Collapse == turn.Collapse || strings.Contains(first.Raw, "secret") {
		t.Errorf("got %+v and %+v after %+v", first, second, turn)
	}

	t.Log("What is read while its push waits, here for the end of quiet hours, does not ring.")
	setChat(ana, table.Path, `{"muted": false}`)
	markRead(ana, table.Path, nil)
	now := s.Now().UTC()
	ana.Do(http.MethodPatch, "/v1/me", fmt.Sprintf(
		`{"settings": {"quiet_hours": {"enabled": true, "start": %q, "end": %q}}}`,
		now.Add(-time.Hour).Format("15:04"), now.Add(time.Hour).Format("15:04"))).Want(http.StatusOK)
	same(t, "read in time", rings(func() {
		testenv.Eventually(t, "it waits", func() bool {
			return s.Count(`SELECT count(*) FROM notifications WHERE due_at IS NOT NULL`) == 1
		})
		markRead(ana, table.Path, nil)
		s.Advance(2 * time.Hour)
	}), 2)
}
