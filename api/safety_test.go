package api_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func withTerms(c *apitest.Config) { c.Node.Accounts.TermsURL = "https://cards.example/terms" }

func blockPath(other *apitest.Client) string { return "/v1/me/blocks/" + other.Player.ID.String() }

func block(player, other *apitest.Client) {
	player.Do(http.MethodPut, blockPath(other), nil).Want(http.StatusNoContent)
}

func fileReport(reporter *apitest.Client, request map[string]any) openapi.Report {
	return apitest.As[openapi.Report](reporter.Post("/v1/reports", request), http.StatusCreated)
}

func shows(reader *apitest.Client, path, text string) bool {
	return bytes.Contains(reader.Get(path).Want(http.StatusOK).Body, []byte(text))
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABlockWithholdsWordsAndKeepsTwoPlayersApartUntilItIsLifted(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(storyGame)
	ana, bob, cas, events := table.Players[0], table.Players[1], table.Players[2], table.Path+"/events"
	tellAs(table, 1, "Something rude")
	block(ana, bob)
	block(ana, bob)
	readers := []bool{shows(ana, events, "rude"), shows(bob, events, "rude"), shows(cas, events, "rude")}
	same(t, "who reads it", readers, []bool{false, true, true})
	mine := apitest.As[openapi.BlockList](ana.Get("/v1/me/blocks"), http.StatusOK).Items
	if len(mine) != 1 || mine[0].Player != bob.Player {
		t.Errorf("Ana blocks %+v", mine)
	}
	same(t, "Bob is told", shows(bob, "/v1/me/blocks", ana.Player.ID.String()), false)
	anas, bobs := ana.Create(twoSeats), bob.Create(twoSeats)
	bob.Post("/v1/invites/"+*anas.InviteCode+"/accept", nil).WantProblem(http.StatusForbidden, "forbidden")
	ana.Post("/v1/invites/"+*bobs.InviteCode+"/accept", nil).WantProblem(http.StatusForbidden, "forbidden")
	same(t, "the shared match goes on", table.Step(), true)

	bob.Do(http.MethodDelete, blockPath(ana), nil).Want(http.StatusNoContent)
	same(t, "Bob lifted Ana's block", shows(ana, events, "rude"), false)
	ana.Do(http.MethodDelete, blockPath(bob), nil).Want(http.StatusNoContent)
	same(t, "Ana reads it again", shows(ana, events, "rude"), true)
	bob.Accept(anas)
}

func TestABlockNeedsAnotherPlayerAndHasALimit(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob, cas := s.Guest("Ana"), s.Guest("Bob"), s.Guest("Cas")
	ana.Do(http.MethodPut, blockPath(ana), nil).WantProblem(http.StatusBadRequest, "invalid_request", "your own")
	ana.Do(http.MethodPut, "/v1/me/blocks/"+uuid.NewString(), nil).WantProblem(http.StatusNotFound, "not_found")
	s.Exec(`WITH crowd AS (
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'x' FROM generate_series(1, 999) RETURNING id)
		INSERT INTO blocks (blocker, blocked) SELECT $1, id FROM crowd`, ana.Player.ID)
	block(ana, bob)
	block(ana, bob)
	ana.Do(http.MethodPut, blockPath(cas), nil).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "1000")
	same(t, "blocks", s.Count(`SELECT count(*) FROM blocks`), 1000)
}

