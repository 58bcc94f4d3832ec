package api_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// trail is a player who has used every feature, with one word in all that she typed.
type trail struct {
	*signInServer
	ana, bob, cas  *apitest.Client
	finished, live *apitest.Table
	lobby, fork    openapi.Match
	anasLink       string
	bobsLink       string
}

const trailWord = "zanzibar"

func leaveTrail(t *testing.T) *trail {
	t.Helper()
	s := newSignInServer(t, withTerms)
	tr := &trail{signInServer: s, ana: s.Guest("Ana " + trailWord), bob: s.Guest("Bob"), cas: s.Guest("Cas")}
	ana, bob, cas, dee := tr.ana, tr.bob, tr.cas, s.Guest("Dee")
	for _, prove := range s.ways() {
		linkTo(ana, prove(trailWord)).Want(http.StatusOK)
	}
	withGoogle := map[string]any{"credential": s.google.Credential(trailWord, nil)}
	s.Nobody().Post("/v1/auth/sign-in", withGoogle, "User-Agent", trailWord+" phone").Want(http.StatusOK)
	ana.Do(http.MethodPut, "/v1/me/terms", `{"version": "1"}`).Want(http.StatusOK)
	device := `{"provider": "fcm", "app_id": "cards", "token": "` + strings.Repeat(trailWord, 20) + `"}`
	ana.Do(http.MethodPut, "/v1/me/devices/"+trailWord, device).Want(http.StatusOK)
	ana.Post(ruleSetsPath, `{"name": "`+trailWord+`", "game": "pesten"}`).Want(http.StatusCreated)
	deck := uploadDeck(ana, "?name="+trailWord, playableDeck(trailWord))

	request := withField(storyGame, fmt.Sprintf(`"decks": [%q]`, deck.ID))
	tr.finished = s.Table(request, ana, bob, cas)
	tellAs(tr.finished, 0, "I went to "+trailWord)
	told := ana.Match(tr.finished.ID).Version
	giveUp(tr.finished, bob)
	tr.anasLink, tr.bobsLink = share(ana, tr.finished, `{"share_words": true}`), share(bob, tr.finished, nil)
	tr.fork = apitest.As[openapi.Match](bob.Post(tr.finished.Path+"/forks", forkAt(told, 1)), http.StatusCreated)

	tr.live = s.Table(strings.Replace(request, `"seats": 3`, `"seats": 4`, 1), ana, bob, cas, dee)
	tellAs(tr.live, 0, "Back from "+trailWord)
	tellAs(tr.live, 1, "Bob's own story")
	ana.Command(tr.live.ID, cheer, "Idempotency-Key", trailWord).Want(http.StatusOK)
	say(ana, tr.live.Path, "Hello from "+trailWord)
	friendCode(ana)
	goOnVacation(ana, s.Now().Add(day)).Want(http.StatusOK)
	createLeague(ana, `{"name": "`+trailWord+`", "game": "pesten"}`, "Idempotency-Key", "league "+trailWord)
	tr.lobby = ana.Create(lobbyOfThree)
	cas.Accept(tr.lobby)

	befriend(ana, bob)
	inviteFriend(ana, tr.lobby, bob)
	joinQueue(ana, queueDuel, "Idempotency-Key", "queue "+trailWord)
	fileReport(ana, map[string]any{"kind": "name", "player_id": dee.Player.ID, "note": "signed, " + trailWord})
	fileReport(dee, map[string]any{"kind": "name", "player_id": ana.Player.ID, "note": trailWord + " is rude"})
	block(ana, dee)
	block(dee, ana)
	return tr
}

// tellAs plays on until a seat is asked for words, and gives it these. The table must have no bots.
func tellAs(table *apitest.Table, seat int, story string) {
	for player, playing := table.Players[seat], true; playing; playing = table.Step() {
		if legal := player.Match(table.ID).Legal; len(legal) > 0 && legal[0].Text != nil {
			legal[0].Text = &story
			player.Command(table.ID, legal[0]).Want(http.StatusOK)
			return
		}
	}
	panic("the match ended before the seat was asked for words")
}

