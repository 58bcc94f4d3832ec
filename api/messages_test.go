package api_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func messageOf(t *testing.T, r *apitest.Response) string {
	t.Helper()
	var problem openapi.Problem
	r.Into(&problem)
	if problem.Message == nil {
		t.Fatalf("no message in %+v", problem)
	}
	return *problem.Message
}

func TestWhatAPlayerCanGetWrongIsToldInTheirLanguageWithItsMend(t *testing.T) {
	t.Parallel()
	filter := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(filter, []byte("mist\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := apitest.New(t, func(c *apitest.Config) { c.Node.WordFilter = filter })
	ana := s.Guest("Ana")
	ana.Do(http.MethodPatch, "/v1/me", `{"locale": "de-AT"}`).Want(http.StatusOK)
	pesten := func(rules string) string { return `{"game": "pesten", "seats": 2, "rules": ` + rules + `}` }
	fieldPath := regexp.MustCompile(`[a-z]+[._][a-z]+|/v1`)

	for _, c := range []struct{ route, body, want string }{
		{"PATCH /v1/me", `{"display_name": "` + strings.Repeat("a", 33) + `"}`, "höchstens 32 Zeichen"},
		{"PATCH /v1/me", `{"display_name": " "}`, "Gib einen Namen ein."},
		{"PATCH /v1/me", `{"display_name": "So ein Mist"}`, "„mist“ ist hier nicht erlaubt"},
		{"POST /v1/matches", `{"game": "pesten", "seats": 30}`, "für 2 bis 8 Personen"},
		{"POST /v1/matches", pesten(`{"hand_size": 60}`), "reichen die Karten nicht"},
		{"POST /v1/matches", pesten(`{"packs": 9}`), "Zahl von 1 bis 8"},
		{"POST /v1/matches", pesten(`{"scoring": {"target": 50}}`), "Wähle zuerst, wer punktet"},
		{"POST /v1/matches", pesten(`{"deck": "32", "effects": {"2": {"skip": true}}}`), "„2“ gibt es in"},
		{"POST /v1/matches", `{"game": "perrengue", "seats": 3, "rules": {"modes": ["constant", "calm"]}}`, "Ruhig"},
		{"POST /v1/matches", `{"game": "pesten", "colour": 1}`, "was die App gesendet hat"},
		{"POST /v1/decks", "Typ;Text\nTier;ein Hund\n", "Zeile 2, Spalte „Typ“: „Tier“ ist unbekannt"},
		{"POST /v1/decks", "Typ;Text\nitem;Heu\nitem;ein Haufen Mist\n", "Zeile 3, Spalte „Text“: „mist“ ist"},
		{"POST /v1/invites/ABCDEFGH/accept", "", "Keine Partie hat diesen Code"},
		{"PUT /v1/me/friends/" + ana.Player.ID.String(), "", "dein eigener Link"},
		{"GET /v1/matches/" + ana.Player.ID.String(), "", "Hier ist nichts"},
	} {
		method, path, _ := strings.Cut(c.route, " ")
		var problem openapi.Problem
		ana.Do(method, path, c.body, "Accept-Language", "nl").Into(&problem)
		messages := []string{*problem.Message}
		if problem.Errors != nil {
			messages = append(messages, *(*problem.Errors)[0].Message)
		}
		for _, message := range messages {
			if !strings.Contains(message, c.want) || fieldPath.MatchString(message) {
				t.Errorf("%s %s: %q, want %q", c.route, c.body, message, c.want)
			}
		}
	}
}

func TestARefusalFollowsTheQueryThenTheProfileThenTheHeader(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	mover := table.Players[0]
	give := func(query string) string {
		path := table.Path + "/commands" + query
		return messageOf(t, mover.Post(path, `{"type": "give", "card": "3H"}`, "Accept-Language", "nl"))
	}
	told := []string{give("")}
	mover.Do(http.MethodPatch, "/v1/me", `{"locale": "de"}`).Want(http.StatusOK)
	told = append(told, give(""), give("?locale=en"), messageOf(t, s.Nobody().Get("/v1/me", "Accept-Language", "pt")))

	for i, want := range []string{"kaart", "Karte", "card", "Sua sessão terminou."} {
		if !strings.Contains(told[i], want) {
			t.Errorf("refusal %d is %q, want %q", i, told[i], want)
		}
	}
}
