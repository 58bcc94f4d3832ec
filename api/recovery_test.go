package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func awaitHealth(t *testing.T, s *apitest.Server, degraded ...string) {
	t.Helper()
	testenv.Eventually(t, fmt.Sprintf("/readyz names %v", degraded), func() bool {
		health := apitest.As[openapi.Health](s.Nobody().Get("/readyz"), http.StatusOK)
		if health.Degraded == nil {
			return health.Status == "ok" && len(degraded) == 0
		}
		return health.Status == "degraded" && slices.Equal(*health.Degraded, degraded)
	})
}

func TestADamagedMatchFailsByNameAndHarmsNoOther(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]string{
		"an event's data":  `UPDATE old_events SET data = '{"hands": 7}' WHERE match_id = $1 AND type = 'dealt'`,
		"an event's seat":  `UPDATE old_events SET seat = 9 WHERE match_id = $1 AND type = 'played'`,
		"a gap in the log": `DELETE FROM old_events WHERE match_id = $1 AND version = 3`,
		"the last move":    `DELETE FROM old_events WHERE match_id = $1 AND type = 'played'`,
		"every event":      `DELETE FROM old_events WHERE match_id = $1`,
		"a move's bytes": `INSERT INTO moves (match_id, first_version, version, events)
			VALUES ($1, 99, 99, '\x0101')`,
	} {
		t.Run(name, func(t *testing.T) {
			first := apitest.New(t)
			ana := first.Guest("Ana")
			broken, sound := first.Table(shortDeal, ana), first.Table(shortDeal, ana)
			ana.Command(broken.ID, playThree).Want(http.StatusOK)
			first.Unpack(broken.ID)
			first.Exec(damage, broken.ID)
			s := first.Another()
			ana = ana.On(s)

			for _, r := range []*apitest.Response{
				ana.Get(broken.Path), ana.Command(broken.ID, cheer), ana.Get(broken.Path + "/stream"),
			} {
				r.WantProblem(http.StatusInternalServerError, "match_damaged", broken.ID.String(), "rebuild")
			}
			same(t, "failures counted", testutil.ToFloat64(s.Metrics.Unreadable.WithLabelValues("damaged")), 3)

			socket, heard := dial(t, s, ana, ""), map[uuid.UUID]string{}
			for range 2 {
				message, err := socket.next()
				check(t, err)
				heard[*message.MatchID] = message.Type
			}
			socket.want("synced")
			same(t, "the socket", heard, map[uuid.UUID]string{broken.ID: "failed", sound.ID: "update"})
			ana.Command(sound.ID, playThree).Want(http.StatusOK)
			next, err := socket.next()
			for err == nil && next.Type == "failed" && *next.MatchID == broken.ID { // a node's first poll looks again
				next, err = socket.next()
			}
			check(t, err)
			same(t, "the socket's next match", map[uuid.UUID]string{*next.MatchID: next.Type},
				map[uuid.UUID]string{sound.ID: "update"})
		})
	}
}

func TestAMessageThatTheBrokerAlwaysRefusesBlocksNoOther(t *testing.T) {
	t.Parallel()
	for name, poison := range map[string]eventstore.Message{
		"too large":     {ID: "poison", Subject: bus.PlayerSubjects + "x", Body: make([]byte, 2<<20)},
		"for no stream": {ID: "poison", Subject: "elsewhere", Body: []byte("{}")},
	} {
		t.Run(name, func(t *testing.T) {
			s := apitest.New(t)
			awaitHealth(t, s)
			check(t, eventstore.Enqueue(t.Context(), s.Pool, poison))
			s.Table(shortDeal)
			testenv.Eventually(t, "only that message is left, and set aside", func() bool {
				return s.Count(`SELECT count(*) FROM outbox WHERE message_id <> 'poison'`) == 0 &&
					testutil.ToFloat64(s.Metrics.Refused) > 0
			})
			awaitHealth(t, s, "messages")

			testenv.Eventually(t, "it is dropped, three days on", func() bool {
				s.Exec(`UPDATE outbox SET created_at = now() - interval '73 hours'`)
				check(t, s.Relay.Sweep(t.Context()))
				return s.Count(`SELECT count(*) FROM outbox`) == 0
			})
			awaitHealth(t, s)
		})
	}
}

func TestANodeIsDegradedWhileItsClocksCannotRun(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	s.Table(shortDeal)
	s.Exec(`ALTER TABLE matches ADD CONSTRAINT frozen CHECK (false) NOT VALID`)
	s.Advance(2 * day)
	awaitHealth(t, s, "clocks")
	s.Exec(`ALTER TABLE matches DROP CONSTRAINT frozen`)
	awaitHealth(t, s)
}

func TestSigningOutAndBanningWorkAfterTheClockStepsBack(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	s := nodes[0]
	earlier, leaver, troll := s.Guest("Earlier"), s.Guest("Leaver"), s.Guest("Troll")
	earlier.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	check(t, s.Accounts.LiftBan(t.Context(), troll.Player.ID))
	s.Exec(`UPDATE revocations SET at = at + interval '1 hour'`)
	nodes = append(nodes, s.Another())

	leaver.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	check(t, s.Accounts.Ban(t.Context(), troll.Player.ID, accounts.Ban{}))
	for _, node := range append(nodes, s.Another()) {
		check(t, node.Accounts.Sync(t.Context()))
		leaver.On(node).Get("/v1/me").Want(http.StatusUnauthorized)
		troll.On(node).Get("/v1/me").WantProblem(http.StatusForbidden, "banned")
	}
}

