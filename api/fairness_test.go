package api_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// raw sends a request's head and the beginning of its body, and holds back the rest.
func raw(t *testing.T, s *apitest.Server, player *apitest.Client, path string, length int) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(testenv.Patience)))
	_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\n"+
		"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", path, player.AccessToken, length)
	check(t, err)
	return conn
}

// holdBack begins a large upload, and returns 100 if the server is ready to read it, or else its refusal.
func holdBack(t *testing.T, s *apitest.Server, player *apitest.Client) (status int, hangUp func() error) {
	t.Helper()
	conn := raw(t, s, player, "/v1/decks", 1<<20)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	check(t, err)
	defer response.Body.Close()
	return response.StatusCode, conn.Close
}

func TestBodiesOnTheirWayCountAgainstTheirPlayerAndTheNode(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	table := s.Table(shortDeal)
	var hangUps []func() error
	statuses := func(player *apitest.Client) (got []int) {
		for range 5 {
			status, hangUp := holdBack(t, s, player)
			got = append(got, status)
			hangUps = append(hangUps, hangUp)
		}
		return got
	}
	for range 12 {
		same(t, "a player's uploads", statuses(s.Guest("Greedy")), []int{100, 100, 100, 100, 429})
	}
	late := s.Guest("Late")
	same(t, "uploads to a full node", statuses(late), []int{503, 503, 503, 503, 503})
	table.Players[0].Command(table.ID, playThree).Want(http.StatusOK)

	for _, hangUp := range hangUps {
		check(t, hangUp())
	}
	testenv.Eventually(t, "there is room again", func() bool {
		status, _ := holdBack(t, s, late)
		return status == http.StatusContinue
	})
}

func TestAPlayersRequestsWaitInLineWithoutAConnection(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	table, greedy := s.Table(shortDeal), s.Guest("Greedy")
	observer := testenv.Connect(t, s.Config.DatabaseURL)
	hold, err := observer.Begin(t.Context())
	check(t, err)
	defer hold.Rollback(t.Context())
	_, err = hold.Exec(t.Context(), `SELECT FROM players WHERE id = $1 FOR UPDATE`, greedy.Player.ID)
	check(t, err)

	const uploads, mayWait = 80, 64
	answers := make(chan int, uploads)
	for range uploads {
		go func() { answers <- greedy.Post("/v1/decks", "kind,text\nitem,a goat").Status }()
	}
	for range uploads - mayWait {
		same(t, "an upload too many", testenv.Receive(t, "a refusal", answers), http.StatusTooManyRequests)
	}
	testenv.AwaitBlocked(t, observer, 1)
	table.Players[0].Command(table.ID, playThree).Want(http.StatusOK)
	s.Nobody().Get("/readyz").Want(http.StatusOK)
	same(t, "connections that wait for the player", s.Count(`
		SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`), 1)

	check(t, hold.Rollback(t.Context()))
	for range mayWait {
		same(t, "an upload that waited", testenv.Receive(t, "an answer", answers), http.StatusCreated)
	}
}

func TestOnePlayersBotsMoveOneAtATimeAndHoldUpNoOthers(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	const againstABot = `{"game": "pesten", "seats": 2, "bots": 1,
		"deal": {"hands": [["3H", "4H"], ["9H", "9S", "KS"]], "top": "5H"}}`
	greedy := s.Guest("Greedy")
	var opening openapi.Outcome
	trial := s.Table(againstABot)
	trial.Players[0].Command(trial.ID, playThree).Want(http.StatusOK).Into(&opening)
	// Each bot that moves for her gets as far as its append, and waits there.
	s.Exec(fmt.Sprintf(`
		CREATE FUNCTION stall(match uuid, version int) RETURNS boolean LANGUAGE sql AS $$
			SELECT count(pg_advisory_xact_lock_shared(1)) >= 0 FROM members
			WHERE match_id = match AND player_id = '%s' AND version > %d $$;
		ALTER TABLE moves ADD CHECK (stall(match_id, version))`, greedy.Player.ID, opening.Match.Version))
	observer := testenv.Connect(t, s.Config.DatabaseURL)
	hold, err := observer.Begin(t.Context())
	check(t, err)
	defer hold.Rollback(t.Context())
	_, err = hold.Exec(t.Context(), `SELECT pg_advisory_xact_lock(1)`)
	check(t, err)

	var hers []*apitest.Table
	for range 5 {
		table := s.Table(againstABot, greedy)
		greedy.Command(table.ID, playThree).Want(http.StatusOK)
		testenv.AwaitBlocked(t, observer, 1)
		hers = append(hers, table)
	}
	// Appends have two connections, so a second of her bots would stop all play.
	other := s.Table(againstABot)
	other.Players[0].Command(other.ID, playThree).Want(http.StatusOK)
	awaitBotsPlay := func(table *apitest.Table) {
		stream := watch(table)
		stream.Until("played")
		stream.Until("played")
		stream.Close()
	}
	awaitBotsPlay(other)
	check(t, hold.Rollback(t.Context()))
	for _, table := range hers {
		awaitBotsPlay(table)
	}
}

func TestAForkCountsAsNewMatchesByItsLength(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	table.Finish()
	fork := func(version int) *apitest.Response {
		return ana.Post(table.Path+"/forks", openapi.ForkRequest{Version: version})
	}
	fork(domain.MaxEvents).Want(http.StatusBadRequest)
	fork(domain.MaxEvents).WantProblem(http.StatusTooManyRequests, "rate_limited", "new matches")
	ana.Create(twoSeats)
}

func TestAStreamThatIsFarBehindCatchesUpInParcels(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	for range 260 {
		for _, player := range table.Players {
			player.Command(table.ID, cheer).Want(http.StatusOK)
		}
	}
	ana := table.Players[0]
	latest := ana.Match(table.ID).Version
	stream := watch(table)
	for version := 1; version <= latest; version++ {
		same(t, "version", stream.Event().Version, version)
	}
	socket := resume(t, s, ana, `{"versions": {%q: 0}}`, table.ID)
	same(t, "events of the first update", len(*socket.want("update").Events), 500)
	same(t, "events of the second", len(*socket.want("update").Events), latest-500)
	socket.want("synced")
}

func TestASlowMailServerHoldsUpNobodyElseAtThatAddress(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t, withRateLimits)
	const class = 40
	s.mail.Stall.Lock()
	release := sync.OnceFunc(s.mail.Stall.Unlock)
	defer release()
	answers := make(chan int, class)
	for i := range class {
		go func() { answers <- s.askCode(fmt.Sprintf("pupil%d@school.example", i)).Status }()
	}
	testenv.Eventually(t, "every mail is waiting", func() bool {
		return s.Count(`SELECT count(*) FROM mail_codes`) == class
	})
	s.Guest("Teacher")
	release()
	for range class {
		same(t, "asking", testenv.Receive(t, "an answer", answers), http.StatusAccepted)
	}
}