// tablesWith searches every column of every table, for a text as it is and as bytes.
func tablesWith(t *testing.T, s *apitest.Server, text string) (found []string) {
	t.Helper()
	rows, _ := s.Pool.Query(t.Context(), `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(tables, func(table string) bool {
		return s.Count(`SELECT count(*) FROM `+table+` t WHERE t::text ILIKE $1 OR t::text LIKE $2`,
			"%"+text+"%", fmt.Sprintf("%%%x%%", text)) == 0
	})
}

func awaitErasure(t *testing.T, s *apitest.Server) {
	t.Helper()
	s.AwaitJobs("erase_player", erasure.Interval)
}

func (tr *trail) wantHidden(t *testing.T) {
	t.Helper()
	paths := []string{
		"/v1/me/matches", "/v1/me/friends", "/v1/me/invitations", "/v1/invites/" + *tr.lobby.InviteCode,
		"/v1/matches/" + tr.fork.ID.String() + "/events",
		tr.live.Path, tr.live.Path + "/events", tr.live.Path + "/messages",
		tr.finished.Path + "/frames?seat=all",
		tr.finished.Path + "/replay", tr.bobsLink + "/replay",
	}
	for _, path := range paths {
		if body := tr.bob.Get(path).Want(http.StatusOK).Body; bytes.Contains(body, []byte(trailWord)) {
			t.Errorf("%s still shows her: %.500s", path, body)
		}
	}
	tr.bob.Get(tr.anasLink).Want(http.StatusNotFound)
}

func TestADeletionLeavesNothingOfThePlayerAndTheOthersPlayOn(t *testing.T) {
	t.Parallel()
	tr := leaveTrail(t)
	s, id := tr.Server, tr.ana.Player.ID.String()
	same(t, "where she is before", tablesWith(t, s, trailWord), []string{
		"apple_grants", "blocks", "deck_cards", "decks", "devices", "identities", "leagues", "messages",
		"players", "reports", "rule_sets", "sessions", "words",
	})

	// The lock stalls the job at its first steps, so what is hidden here was hidden by the deletion itself.
	stall, err := s.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer stall.Rollback(t.Context())
	if _, err := stall.Exec(t.Context(), `LOCK friendships IN SHARE MODE`); err != nil {
		t.Fatal(err)
	}
	tr.ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	tr.wantHidden(t)
	same(t, "her words, with the job stalled",
		s.Count(`SELECT count(*) FROM words WHERE text = $1`, "Back from "+trailWord), 1)
	if err := stall.Rollback(t.Context()); err != nil {
		t.Fatal(err)
	}

	awaitErasure(t, s)
	testenv.Eventually(t, "Apple's grant is revoked and the outbox is empty", func() bool {
		return s.Count(`SELECT (SELECT count(*) FROM apple_grants) + (SELECT count(*) FROM outbox)`) == 0
	})
	same(t, "Apple's grant stands", tr.apple.Granted(trailWord), false)
	same(t, "where her name, address and stories are", tablesWith(t, s, trailWord), []string{})
	same(t, "where her id is", slices.DeleteFunc(tablesWith(t, s, id), func(table string) bool {
		return slices.Contains([]string{"decks", "members", "players", "revocations", "river_job", "standings"}, table)
	}), []string{})
	tr.wantHidden(t)
	same(t, "her report, without her",
		s.Count(`SELECT count(*) FROM reports WHERE reporter IS NULL AND status = 'open'`), 1)

	lobby, live := tr.cas.Match(tr.lobby.ID), tr.bob.Match(tr.live.ID)
	if len(lobby.Seats) != 1 || lobby.Host != *lobby.You ||
		live.Status != "active" || live.Seats[0].Status != "resigned" {
		t.Fatalf("the lobby is %+v\nand the match %+v", lobby, live)
	}
	tr.live.Players[0] = tr.bob // who reads the match for the table
	for range 12 {
		tr.live.Step()
	}
	giveUp(tr.live, tr.cas)
	for _, path := range []string{tr.live.Path, tr.finished.Path, tr.bobsLink} {
		verify(t, tr.bob.Get(path+"/replay"))
	}
	if replay := tr.bob.Get(tr.live.Path + "/replay").Body; !bytes.Contains(replay, []byte("Bob's own story")) {
		t.Error("another player's story went too")
	}
	again := tr.signedIn(tr.mailed(trailWord + "@example.com"))
	if again.NewPlayer == nil || again.Player.ID == tr.ana.Player.ID {
		t.Errorf("her address signed in as %+v", again.SignIn)
	}
}

func TestAnErasureThatFailsIsFinishedAfterARestartWithWhatCameLate(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	ana := table.Players[0]
	tellAs(table, 0, trailWord)
	ana.Post(ruleSetsPath, `{"name": "`+trailWord+`", "game": "pesten"}`).Want(http.StatusCreated)
	s.Exec(`ALTER TABLE rule_sets RENAME TO out_of_reach`)
	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	testenv.Eventually(t, "the other steps are done", func() bool {
		return s.Count(`SELECT count(*) FROM words WHERE author = $1`, ana.Player.ID) == 0
	})
	// By a request that was under way.
	s.Exec(`INSERT INTO words VALUES ($1, 9999, $2, $3)`, table.ID, ana.Player.ID, trailWord)
	s.Stop()

	s = s.Another()
	s.Exec(`ALTER TABLE out_of_reach RENAME TO rule_sets`)
	same(t, "what is left", tablesWith(t, s, trailWord), []string{"rule_sets", "words"})
	awaitErasure(t, s)
	same(t, "what is left at last", tablesWith(t, s, trailWord), []string{})
}

func TestAMatchThatCannotBeReplayedKeepsADeletedPlayerInNoOther(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	broken, sound := ana.Create(twoSeats), ana.Create(twoSeats)
	s.Unpack(broken.ID)
	s.Exec(`UPDATE old_events SET type = 'unheard_of' WHERE match_id = $1`, broken.ID)
	s.Stop()

	s = s.Another()
	err := s.Moderation.LeaveAll(t.Context(), ana.Player.ID)
	if err == nil || !strings.Contains(err.Error(), broken.ID.String()) {
		t.Errorf("the failure does not name its match: %v", err)
	}
	same(t, "her seats in the other match", s.Count(`SELECT count(*) FROM members WHERE match_id = $1`, sound.ID), 0)
}

func TestAPlayerDownloadsAllTheirDataAndNoHiddenCard(t *testing.T) {
	t.Parallel()
	tr := leaveTrail(t)
	cards := tr.Table(shortDeal, tr.ana, tr.bob)
	download := tr.ana.Get("/v1/me/export")
	same(t, "disposition", download.Header.Get("Content-Disposition"), `attachment; filename="carteado-export.json"`)

	parts := apitest.As[map[string]any](download, http.StatusOK)
	counts := map[string]int{
		"identities": 3, "sessions": 2, "devices": 1, "decks": 1, "rule_sets": 1,
		"shares": 1, "blocks": 1, "reports": 1, "terms": 1,
		"friends": 1, "queue": 1, "messages": 1, "chats": 1, "vacations": 1, "leagues": 1, "matches": 4,
	}
	for name, want := range counts {
		items, _ := parts[name].([]any)
		same(t, name, len(items), want)
	}
	for _, outcome := range apitest.As[openapi.AccountExport](download, http.StatusOK).Matches {
		same(t, "events of a match", len(outcome.Events), outcome.Match.Version)
		if outcome.Match.ID == cards.ID {
			same(t, "a live match", outcome.Events, eventsOf(tr.ana, cards))
		}
	}
	for text, want := range map[string]bool{
		"I went to " + trailWord: true, trailWord + "@example.com": true, `"3H"`: true,
		`"9D"`: false, "is rude": false, tr.ana.RefreshToken: false,
	} {
		same(t, "the file has "+text, bytes.Contains(download.Body, []byte(text)), want)
	}
}

func TestADownloadThatFailsHalfwayDoesNotLookWhole(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	table := s.Table(storyGame)
	ana := tell(table, "Once upon a time")
	s.Exec(`ALTER TABLE words RENAME TO out_of_reach`)
	client, err := openapi.NewClientWithResponses(s.URL)
	if err != nil {
		t.Fatal(err)
	}
	if answer, err := client.ExportAccountWithResponse(t.Context(), func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+ana.AccessToken)
		return nil
	}); !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the connection was not broken: %v, %+v", err, answer)
	}
	s.Exec(`ALTER TABLE out_of_reach RENAME TO words`)
	_, statuses := atOnce(4, func(int) *apitest.Response { return table.Players[1].Get("/v1/me/export") })
	if statuses[http.StatusOK] == 0 || statuses[http.StatusTooManyRequests] == 0 {
		t.Errorf("four downloads at once got %v", statuses)
	}
}