func TestAnUpheldReportRemovesAStoryANameOrADeckEverywhere(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob, cas, visitor := s.Guest("Rude name"), s.Guest("Bob"), s.Guest("Cas"), s.Guest("Visitor")
	deck := uploadDeck(ana, "", playableDeck("nasty"))
	table := s.Table(withField(storyGame, fmt.Sprintf(`"decks": [%q]`, deck.ID)), ana, bob, cas)
	tellAs(table, 0, "Foul story")
	told := ana.Match(table.ID).Version
	tellAs(table, 0, "Fine story")
	giveUp(table, bob)
	link := share(ana, table, `{"share_words": true}`)
	fork := apitest.As[openapi.Match](cas.Post(table.Path+"/forks", forkAt(told, 2)), http.StatusCreated)
	block(bob, ana)

	for text, request := range map[string]map[string]any{
		"Foul story": {"kind": "story", "seat": 0, "version": told, "reason": "hate"},
		"Rude name":  {"kind": "name", "seat": 0},
		"nasty":      {"kind": "deck", "deck_id": deck.ID},
	} {
		request["match_id"] = table.ID
		report := fileReport(bob, request)
		same(t, "a retry", fileReport(bob, request), report)
		visitor.Post("/v1/reports", request).WantProblem(http.StatusNotFound, "not_found")
		ana.Post("/v1/reports", request).WantProblem(http.StatusBadRequest, "invalid_request", "your own")
		request["share_token"], request["match_id"] = strings.TrimPrefix(link, "/v1/shared/"), nil
		fileReport(visitor, request)

		c, err := s.Reports.Case(t.Context(), report.ID)
		if err != nil || c.Accused != ana.Player.ID || !strings.Contains(fmt.Sprint(c.Content), text) {
			t.Errorf("the operator sees %+v, %v", c, err)
		}
		same(t, text+" is there before", shows(cas, table.Path+"/replay", text), true)
		if closed, err := s.Reports.Uphold(t.Context(), report.ID); err != nil || closed != 2 {
			t.Errorf("upholding closed %d: %v", closed, err)
		}
		forkEvents := "/v1/matches/" + fork.ID.String() + "/events"
		for _, path := range []string{table.Path + "/replay", link + "/replay", forkEvents} {
			same(t, text+" is in "+path, shows(cas, path, text), false)
		}
	}
	same(t, "her other story is there", shows(cas, table.Path+"/replay", "Fine story"), true)
	verify(t, cas.Get(table.Path+"/replay"))
	mine := apitest.As[openapi.ReportList](bob.Get("/v1/me/reports"), http.StatusOK).Items
	if len(mine) != 3 || mine[0].Status != "upheld" || shows(ana, "/v1/me/reports", "upheld") {
		t.Errorf("Bob's reports are %+v", mine)
	}
}

func TestBotsQuotesGoWithTheirDeckOrItsOwner(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, deckIDs := s.Guest("Ana"), map[string]string{}
	for _, word := range []string{"nasty", "harmless"} {
		deckIDs[word] = uploadDeck(ana, "", playableDeck(word)).ID
		table := s.Table(withField(storyGame, fmt.Sprintf(`"bots": 2, "decks": [%q]`, deckIDs[word])), ana)
		tell(table, "Her own story")
		testenv.Eventually(t, "a bot has quoted a card", func() bool {
			return s.Count(`SELECT count(*) FROM words WHERE text LIKE $1`, "%"+word+"%") > 0 || !table.Step()
		})
		giveUp(table, ana)
	}
	if err := s.Moderation.RemoveDeck(t.Context(), uuid.MustParse(deckIDs["nasty"])); err != nil {
		t.Fatal(err)
	}
	same(t, "the removed deck", tablesWith(t, s, "nasty"), []string{})
	same(t, "her other deck", tablesWith(t, s, "harmless"), []string{"deck_cards", "words"})
	same(t, "her own stories", s.Count(`SELECT count(*) FROM words WHERE text = 'Her own story'`), 2)
	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	awaitErasure(t, s)
	same(t, "her other deck, once she is gone", tablesWith(t, s, "harmless"), []string{})
}

func TestAReportKeepsANameThatIsChangedAfterwards(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Rude name")
	report := fileReport(s.Guest("Bob"), map[string]any{"kind": "name", "player_id": ana.Player.ID})
	ana.Do(http.MethodPatch, "/v1/me", `{"display_name": "Ana"}`).Want(http.StatusOK)
	open, err := s.Reports.Cases(t.Context(), reports.CaseQuery{})
	if err != nil || len(open) != 1 || open[0].Name != "Rude name" {
		t.Errorf("the operator sees %+v, %v", open, err)
	}
	if _, err := s.Reports.Uphold(t.Context(), report.ID); err != nil {
		t.Fatal(err)
	}
	same(t, "her new name", profileOf(ana).DisplayName, "Ana")
}