func TestABotMovesThoughItsMatchIsAheadOfTheClock(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(`{"game": "pesten", "seats": 2, "bots": 1,
		"deal": {"hands": [["3H", "4H", "6H"], ["9H", "9S", "KS"]], "top": "5H"}}`)
	ana := table.Players[0]
	s.Advance(50 * time.Minute)
	ana.Command(table.ID, cheer).Want(http.StatusOK)
	s.Advance(-50 * time.Minute)
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	stream := watch(table)
	stream.Until("played")
	same(t, "who plays next", *stream.Until("played").Seat, 1)
}

func TestAnAlarmThatWasDueBeforeTheClockSteppedBackStillGoesOff(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	witness, table := s.Table(withField(shortDeal, `"turn_seconds": 3000`)), s.Table(shortDeal)
	s.Advance(40 * time.Minute)
	watch(witness).Until("reminded") // so the node has looked at the clock since

	s.Exec(`UPDATE matches SET wake_at = now() + interval '40 minutes 5 seconds' WHERE id = $1`, table.ID) // a lease
	s.Advance(-40 * time.Minute)
	testenv.Eventually(t, "the match has been looked at", func() bool {
		return s.Count(`SELECT count(*) FROM matches WHERE id = $1 AND wake_at > now() + interval '1 hour'`,
			table.ID) == 1
	})
}

func TestABannedPlayerCanSignOutAndDeleteTheirAccount(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for _, wait := range []time.Duration{0, 2 * accounts.AccessTokenLife} {
		leaver, deleter, honest := s.Guest("Leaver"), s.Guest("Deleter"), s.Guest("Honest")
		check(t, s.Accounts.Ban(t.Context(), leaver.Player.ID, accounts.Ban{}))
		check(t, s.Accounts.Ban(t.Context(), deleter.Player.ID, accounts.Ban{}))
		s.Advance(wait)
		same(t, "signing out", leaver.Status(http.MethodPost, "/v1/auth/logout", nil), http.StatusNoContent)
		same(t, "deleting", deleter.Status(http.MethodDelete, "/v1/me", nil), http.StatusNoContent)
		if leaver.Status(http.MethodDelete, "/v1/me", nil) == http.StatusNoContent {
			t.Error("a sign-in that has ended deleted its account")
		}
		if wait > 0 {
			status := honest.Status(http.MethodDelete, "/v1/me", nil)
			same(t, "an expired token of anyone else", status, http.StatusUnauthorized)
		}
	}
	same(t, "accounts deleted", s.Count(`SELECT count(deleted_at) FROM players`), 2)
}

func TestResumingIntoAnotherHistoryGetsAReset(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	backedUp := ana.Match(table.ID)
	lost := apitest.As[openapi.Outcome](ana.Command(table.ID, playThree), http.StatusOK).Match

	s.Unpack(table.ID)
	s.Exec(`WITH gone AS (DELETE FROM old_events WHERE match_id = $1 AND version > $2)
		UPDATE matches SET (version, head) = (SELECT version, head FROM old_events WHERE match_id = $1 AND version = $2)
		WHERE id = $1`, table.ID, backedUp.Version)
	for range 3 {
		ana.Command(table.ID, cheer).Want(http.StatusOK)
	}

	for position, want := range map[string]string{*lost.Position: "reset", *backedUp.Position: ""} {
		byHeader, _ := ana.Stream(table.Path+"/stream", "Last-Event-ID", position).Next()
		byQuery, _ := ana.Stream(table.Path + "/stream?position=" + position).Next()
		same(t, "the streams' first messages", []string{byHeader.Event, byQuery.Event}, []string{want, want})
		update := resume(t, s, ana, `{"versions": {}, "positions": {%q: %q}}`, table.ID, position).want("update")
		same(t, "the socket resets", update.Reset != nil, want == "reset")
	}
	ana.Get(table.Path+"/stream?position=1.!").WantProblem(http.StatusBadRequest, "invalid_request", "position")
}

func TestAStreamLeavesABrowserThePositionToResumeFrom(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	giveUp(table, table.Players[1])
	stream := watch(table)
	stream.Until("finished")
	if _, more := stream.Next(); more {
		t.Fatal("the stream goes on")
	}
	same(t, "the last id", stream.LastID, *table.Players[0].Match(table.ID).Position)
	table.Players[0].Get(table.Path+"/stream", "Last-Event-ID", stream.LastID).Want(http.StatusNoContent)
}

func TestFramesBeginAfterAVersion(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(shortDeal)
	ana := table.Players[0]
	before := ana.Match(table.ID).Version
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	answer := ana.Get(fmt.Sprint(table.Path, "/frames?after=", before))
	frames := apitest.As[openapi.FrameList](answer, http.StatusOK).Items
	if len(frames) != 1 || frames[0].Events[0].Type != "played" {
		t.Errorf("got %+v", frames)
	}
}
