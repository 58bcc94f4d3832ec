package carteado_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/gofish"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/demo"
	"github.com/carteado/carteado/openapi"
)

const againstABot = `{"game":"go-fish","seats":2,"bots":1}`

var fishOnly = domain.Games{gofish.Game{}}

func (h *host) text(path, token string) (status int, body string) {
	h.t.Helper()
	request, err := http.NewRequestWithContext(h.t.Context(), http.MethodGet, h.url+path, nil)
	must(h.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	must(h.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(h.t, err)
	return response.StatusCode, string(data)
}

func TestAStrangersGameIsPlayedReplayedAndVerified(t *testing.T) {
	h := mount(t, carteado.Config{Games: fishOnly})
	var out strings.Builder
	must(t, demo.Play(t.Context(), fishOnly, h.url, demo.Options{}, &out))
	if !strings.Contains(out.String(), "North asks East for") {
		t.Errorf("the demo says:\n%s", &out)
	}
	wantRefusal(t, h.guest("Ana").try("/v1/matches", `{"game":"pesten","seats":2}`), 400, "invalid_request")
	if _, spec := h.text("/openapi.yaml", ""); !strings.Contains(spec, "go-fish") {
		t.Error("the description does not know the game")
	}
}

func TestAStrangersGameOutlivesARestartAndHasBotsClocksAndForks(t *testing.T) {
	config := carteado.Config{Games: append(carteado.Games(), gofish.Game{})}
	h := mount(t, config)
	ana := h.guest("Ana")
	m := ana.post("/v1/matches", `{"game":"go-fish","seats":2,"bots":1,"turn_seconds":1}`)
	h.stop()
	h = mountWith(t, config, h.flags)
	ana.URL = h.url
	testenv.Eventually(t, "her clock runs out", func() bool { return ana.read(m).Version > m.Version })
	if err := ana.try(m.path()+"/commands", `{"type":"resign"}`); err != nil {
		wantRefusal(t, err, 409, "match_not_active") // the clock was quicker
	}
	if _, events := h.text(m.path()+"/events", ana.AccessToken); !strings.Contains(events, "Ana ran out of time") {
		t.Errorf("its events are %s", events)
	}

	m = ana.playOut(ana.post("/v1/matches", againstABot))
	fork := ana.playOut(ana.post(m.path()+"/forks", `{"version":8,"seat":1}`))
	if fork.Status != "finished" {
		t.Errorf("the fork is %s", fork.Status)
	}
}

func TestAStrangersGameIsMatchedAndRated(t *testing.T) {
	h := mount(t, carteado.Config{Games: fishOnly})
	players := []player{h.guest("Ana"), h.guest("Bo")}
	for _, p := range players {
		p.post("/v1/me/queue", `{"game":"go-fish","seats":2}`)
	}
	var inbox struct {
		Items []match `json:"items"`
	}
	testenv.Eventually(t, "they are seated", func() bool {
		must(t, players[0].Get(t.Context(), "/v1/me/matches", &inbox))
		return len(inbox.Items) == 1
	})
	for m, i := inbox.Items[0], 0; m.Status == "active"; i++ {
		p := players[i%2]
		m = p.read(m)
		if len(m.Legal) > 0 {
			p.post(m.path()+"/commands", string(m.Legal[0]))
		}
	}
	testenv.Eventually(t, "it counts", func() bool {
		_, stats := h.text("/v1/players/"+players[0].id()+"/stats", players[0].AccessToken)
		return strings.Contains(stats, `"game":"go-fish"`) && strings.Contains(stats, `"rated_played":1`)
	})
}

// tallTales is a game with words.
type tallTales struct{ gofish.Game }

func (g tallTales) Describe(lang domain.Lang) domain.Description {
	about := g.Game.Describe(lang)
	about.Words = true
	return about
}

func TestAStrangersGameHasLinesByLanguageAndLeagues(t *testing.T) {
	h := mount(t, carteado.Config{Games: domain.Games{tallTales{}}})
	ana := h.guest("Ana")
	ana.post("/v1/me/queue?locale=nl", `{"game":"go-fish","seats":2}`)
	if _, lines := h.text("/v1/queue", ana.AccessToken); !strings.Contains(lines, `"language":"nl"`) {
		t.Errorf("the lines are %s", lines)
	}

	var league openapi.League
	must(t, ana.Post(t.Context(), "/v1/leagues", jsontext.Value(`{"name":"Anglers","game":"go-fish"}`), &league))
	for _, name := range []string{"Bo", "Cas"} {
		must(t, h.guest(name).try("/v1/league-invites/"+league.InviteCode+"/accept", `{}`))
	}
	must(t, ana.try("/v1/leagues/"+league.ID.String()+"/start", `{}`))
	testenv.Eventually(t, "she has her two matches", func() bool {
		_, inbox := h.text("/v1/me/matches?status=active", ana.AccessToken)
		return strings.Count(inbox, league.ID.String()) == 2
	})
}

// solitaire is a game for one.
type solitaire struct{ gofish.Game }

func (g solitaire) Configure(request domain.Request) (domain.Setup, error) {
	request.Seats = 2
	return g.Game.Configure(request)
}

func TestNobodyIsRatedAgainstNobody(t *testing.T) {
	h := mount(t, carteado.Config{Games: domain.Games{solitaire{}}})
	wantRefusal(t, h.guest("Ana").try("/v1/me/queue", `{"game":"go-fish","seats":1}`), 400, "invalid_request")
	wantRefusal(t, h.guest("Bo").try("/v1/leagues", `{"name":"Me","game":"go-fish","seats":1}`), 400, "invalid_request")
}

func TestAStreamFollowsAStrangersGameAndEndsWithRun(t *testing.T) {
	h := mount(t, carteado.Config{Games: fishOnly})
	ana := h.guest("Ana")
	m := ana.post("/v1/matches", againstABot)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, h.url+m.path()+"/stream?after=0", nil)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+ana.AccessToken)
	stream, err := http.DefaultClient.Do(request)
	must(t, err)
	defer stream.Body.Close()
	ana.post(m.path()+"/commands", string(m.Legal[0]))
	for lines := bufio.NewScanner(stream.Body); !strings.Contains(lines.Text(), "Ana asks Bot 2"); {
		if !lines.Scan() {
			t.Fatalf("the stream ended with %d, %v", stream.StatusCode, lines.Err())
		}
	}
	h.stop()
}

