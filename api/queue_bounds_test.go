package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
)

func TestALongFrontThatCannotBeSeatedHoldsUpNobodyBehindIt(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	entry := joinQueue(ana, queueDuel)
	s.Exec(`
		WITH banned AS (
			INSERT INTO players (id, display_name, banned_at)
			SELECT gen_random_uuid(), 'Banned', now() FROM generate_series(1, 250) RETURNING id
		)
		INSERT INTO queue_entries (id, player_id, game, preset, seats, pace, created_at, expires_at)
		SELECT gen_random_uuid(), banned.id, game, preset, seats, pace, created_at, expires_at - interval '1 hour'
		FROM banned, queue_entries`)
	joinQueue(bo, queueDuel)
	same(t, "seats", len(bo.Match(awaitMatch(t, ana, entry)).Seats), 2)
}

func TestAPlayersPastEntriesAndKeysAreBounded(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	waiting := joinQueue(ana, queueDuel)
	for key := range 100 {
		joinQueue(ana, queueDuel, "Idempotency-Key", fmt.Sprint(key))
	}
	ana.Post(queuePath, queueDuel, "Idempotency-Key", "one more").
		WantProblem(http.StatusUnprocessableEntity, "limit_reached", waiting.ID.String())
	same(t, "a retry", joinQueue(ana, queueDuel, "Idempotency-Key", "0").ID, waiting.ID)

	s.Exec(`
		INSERT INTO queue_entries (id, player_id, game, preset, seats, pace, status, created_at, expires_at)
		SELECT gen_random_uuid(), player_id, game, preset, seats, pace, 'left',
		       created_at + n * interval '1 ms', expires_at
		FROM queue_entries, generate_series(1, 300) n`)
	joinQueue(ana, threeSeats)
	same(t, "past entries", s.Count(`SELECT count(*) FROM queue_entries WHERE status = 'left'`), 200)
	wantEntry(t, ana, waiting, "waiting")
}
