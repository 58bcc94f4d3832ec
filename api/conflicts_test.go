package api_test

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/rebuild"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// gate holds a match's row, so that rivals decide on the same state and then append in a known order.
type gate struct {
	t    *testing.T
	pool *pgxpool.Pool
	hold pgx.Tx
}

func closeGate(t *testing.T, s *apitest.Server, table *apitest.Table) gate {
	t.Helper()
	hold, err := s.Pool.Begin(t.Context())
	check(t, err)
	t.Cleanup(func() { _ = hold.Rollback(context.Background()) })
	_, err = hold.Exec(t.Context(), `SELECT FROM matches WHERE id = $1 FOR NO KEY UPDATE`, table.ID)
	check(t, err)
	return gate{t, s.Pool, hold}
}

// race lines the rivals up, each on a node of its own, and lets them through.
func (g gate) race(rivals ...func()) {
	g.t.Helper()
	var running sync.WaitGroup
	for i, rival := range rivals {
		running.Go(rival)
		testenv.AwaitBlocked(g.t, g.pool, i+1)
	}
	check(g.t, g.hold.Rollback(g.t.Context()))
	running.Wait()
}

// conflict has Ana post through two nodes at once. The second loses the race, and has to decide again.
func conflict(t *testing.T, first, second string, keys ...string) (won, lost *apitest.Response, _ []openapi.Event) {
	t.Helper()
	nodes := twoNodes(t)
	table := nodes[0].Table(shortDeal)
	ana := table.Players[0]
	before := ana.Match(table.ID).Version
	keys = append(keys, "", "")
	closeGate(t, nodes[0], table).race(
		func() { won = ana.Command(table.ID, first, "Idempotency-Key", keys[0]) },
		func() { lost = ana.On(nodes[1]).Command(table.ID, second, "Idempotency-Key", keys[1]) },
	)
	return won.Want(http.StatusOK), lost, eventsOf(ana, table)[before:]
}

func TestCommandThatLosesARaceIsDecidedAgainOnTheNewState(t *testing.T) {
	t.Parallel()
	won, lost, events := conflict(t, playThree, cheer, "play", "cheer")
	first, second := apitest.As[openapi.Outcome](won, http.StatusOK), apitest.As[openapi.Outcome](lost, http.StatusOK)
	same(t, "the loser's version", second.Match.Version, first.Match.Version+1)
	same(t, "who is awaited after the loser", second.Match.WaitingFor, first.Match.WaitingFor)
	same(t, "events", events, slices.Concat(first.Events, second.Events))
}

func TestCommandThatTheWinnerMadeIllegalIsRefusedAndStoresNothing(t *testing.T) {
	t.Parallel()
	_, lost, events := conflict(t, playThree, draw, "play", "draw")
	lost.WantProblem(http.StatusConflict, "not_your_turn")
	same(t, "plays and events", []int{countOf(events, "played"), len(events)}, []int{1, 1})
}

func TestCopyThatLosesARaceGetsTheWinnersAnswer(t *testing.T) {
	t.Parallel()
	won, lost, events := conflict(t, cheer, cheer, "k", "k")
	same(t, "answer", string(lost.Body), string(won.Body))
	same(t, "events", len(events), 1)
}

func TestOtherRequestThatLosesARaceForItsKeyIsRefused(t *testing.T) {
	t.Parallel()
	_, lost, events := conflict(t, cheer, playThree, "k", "k")
	lost.WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
	same(t, "events", len(events), 1)
}

func TestCommandsWithoutKeysThatRaceBothCount(t *testing.T) {
	t.Parallel()
	_, lost, events := conflict(t, cheer, cheer)
	lost.Want(http.StatusOK)
	same(t, "reactions", countOf(events, "reacted"), 2)
}

func TestCommandThatCanNeverWinGivesUpAndNamesItsMatch(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	before := ana.Match(table.ID).Version
	ana.Command(table.ID, cheer).Want(http.StatusOK)
	s.Unpack(table.ID)
	s.Exec(`UPDATE matches SET (version, head) =
		(SELECT version, head FROM old_events WHERE match_id = $1 AND version = $2)
		WHERE id = $1`, table.ID, before)
	ana.Command(table.ID, cheer).
		WantProblem(http.StatusInternalServerError, "match_damaged", table.ID.String(), "rebuild")

	_, err := s.Rebuild.Run(t.Context(), true, func(rebuild.Finding) {})
	check(t, err)
	ana.Command(table.ID, cheer).Want(http.StatusOK)
}
