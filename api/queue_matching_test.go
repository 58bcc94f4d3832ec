package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const queueStories = `{"game": "perrengue", "seats": 3}`

func linesOf(server *apitest.Server, player *apitest.Client, game string) map[string]int {
	server.Advance(2 * time.Second)
	counts := map[string]int{}
	for _, line := range apitest.As[openapi.QueueLineList](player.Get("/v1/queue?game="+game), http.StatusOK).Items {
		name := line.Pace
		if line.Language != nil {
			name += " " + *line.Language
		}
		counts[name] = line.Waiting
	}
	return counts
}

func TestAGameWithWordsSeatsPlayersWhoShareALanguage(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo, cas, dan := s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"), s.Guest("Dan")
	ana.Do(http.MethodPatch, "/v1/me", `{"locale": "nl-BE"}`).Want(http.StatusOK)
	hers := joinQueue(ana, queueStories, "Idempotency-Key", "k")
	english := joinQueue(dan, queueStories)
	joinQueue(bo, queueStories, "Accept-Language", "nl")
	joinQueue(dan, `{"game": "pesten", "seats": 2, "pace": "slow", "language": "fr"}`)
	same(t, "the lines", linesOf(s, cas, ""), map[string]int{"daily nl": 2, "daily en": 1, "slow": 1})

	cas.Post(queuePath, `{"game": "perrengue", "seats": 3, "language": "fr"}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "language", "pt-BR")
	his := joinQueue(cas, `{"game": "perrengue", "seats": 3, "language": "nl_NL"}`)
	same(t, "the Dutch table", awaitMatch(t, cas, his), awaitMatch(t, ana, hers))
	wantEntry(t, dan, english, "waiting")
	same(t, "the lines then", linesOf(s, cas, "perrengue"), map[string]int{"daily en": 1})

	ana.Do(http.MethodPatch, "/v1/me", `{"locale": "de"}`).Want(http.StatusOK)
	same(t, "a retry in another language", joinQueue(ana, queueStories, "Idempotency-Key", "k").ID, hers.ID)

	t.Log("An entry of release 1 gets its player's language.")
	old := joinQueue(ana, queueStories)
	s.Exec(`UPDATE queue_entries SET language = '' WHERE id = $1`, old.ID)
	if err := s.Matchmaking.AdoptOld(t.Context()); err != nil {
		t.Fatal(err)
	}
	same(t, "its language", entryNow(ana, old).Language, new("de"))
}

func TestRatingsAreMatchedInABandThatWidens(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	rated := func(name string, rating int) *apitest.Client {
		player := s.Guest(name)
		s.Exec(`INSERT INTO standings (player_id, game, played, won, resigned, streak, best_streak, rated_played,
			rated_won, rating, mu, sigma) VALUES ($1, 'pesten', 9, 0, 0, 0, 0, 9, 0, $2, 25, 3)`,
			player.Player.ID, rating)
		return player
	}
	star, good, ana, bo := rated("Star", 3000), rated("Good", 1600), s.Guest("Ana"), rated("Bo", 1200)
	stars, goods := joinQueue(star, queueDuel), joinQueue(good, queueDuel)
	hers, his := joinQueue(ana, queueDuel), joinQueue(bo, queueDuel)
	same(t, "the two who are close", awaitMatch(t, ana, hers), awaitMatch(t, bo, his))

	hers = joinQueue(ana, queueDuel)
	s.Advance(30 * time.Minute)
	same(t, "600 apart, after half an hour", awaitMatch(t, ana, hers), awaitMatch(t, good, goods))
	hers = joinQueue(ana, queueDuel)
	s.Advance(time.Hour)
	same(t, "anyone, after an hour", awaitMatch(t, ana, hers), awaitMatch(t, star, stars))
}

func TestBotsFillTheTableOnlyOfThoseWhoAskedAndWaited(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	ana, bo, cas, dan := nodes[0].Guest("Ana"), nodes[1].Guest("Bo"), nodes[0].Guest("Cas"), nodes[0].Guest("Dan")
	const five = `{"game": "pesten", "seats": 5`
	hers, his := joinQueue(ana, five+`, "bots_after_seconds": 600}`), joinQueue(bo, five+`, "bots_after_seconds": 600}`)
	never, later := joinQueue(cas, five+`}`), joinQueue(dan, five+`, "bots_after_seconds": 7200}`)
	same(t, "when bots come", hers.BotsAt.Sub(hers.CreatedAt), 10*time.Minute)

	nodes[0].Advance(10 * time.Minute)
	match := ana.Match(awaitMatch(t, ana, hers))
	same(t, "Bo's table", awaitMatch(t, bo, his), match.ID)
	if match.Rated || match.SeatCount != 5 || match.Seats[1].Bot || !match.Seats[2].Bot {
		t.Errorf("the match is %+v", match)
	}
	wantEntry(t, dan, later, "waiting")

	same(t, "asking for bots now", joinQueue(dan, five+`, "bots_after_seconds": 0}`).ID, later.ID)
	same(t, "Dan's neighbour is a bot", dan.Match(awaitMatch(t, dan, later)).Seats[1].Bot, true)
	wantEntry(t, cas, never, "waiting")

	t.Log("People come before bots.")
	joinQueue(cas, queueDuel)
	impatient := joinQueue(dan, `{"game": "pesten", "seats": 2, "bots_after_seconds": 0}`)
	same(t, "rated", dan.Match(awaitMatch(t, dan, impatient)).Rated, true)

	for _, seconds := range []string{"-1", "241"} {
		ana.Post(queuePath, five+`, "pace": "live", "bots_after_seconds": `+seconds+`}`).
			WantProblem(http.StatusBadRequest, "invalid_request", "bots_after_seconds", "240")
	}
}