func TestAReportThatPointsAtNothingIsRefusedByField(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(withField(storyGame, `"bots": 1`))
	ana, bob := table.Players[0], table.Players[1]
	inMatch := func(fields string) string { return fmt.Sprintf(`{"match_id": %q, %s}`, table.ID, fields) }
	for request, field := range map[string]string{
		`{}`:                                   "kind",
		`{"kind": "name"}`:                     "player_id",
		`{"kind": "story", "seat": 1}`:         "match_id",
		`{"kind": "story", "match_id": "7"}`:   "match_id",
		`{"kind": "name", "reason": "boring"}`: "reason",
		`{"kind": "name", "note": "` + strings.Repeat("é", 1001) + `"}`: "note",
		inMatch(`"kind": "story"`):                                      "seat",
		inMatch(`"kind": "story", "seat": 3`):                           "seat",
		inMatch(`"kind": "name", "seat": -1`):                           "seat",
		inMatch(`"kind": "story", "seat": 1, "version": 9999`):          "version",
		inMatch(`"kind": "deck"`):                                       "deck_id",
		inMatch(`"kind": "deck", "deck_id": "builtin"`):                 "deck_id",
	} {
		ana.Post("/v1/reports", request).WantProblem(http.StatusBadRequest, "invalid_request", `"field":"`+field)
	}
	ana.Post("/v1/reports", inMatch(`"kind": "story", "seat": 1`)).WantProblem(http.StatusNotFound, "not_found")
	same(t, "reports", s.Count(`SELECT count(*) FROM reports`), 0)

	about := map[string]any{"kind": "name", "player_id": bob.Player.ID}
	for range 50 {
		if _, err := s.Reports.Dismiss(t.Context(), fileReport(ana, about).ID); err != nil {
			t.Fatal(err)
		}
	}
	ana.Post("/v1/reports", about).WantProblem(http.StatusTooManyRequests, "rate_limited", "50 reports a day")
}

func TestRequiredTermsHoldUpNewMatchesAndDecksButNoMove(t *testing.T) {
	t.Parallel()
	without := apitest.New(t)
	table := without.Table(shortDeal)
	table.Players[0].Do(http.MethodPut, "/v1/me/terms", `{"version": "1"}`).
		WantProblem(http.StatusNotFound, "not_found", "--terms-url")
	lobby := table.Players[1].Create(twoSeats)

	s := without.Another(withTerms, func(c *apitest.Config) { c.Node.Accounts.RequireTerms = true })
	ana := table.Players[0].On(s)
	entries := map[string]string{
		"/v1/matches": twoSeats, "/v1/decks": goatDeck, queuePath: queueDuel,
		"/v1/invites/" + *lobby.InviteCode + "/accept": "",
	}
	for path, body := range entries {
		ana.Post(path, body).WantProblem(http.StatusForbidden, "terms_not_accepted", "https://cards.example/terms")
	}
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	ana.Do(http.MethodPut, "/v1/me/terms", nil).WantProblem(http.StatusBadRequest, "invalid_request", "version")
	accepted := apitest.As[openapi.Terms](ana.Do(http.MethodPut, "/v1/me/terms", `{"version": "1"}`), http.StatusOK)
	same(t, "accepted", accepted.Accepted && accepted.AcceptedAt != nil, true)
	for path, body := range entries {
		same(t, "the refusal of "+path, ana.Post(path, body).Code(), "")
	}

	ana = ana.On(s.Another(func(c *apitest.Config) { c.Node.Accounts.TermsVersion = "2" }))
	terms := apitest.As[openapi.Terms](ana.Get("/v1/me/terms"), http.StatusOK)
	same(t, "the new terms are accepted", terms.Accepted, false)
	ana.Do(http.MethodPut, "/v1/me/terms", `{"version": "1"}`).WantProblem(http.StatusConflict, "terms_changed")
	ana.Post("/v1/matches", twoSeats).WantProblem(http.StatusForbidden, "terms_not_accepted")
}

func TestTheWordFilterScreensNamesAndStoriesByWholeWords(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) {
		c.Node.WordFilter = writeFile(t, "\ufeffturnip # a vegetable\r\nbad apple\n")
	})
	for _, name := range []string{"TÚRNIP", "Ｔｕｒｎｉｐ!", "tur\u200bnip", "A bad,  apple"} {
		s.Nobody().Post("/v1/auth/guest", openapi.GuestRequest{DisplayName: &name}).
			WantProblem(http.StatusUnprocessableEntity, "word_not_allowed", "display_name")
	}
	s.Guest("Turnips, bad vegetable").Do(http.MethodPatch, "/v1/me", `{"display_name": "turnip"}`).
		WantProblem(http.StatusUnprocessableEntity, "word_not_allowed")

	table := s.Table(storyGame)
	teller, match := table.Awaited()
	for ; match.Legal[0].Text == nil; teller, match = table.Awaited() {
		table.Step()
	}
	match.Legal[0].Text = new("I ate a turnip.")
	teller.Command(table.ID, match.Legal[0]).WantProblem(http.StatusUnprocessableEntity, "word_not_allowed", "turnip")
	same(t, "the version after the refusal", teller.Match(table.ID).Version, match.Version)
	tell(table, "I ate a parsnip.")
}
