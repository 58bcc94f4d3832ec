package api_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// twoNodes returns two servers on one database and broker.
func twoNodes(t *testing.T) []*apitest.Server {
	first := apitest.New(t)
	return []*apitest.Server{first, first.Another()}
}

// atOnce sends requests at the same moment, and counts their answers by status.
func atOnce(count int, send func(i int) *apitest.Response) ([]*apitest.Response, map[int]int) {
	answers, start := make([]*apitest.Response, count), make(chan struct{})
	var senders sync.WaitGroup
	for i := range count {
		senders.Go(func() { <-start; answers[i] = send(i) })
	}
	close(start)
	senders.Wait()
	statuses := map[int]int{}
	for _, answer := range answers {
		statuses[answer.Status]++
	}
	return answers, statuses
}

func TestTwentyCopiesOfAKeyedCommandTakeEffectOnce(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	ana := table.Players[0]
	// A move is refused the second time and a reaction is not, so the two meet their keys in different places.
	for key, command := range map[string]string{"played": playThree, "reacted": cheer} {
		answers, statuses := atOnce(20, func(i int) *apitest.Response {
			return ana.On(nodes[i%2]).Command(table.ID, command, "Idempotency-Key", key)
		})
		same(t, "statuses", statuses, map[int]int{http.StatusOK: 20})
		for _, answer := range answers {
			same(t, "answer", string(answer.Body), string(answers[0].Body))
		}
		same(t, key, countOf(eventsOf(ana, table), key), 1)
	}
}

func TestRetryGetsTheFirstAnswerAfterARestartAndTheMatchsEnd(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	first := ana.Command(table.ID, playThree, "Idempotency-Key", "k").Want(http.StatusOK)
	table.Players[1].Command(table.ID, cheer, "Idempotency-Key", "k").Want(http.StatusOK) // a key belongs to its player
	table.Finish()
	s.Stop()

	ana = ana.On(s.Another())
	again := ana.Command(table.ID, `{"card":"3H","type":"play"}`, "Idempotency-Key", "k")
	same(t, "answer", string(again.Body), string(first.Body))
	ana.Command(table.ID, draw, "Idempotency-Key", "k").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
	ana.Post("/v1/matches", twoSeats, "Idempotency-Key", "k").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
}

func TestCopiesOfAKeyedCreationMakeOneMatch(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	ana := nodes[0].Guest("Ana")
	_, statuses := atOnce(10, func(i int) *apitest.Response {
		return ana.On(nodes[i%2]).Post("/v1/matches", twoSeats, "Idempotency-Key", "k")
	})
	same(t, "statuses", statuses, map[int]int{http.StatusCreated: 10})
	same(t, "matches", nodes[0].Count(`SELECT count(*) FROM matches`), 1)
}

func TestOneOfTenGetsTheLastSeat(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	lobby := nodes[0].Guest("Ana").Create(twoSeats)
	var guests []*apitest.Client
	for i := range 10 {
		guests = append(guests, nodes[i%2].Guest("Guest"))
	}
	_, statuses := atOnce(10, func(i int) *apitest.Response {
		return guests[i].Post("/v1/invites/"+*lobby.InviteCode+"/accept", nil)
	})
	same(t, "statuses", statuses, map[int]int{http.StatusOK: 1, http.StatusConflict: 9})
	same(t, "members", nodes[0].Count(`SELECT count(*) FROM members`), 2)
}

// allMoveAtOnce posts every awaited seat's first legal move at one moment, through both nodes.
func allMoveAtOnce(t *testing.T, nodes []*apitest.Server, table *apitest.Table, seats int) (added []openapi.Event) {
	t.Helper()
	before := table.Players[0].Match(table.ID)
	same(t, "awaited seats", len(before.WaitingFor), seats)
	var moves []openapi.Command
	for _, seat := range before.WaitingFor {
		moves = append(moves, table.Players[seat].Match(table.ID).Legal[0])
	}
	_, statuses := atOnce(len(moves), func(i int) *apitest.Response {
		return table.Players[before.WaitingFor[i]].On(nodes[i%2]).Command(table.ID, moves[i])
	})
	same(t, "statuses", statuses, map[int]int{http.StatusOK: seats})
	return eventsOf(table.Players[0], table)[before.Version:]
}

func TestSimultaneousGiftsAllCount(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(`{"game": "pesten", "seats": 4, "deal": {"top": "5H",
		"hands": [["TH", "3C", "4C"], ["3D", "4D", "5D"], ["3S", "4S", "5S"], ["6D", "6S", "6C"]]}}`)
	table.Players[0].Command(table.ID, `{"type": "play", "card": "TH"}`).Want(http.StatusOK)
	added := allMoveAtOnce(t, nodes, table, 4)
	same(t, "picks and exchanges", []int{countOf(added, "picked"), countOf(added, "exchanged")}, []int{4, 1})
}

func TestEightBallotsAtOnceAllCountAndTheVoteClosesOnce(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(`{"game": "perrengue", "seats": 8}`)
	isVote := func(c openapi.Command) bool { return c.Type == "vote" }
	for _, match := table.Awaited(); !slices.ContainsFunc(match.Legal, isVote); _, match = table.Awaited() {
		table.Step()
	}
	added := allMoveAtOnce(t, nodes, table, 8)
	same(t, "ballots and closings", []int{countOf(added, "voted"), countOf(added, "vote_closed")}, []int{8, 1})
}

func TestNodeNeverServesOrRefusesFromAStaleCache(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	moved := apitest.As[openapi.Outcome](ana.On(nodes[1]).Command(table.ID, playThree), http.StatusOK)
	same(t, "version", bo.Match(table.ID).Version, moved.Match.Version)
	bo.On(nodes[1]).Command(table.ID, draw).Want(http.StatusOK)
	bo.Command(table.ID, `{"type": "pass"}`).Want(http.StatusOK)
	ana.On(nodes[1]).Command(table.ID, draw).Want(http.StatusOK)
}
