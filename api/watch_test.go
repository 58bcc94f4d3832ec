package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/gofish"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// showTable returns the API's path of a match's watch link.
func showTable(table *apitest.Table) string {
	link := apitest.As[openapi.WatchLink](table.Players[0].Post(table.Path+"/watch", nil), http.StatusCreated)
	return "/v1/watch/" + link.Token
}

func withdraw(player *apitest.Client, table *apitest.Table) {
	player.Do(http.MethodDelete, table.Path+"/watch", nil).Want(http.StatusNoContent)
}

func isWatched(player *apitest.Client, table *apitest.Table) bool {
	watched := player.Match(table.ID).Watched
	return watched != nil && *watched
}

// lastWord reads a stream to its end, and returns the type of its last message.
func lastWord(stream *apitest.Stream) (event string) {
	for m, open := stream.Next(); open; m, open = stream.Next() {
		event = m.Event
	}
	return event
}

func TestSeatsLearnOfAWatchLinkAndAnyOfThemEndsItOnEveryNode(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	host, guest := table.Players[0], table.Players[1].On(nodes[1])
	seat := guest.Stream(table.Path + "/stream")

	link := showTable(table)
	same(t, "the link after a retry", showTable(table), link)
	seat.Until("watch_opened")
	same(t, "watched", isWatched(guest, table), true)
	watchers := []*apitest.Stream{
		nodes[0].Nobody().Stream(link + "/stream"), nodes[1].Nobody().Stream(link + "/stream"),
	}
	table.Step()
	for _, watcher := range watchers {
		watcher.Until("played")
	}

	withdraw(guest, table)
	withdraw(guest, table)
	for _, watcher := range watchers {
		same(t, "the stream's last message", lastWord(watcher), "closed")
	}
	same(t, "watched", isWatched(host, table), false)
	second := showTable(table)
	for _, path := range []string{"", "/events", "/stream"} {
		nodes[1].Nobody().Get(link+path).WantProblem(http.StatusNotFound, "not_found")
	}

	watcher := nodes[1].Nobody().Stream(second + "/stream")
	table.Finish()
	watcher.Until("finished")
	same(t, "what follows the end", lastWord(watcher), "")
	nodes[1].Nobody().Get(second+"/stream", "Last-Event-ID", watcher.LastID).Want(http.StatusNoContent)
	verify(t, host.Get(table.Path+"/replay"))

	same(t, "watched after the end", isWatched(guest, table), true)
	withdraw(guest, table)
	same(t, "watched after the end", isWatched(guest, table), false)
	nodes[0].Nobody().Get(second).WantProblem(http.StatusNotFound, "not_found")
}

func TestOnlyTheHostOfAnUnratedMatchInPlayMakesAWatchLink(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table, stranger := s.Table(shortDeal), s.Guest("Stranger")
	table.Players[1].Post(table.Path+"/watch", nil).WantProblem(http.StatusForbidden, "forbidden", "only the host")
	stranger.Post(table.Path+"/watch", nil).WantProblem(http.StatusNotFound, "not_found")
	showTable(table)
	table.Players[1].Post(table.Path+"/watch", nil).WantProblem(http.StatusForbidden, "forbidden")
	stranger.Do(http.MethodDelete, table.Path+"/watch", nil).WantProblem(http.StatusNotFound, "not_found")
	table.Players[0].Command(table.ID, `{"type": "close_watch"}`).WantProblem(http.StatusBadRequest, "invalid_request")
	s.Nobody().Get("/v1/watch/%00").WantProblem(http.StatusNotFound, "not_found")

	for range 19 {
		withdraw(table.Players[0], table)
		showTable(table)
	}
	withdraw(table.Players[0], table)
	table.Players[0].Post(table.Path+"/watch", nil).WantProblem(http.StatusUnprocessableEntity, "limit_reached")
	table.Finish()
	table.Players[0].Post(table.Path+"/watch", nil).WantProblem(http.StatusConflict, "match_not_active")

	rated := queueTable(t, "pesten", s.Guest("Ana"), s.Guest("Bo"))
	for _, player := range rated.Players {
		player.Post(rated.Path+"/watch", nil).WantProblem(http.StatusForbidden, "forbidden", "rated")
	}
}

func TestAWatcherGetsTheInviteOnlyInTheLobby(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	host := s.Guest("Ana")
	lobby := host.Create(twoSeats)
	link := showTable(&apitest.Table{Path: "/v1/matches/" + lobby.ID.String(), Players: []*apitest.Client{host}})
	stream := s.Nobody().Stream(link + "/stream?views=true&after=3&locale=nl")
	var shown openapi.Match
	stream.Into(&shown)
	same(t, "the code", shown.InviteCode, lobby.InviteCode)

	s.Guest("Bo").Accept(lobby)
	same(t, "the start", *stream.Until("started").Text, "Het potje begint.")
	for m, _ := stream.Next(); m.Event != "match"; {
		m, _ = stream.Next()
	}
	shown = apitest.As[openapi.Match](s.Nobody().Get(link), http.StatusOK)
	same(t, "the code in play", shown.InviteCode, nil)
}

