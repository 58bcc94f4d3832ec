package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

const (
	queuePath = "/v1/me/queue"
	queueDuel = `{"game": "pesten", "seats": 2}`
)

func joinQueue(player *apitest.Client, wish string, headers ...string) openapi.QueueEntry {
	return apitest.As[openapi.QueueEntry](player.Post(queuePath, wish, headers...), http.StatusCreated)
}

func entryPath(entry openapi.QueueEntry) string { return queuePath + "/" + entry.ID.String() }

func entryNow(player *apitest.Client, entry openapi.QueueEntry) openapi.QueueEntry {
	return apitest.As[openapi.QueueEntry](player.Get(entryPath(entry)), http.StatusOK)
}

func wantEntry(t *testing.T, player *apitest.Client, entry openapi.QueueEntry, status string) {
	t.Helper()
	if got := entryNow(player, entry); got.Status != status {
		t.Errorf("%s's entry is %s, want %s", player.Player.DisplayName, got.Status, status)
	}
}

func awaitMatch(t *testing.T, player *apitest.Client, entry openapi.QueueEntry) uuid.UUID {
	t.Helper()
	testenv.Eventually(t, "an entry is matched", func() bool {
		entry = entryNow(player, entry)
		return entry.Status == "matched"
	})
	return *entry.MatchID
}

// queueTable has the queue seat some players.
func queueTable(t *testing.T, game string, players ...*apitest.Client) *apitest.Table {
	t.Helper()
	return queuePreset(t, game, "", players...)
}

func queuePreset(t *testing.T, game, preset string, players ...*apitest.Client) *apitest.Table {
	t.Helper()
	var entry openapi.QueueEntry
	for _, player := range players {
		entry = joinQueue(player, fmt.Sprintf(`{"game": %q, "preset": %q, "seats": %d}`, game, preset, len(players)))
	}
	outwaitBands(players[len(players)-1].Server(), entry)
	id := awaitMatch(t, players[len(players)-1], entry)
	table := &apitest.Table{ID: id, Path: "/v1/matches/" + id.String(), Players: make([]*apitest.Client, len(players))}
	for _, player := range players {
		table.Players[*player.Match(id).You] = player
	}
	return table
}

// outwaitBands ages an entry's line until any rating will do, and lets the nodes' rest from it pass.
func outwaitBands(s *apitest.Server, entry openapi.QueueEntry) {
	s.Exec(`UPDATE queue_entries SET created_at = created_at - interval '1 hour'
		WHERE status = 'waiting' AND game = $1`,
		entry.Game)
	s.Advance(10 * time.Second)
}

func TestTheQueueSeatsPlayersWhoAreNeverOnlineTogether(t *testing.T) {
	t.Parallel()
	first, providers := serverWithProviders(t)
	ana := first.Guest("Ana")
	ana.Do(http.MethodPut, phonePath, providers.IPhone()).Want(http.StatusOK)
	entry := joinQueue(ana, queueDuel)
	first.Stop()

	server := first.Another()
	server.Advance(48 * time.Hour)
	ana = ana.On(server)
	joinQueue(server.Guest("Bo"), `{"game": "pesten", "seats": 2, "preset": "standard", "pace": "daily"}`)
	push := providers.APNs.Next()

	match := ana.Match(awaitMatch(t, ana, entry))
	if match.Status != "active" || !match.Rated || match.TurnSeconds != entry.TurnSeconds ||
		push.Data.MatchID != match.ID.String() {
		t.Errorf("the match is %+v, and its push %+v", match, push)
	}
	ana.Do(http.MethodDelete, entryPath(entry), nil).
		WantProblem(http.StatusConflict, "already_matched", match.ID.String())
}

func TestTheQueuePassesOverWhoDoesNotFit(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	const live = `{"game": "pesten", "seats": 2, "pace": "live"}`
	late, gone := server.Guest("Late"), server.Guest("Gone")
	other, banned := server.Guest("Other"), server.Guest("Banned")
	expired := joinQueue(late, live)
	server.Advance(6 * time.Minute)
	left := joinQueue(gone, live)
	for range 2 {
		gone.Do(http.MethodDelete, entryPath(left), nil).Want(http.StatusNoContent)
	}
	joinQueue(banned, live)
	server.Exec(`UPDATE players SET banned_at = now() WHERE id = $1`, banned.Player.ID)
	joinQueue(other, queueDuel)
	joinQueue(other, `{"game": "pesten", "seats": 3, "pace": "live"}`)

	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	hers, his := joinQueue(ana, live), joinQueue(bo, live)
	if awaitMatch(t, ana, hers) != awaitMatch(t, bo, his) || server.Count(`SELECT count(*) FROM matches`) != 1 {
		t.Error("Ana and Bo should have the only match")
	}
	wantEntry(t, late, expired, "expired")
	wantEntry(t, gone, left, "left")
	got := apitest.As[openapi.QueueEntryList](other.Get(queuePath), http.StatusOK).Items
	if len(got) != 2 || got[0].Status != "waiting" {
		t.Errorf("the other entries are %+v", got)
	}
}