func TestAServerIsNotReadyUntilItRuns(t *testing.T) {
	server, err := carteado.New(t.Context(), carteado.Config{Games: fishOnly}, append(newFlags(t), "--name", "Pond")...)
	must(t, err)
	defer server.Close()
	for path, want := range map[string]string{"/readyz": "has not called Run", "/docs": "<title>Pond"} {
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("%s answers %d: %.300s", path, answer.Code, answer.Body)
		}
	}
}

func TestNewNamesAMistake(t *testing.T) {
	for want, flags := range map[string][]string{"--listen": {"--listen", ":80"}, "no origin": {"--public-url", "x"}} {
		_, err := carteado.New(t.Context(), carteado.Config{Games: fishOnly}, flags...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := carteado.New(t.Context(), carteado.Config{})
	if err == nil || !strings.Contains(err.Error(), "no games") {
		t.Errorf("without games: %v", err)
	}
}

func TestAFaultyGameHarmsOnlyItsOwnMoves(t *testing.T) {
	flaws := map[string]gofish.Flaw{
		"start": gofish.StartPanics, "decide": gofish.DecidePanics, "nobody": gofish.AwaitsNobody,
		"endless": gofish.RecordsOn, "bot": gofish.BotPanics, "sound": "",
	}
	var config carteado.Config
	for id, flaw := range flaws {
		config.Games = append(config.Games, gofish.Game{Name: id, Flaw: flaw})
	}
	h := mount(t, config)
	ana, bo := h.guest("Ana"), h.guest("Bo")
	request := func(id string) string { return strings.Replace(againstABot, "go-fish", id, 1) }

	wantRefusal(t, ana.try("/v1/matches", request("start")), 500, "internal")
	for _, id := range []string{"decide", "nobody", "endless"} {
		m := ana.post("/v1/matches", request(id))
		wantRefusal(t, ana.try(m.path()+"/commands", string(m.Legal[0])), 500, "internal")
		if now := ana.read(m); now.Version != m.Version {
			t.Errorf("%s: the faulty move was stored", id)
		}
		ana.post(m.path()+"/commands", `{"type":"resign"}`)
	}
	if m := ana.playOut(ana.post("/v1/matches", request("bot"))); m.Status != "finished" {
		t.Errorf("with a bot that panics, the match is %s", m.Status)
	}

	// The queue starts its matches outside any request.
	var entry openapi.QueueEntry
	for _, id := range []string{"start", "sound"} {
		for _, p := range []player{ana, bo} {
			must(t, p.Post(t.Context(), "/v1/me/queue", map[string]any{"game": id, "seats": 2}, &entry))
		}
	}
	testenv.Eventually(t, "the sound game's players are seated", func() bool {
		must(t, bo.Get(t.Context(), "/v1/me/queue/"+entry.ID.String(), &entry))
		return entry.Status == "matched"
	})
}