// textsIn lists the strings in some JSON, but for the sentences that are made for each reader.
func textsIn(value any) (texts []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			texts = append(texts, textsIn(item)...)
		}
	case map[string]any:
		for name, member := range value {
			if name != "hint" && (name != "text" || value["at"] == nil) {
				texts = append(texts, textsIn(member)...)
			}
		}
	}
	return texts
}

func TestAWatcherLearnsNothingThatSomeSeatDoesNot(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) {
		c.Node.Extension.Games = append(games.All(), gofish.Game{})
	})
	const showing = `"effects": {"3": {"reveal": "next"}, "4": {"reveal": "others"}, "5": {"move_hands": "swap"}}`
	for _, request := range []string{
		storyGame,
		`{"game": "pesten", "seats": 3, "rules": {` + showing + `}}`,
		`{"game": "pesten", "seats": 3, "preset": "colours", "rules": {"challenge": true}}`,
		`{"game": "` + gofish.Game{}.ID() + `", "seats": 3}`,
	} {
		table := s.Table(request)
		link, seen := showTable(table), 0
		read := func(c *apitest.Client, path string) []string {
			match := apitest.As[map[string]any](c.Get(path), http.StatusOK)
			events := apitest.As[any](c.Get(fmt.Sprintf("%s/events?after=%d", path, seen)), http.StatusOK)
			return textsIn([]any{match, events})
		}
		for moves := 0; moves < 15 && table.Step(); moves++ {
			watched := read(s.Nobody(), link)
			for seat, player := range table.Players {
				known := read(player, table.Path)
				for _, text := range watched {
					if !slices.Contains(known, text) || text == player.Player.ID.String() {
						t.Fatalf("%s: a watcher learns %q beside seat %d", request, text, seat)
					}
				}
			}
			match := apitest.As[openapi.Match](s.Nobody().Get(link), http.StatusOK)
			if match.You != nil || len(match.Legal) > 0 || match.Seed != nil && match.Status == "active" {
				t.Fatalf("%s: a watcher has %+v", request, match)
			}
			seen = match.Version
		}
	}
}

func TestAWatcherReadsTheStoriesButNotThoseThatAForkCopied(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(storyGame)
	link := showTable(table)
	readsStories := func(c *apitest.Client, path string) bool {
		return strings.Contains(string(c.Get(path+"/events").Want(http.StatusOK).Body), apitest.Story)
	}
	for !readsStories(s.Nobody(), link) {
		if !table.Step() {
			t.Fatal("the watcher never read a story")
		}
	}
	host := table.Players[0]
	told := host.Match(table.ID).Version
	giveUp(table, table.Players[1])
	table.Players[2].Command(table.ID, `{"type": "resign"}`) // it may be over already

	answer := host.Post(table.Path+"/forks", fmt.Sprintf(`{"version": %d, "seat": 0}`, told))
	copied := apitest.As[openapi.Match](answer, http.StatusCreated)
	fork := &apitest.Table{ID: copied.ID, Path: "/v1/matches/" + copied.ID.String(), Players: table.Players[:1]}
	same(t, "the fork is watched", isWatched(host, fork), false)
	same(t, "its maker reads the story", readsStories(host, fork.Path), true)
	same(t, "its watcher reads the story", readsStories(s.Nobody(), showTable(fork)), false)
}

func TestAWatchLinkEndsWithItsMakerOrAWeekAfterItsMatch(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	left, played := s.Table(`{"game": "pesten", "seats": 3}`), s.Table(shortDeal)
	watcher := s.Nobody().Stream(showTable(left) + "/stream")
	left.Players[0].Do(http.MethodDelete, "/v1/me", nil)
	same(t, "the stream's last message", lastWord(watcher), "closed")
	testenv.Eventually(t, "the seats are told", func() bool { return !isWatched(left.Players[1], left) })

	link := showTable(played)
	played.Finish()
	for _, status := range []int{http.StatusOK, http.StatusNotFound} {
		s.Advance(domain.LobbyLife * 2 / 3)
		if err := s.Watching.Sweep(t.Context()); err != nil {
			t.Fatal(err)
		}
		s.Nobody().Get(link).Want(status)
	}
}

func TestAWatcherGetsEveryEventOnceWhileNATSIsAway(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	watcher := nodes[1].Nobody().Stream(showTable(table) + "/stream")
	watcher.Until("watch_opened")
	nodes[0].NATS.Stop()
	first := table.Players[0].Match(table.ID).Version + 1
	last := table.Finish().Version
	for version := first; version <= last; version++ {
		same(t, "the next version", watcher.Event().Version, version)
	}
}

func TestAWatcherFromAnotherHistoryIsReset(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	link := showTable(s.Table(shortDeal))
	for _, position := range []string{"2.other", "999"} {
		same(t, position, lastWord(s.Nobody().Stream(link+"/stream?position="+position)), "reset")
	}
}

func TestAnAddressHasAHundredWatchers(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.API.NoRateLimit = false })
	path := showTable(s.Table(shortDeal)) + "/stream"
	var last *apitest.Stream
	for range 100 {
		last = s.Nobody().Stream(path)
	}
	s.Nobody().Get(path).WantProblem(http.StatusTooManyRequests, "rate_limited", "100 watch streams")
	last.Close()
	testenv.Eventually(t, "a place is free", func() bool {
		return s.Nobody().Status(http.MethodGet, path, nil) == http.StatusOK
	})
}