func TestTwoNodesOnOneQueueSeatNobodyTwiceAndNoBlockedPair(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	first := nodes[0]
	players := make([]*apitest.Client, 60)
	for i := range players {
		players[i] = nodes[i%2].Guest(fmt.Sprint("Player", i))
		if i%2 == 1 && i < 30 {
			storeBlock(first, players[i], players[i-1])
		}
	}
	atOnce(len(players), func(i int) *apitest.Response {
		return players[i].Post(queuePath, `{"game": "pesten", "seats": 3}`)
	})
	// The last three may hold a block, and then they wait for others.
	testenv.Eventually(t, "the queue is worked off", func() bool {
		return first.Count(`SELECT count(*) FROM queue_entries WHERE status = 'matched'`) >= len(players)-3
	})
	for fault, query := range map[string]string{
		"players seated twice": `SELECT count(*) - count(DISTINCT player_id) FROM members`,
		"seats without an entry": `SELECT count(*) FROM members m
			WHERE NOT EXISTS (SELECT FROM queue_entries WHERE (player_id, match_id) = (m.player_id, m.match_id))`,
		"matches that are not full": `SELECT count(*) FROM matches
			WHERE status <> 'active' OR (SELECT count(*) FROM members WHERE match_id = id) <> 3`,
		"blocked pairs at a table": `SELECT count(*) FROM blocks, members a JOIN members b USING (match_id)
			WHERE (a.player_id, b.player_id) = (blocker, blocked)`,
	} {
		if count := first.Count(query); count != 0 {
			t.Errorf("%d %s", count, fault)
		}
	}
}

func TestAPlayerWhoLeavesTheQueueIsEitherSeatedOrNot(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	for range 20 {
		ana, bo := server.Guest("Ana"), server.Guest("Bo")
		hers, his := joinQueue(ana, queueDuel), joinQueue(bo, queueDuel)
		refused := ana.Do(http.MethodDelete, entryPath(hers), nil).Code() == "already_matched"
		bo.Do(http.MethodDelete, entryPath(his), nil)
		seated := server.Count(`SELECT count(*) FROM members WHERE player_id = $1`, ana.Player.ID) == 1
		if seated != refused {
			t.Fatalf("leaving was refused: %v, and she is seated: %v", refused, seated)
		}
	}
}

func TestPlayersWhoBlockEachOtherWaitForOthers(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo, cas := server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas")
	storeBlock(server, bo, ana)
	hers, his := joinQueue(ana, queueDuel), joinQueue(bo, queueDuel)
	if awaitMatch(t, cas, joinQueue(cas, queueDuel)) != awaitMatch(t, ana, hers) {
		t.Error("Ana has waited longest, and should play Cas")
	}
	wantEntry(t, bo, his, "waiting")
}

func TestARetryDoesNotJoinTheQueueAgain(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana := server.Guest("Ana")
	entry := joinQueue(ana, queueDuel)
	if again := joinQueue(ana, queueDuel, "Idempotency-Key", "k"); again.ID != entry.ID {
		t.Errorf("an equal wish made the entry %+v", again)
	}
	joinQueue(server.Guest("Bo"), queueDuel)
	awaitMatch(t, ana, entry)
	if again := joinQueue(ana, queueDuel, "Idempotency-Key", "k"); again.ID != entry.ID || again.Status != "matched" {
		t.Errorf("a late retry got %+v", again)
	}
	ana.Post(queuePath, `{"game": "pesten", "seats": 3}`, "Idempotency-Key", "k").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")
}

func TestTheQueueRefusesBadWishesByName(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana := server.Guest("Ana")
	for field, wish := range map[string]string{
		"game":   `{"seats": 2}`,
		"seats":  `{"game": "pesten", "seats": 99}`,
		"preset": `{"game": "pesten", "seats": 2, "preset": "wild"}`,
		"pace":   `{"game": "pesten", "seats": 2, "pace": "fast"}`,
		"bots":   `{"game": "pesten", "seats": 2, "bots": 1}`,
	} {
		ana.Post(queuePath, wish).WantProblem(http.StatusBadRequest, "invalid_request", field)
	}
	ana.Post(queuePath, queueDuel, "Idempotency-Key", strings.Repeat("k", 201)).
		WantProblem(http.StatusBadRequest, "invalid_request", "Idempotency-Key")

	var entry openapi.QueueEntry
	for i := range 10 {
		pace := []string{"hourly", "slow"}[i%2]
		entry = joinQueue(ana, fmt.Sprintf(`{"game": "pesten", "seats": %d, "pace": %q}`, 2+i/2, pace))
	}
	ana.Post(queuePath, queueDuel).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "10")
	bo := server.Guest("Bo")
	bo.Get(entryPath(entry)).WantProblem(http.StatusNotFound, "not_found")
	bo.Do(http.MethodDelete, entryPath(entry), nil).WantProblem(http.StatusNotFound, "not_found")
}
