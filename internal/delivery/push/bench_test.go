package push_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
)

// crowd gives the tables the size of a busy server's, so that a query that reads all of one shows.
func (r *rig) crowd() {
	_, err := r.pool.Exec(r.t.Context(), `
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'Player' FROM generate_series(1, 50000);
		INSERT INTO sessions (id, player_id, secret) SELECT id, id, '' FROM players;
		INSERT INTO matches (id, game, status, awaited, summary)
			SELECT id, 'pesten', 'active', '{1}',
			'{"seats": [{"seat": 0, "turn": 1, "deadline": "2027-01-05T12:00:00Z"}]}' FROM players;
		INSERT INTO members (match_id, player_id, ticket) SELECT id, id, 1 FROM players;
		INSERT INTO devices (player_id, id, session_id, token_hash, locale, games, address)
			SELECT id, 'phone', id, uuid_send(id), '', '{}',
				jsonb_build_object('provider', 'apns', 'app_id', '`+pushtest.App+`',
				'token', encode(sha256(uuid_send(id)), 'hex'))
			FROM players;
		INSERT INTO notifications (device, topic, version, kind, match_id, seat, turn, lane, created_at)
			SELECT serial, player_id, 1, 'your_turn', player_id, 0, 1, 'apns', '2027-01-04T12:00:00Z' FROM devices;
		ANALYZE`)
	must(r.t, err)
}

// BenchmarkMoveWithoutDevices is what push adds to most moves: from the stream to the acknowledgement.
func BenchmarkMoveWithoutDevices(b *testing.B) {
	r := newRig(b)
	r.crowd()
	r.settle()
	r.stopPush()
	for range b.N {
		body, err := json.Marshal(bus.Change{
			MatchID: uuid.New(), Game: "pesten", Version: 2, Status: "active", WaitingFor: []int{1},
			PlayerIDs: []uuid.UUID{uuid.New(), uuid.New()},
			Notices:   []bus.Notice{{Kind: bus.YourTurn, PlayerID: uuid.New()}},
		})
		must(b, err)
		_, err = r.bus.JetStream.Publish(b.Context(), bus.MatchSubjects+"pesten."+uuid.NewString(), body)
		must(b, err)
	}
	b.ResetTimer()
	r.startNode(r.pool)
	r.drainBroker()
	b.StopTimer()
}

// BenchmarkBacklog sends what came due at once, as at the end of quiet hours, to the APNs stand-in in this process.
func BenchmarkBacklog(b *testing.B) {
	r := newRig(b)
	r.crowd()
	r.stopPush()
	due, err := r.pool.Exec(b.Context(), `UPDATE notifications SET due_at = created_at WHERE device <= $1`, b.N)
	must(b, err)
	_, err = r.pool.Exec(b.Context(), `ANALYZE notifications`)
	must(b, err)
	b.ResetTimer()
	r.startNode(r.pool)
	for range due.RowsAffected() {
		r.APNs.Next()
	}
	b.StopTimer()
}
