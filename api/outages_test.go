package api_test

import (
	"net/http"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/testing/faultproxy"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// behindProxy returns a server whose way to PostgreSQL can be broken.
func behindProxy(t *testing.T) (s *apitest.Server, database *faultproxy.Proxy) {
	s = apitest.New(t, func(c *apitest.Config) {
		database = testenv.Proxy(t, c.Node.DatabaseURL)
		c.Node.DatabaseURL = database.URL()
	})
	return s, database
}

func TestWithNATSDownMovesCountStreamsDeliverAndMessagesFollow(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	s := nodes[0]
	table := s.Table(shortDeal)
	ana, bo := table.Players[0], table.Players[1]
	stream := bo.On(nodes[1]).Stream(table.Path + "/stream")
	s.NATS.Stop()
	testenv.Eventually(t, "the node notices", func() bool {
		return apitest.As[openapi.Health](ana.Get("/readyz"), http.StatusOK).Status == "degraded"
	})
	moved := apitest.As[openapi.Outcome](ana.Command(table.ID, playThree), http.StatusOK).Match
	stream.Until("played")

	if err := s.NATS.Restart(); err != nil {
		t.Fatal(err)
	}
	testenv.Eventually(t, "the outbox is empty", func() bool {
		return s.Count(`SELECT count(*) FROM outbox`) == 0 && s.Relay.Healthy()
	})
	stored, err := s.Bus.Stream(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var changes []bus.Change
	for sequence := uint64(1); sequence <= stored.CachedInfo().State.LastSeq; sequence++ {
		var change bus.Change
		message, err := stored.GetMsg(t.Context(), sequence)
		if err != nil || json.Unmarshal(message.Data, &change) != nil {
			t.Fatal("a message cannot be read", err)
		} else if change.Version == moved.Version && message.Subject == "carteado.v1.match.pesten."+table.ID.String() {
			changes = append(changes, change)
		}
	}
	if len(changes) != 1 || len(changes[0].Notices) != 1 {
		t.Fatalf("the move was published as %+v", changes)
	}
	same(t, "message", changes[0], bus.Change{
		Schema: 1, MatchID: table.ID, Game: "pesten", Version: moved.Version, Status: "active", WaitingFor: []int{1},
		PlayerIDs: changes[0].PlayerIDs,
		Notices: []bus.Notice{
			{Kind: bus.YourTurn, PlayerID: bo.Player.ID, Seat: 1, Turn: *bo.Match(table.ID).Legal[0].Turn},
		},
	})
	same(t, "players", len(changes[0].PlayerIDs), 2)
}

func TestWithPostgreSQLDownTheAnswerIs503AndStreamsOutlastIt(t *testing.T) {
	t.Parallel()
	s, database := behindProxy(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	stream := table.Players[1].Stream(table.Path + "/stream")
	database.Cut()
	for _, r := range []*apitest.Response{
		ana.Command(table.ID, playThree), ana.Get(table.Path),
		ana.Get("/v1/matches/" + uuid.NewString()), ana.Get("/v1/me"),
		ana.Post("/v1/matches", twoSeats), ana.Post("/v1/auth/guest", nil), ana.Get("/readyz"),
		ana.Post("/v1/auth/refresh", openapi.RefreshRequest{RefreshToken: ana.RefreshToken}),
	} {
		r.WantProblem(http.StatusServiceUnavailable, "unavailable")
		same(t, "Retry-After", r.Header.Get("Retry-After"), "1")
	}
	ana.Get("/healthz").Want(http.StatusOK)

	database.Mend()
	testenv.Eventually(t, "the move is accepted", func() bool {
		return ana.Command(table.ID, playThree, "Idempotency-Key", "k").Status == http.StatusOK
	})
	stream.Until("played")
}

func TestMoveWhoseCommitWasNeverConfirmedCountsOnce(t *testing.T) {
	t.Parallel()
	s, database := behindProxy(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	dropped := database.DropAnswer("lost-on-the-way")
	ana.Command(table.ID, cheer, "Idempotency-Key", "lost-on-the-way").
		WantProblem(http.StatusServiceUnavailable, "unavailable")
	testenv.Receive(t, "an answer to drop", dropped)
	ana.Command(table.ID, cheer, "Idempotency-Key", "lost-on-the-way").Want(http.StatusOK)
	same(t, "reactions", countOf(eventsOf(ana, table), "reacted"), 1)
}
