package eventstore

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"
)

// oldMove stores a move of two events and its key as a node of release 1 does.
func (f fixture) oldMove(match uuid.UUID, from Position, key Key) Position {
	to := Position{Version: from.Version + 2, Head: NewHead()}
	f.exec(`
		WITH moved AS (UPDATE matches SET version = $2, head = $3 WHERE id = $1 RETURNING *), new_events AS (
			INSERT INTO events (match_id, version, head, at, seat, type, data, command)
			SELECT id, version - back, head, now(), nullif(back, 0), 'old', '{"b": 2}',
			       CASE back WHEN 1 THEN '[]'::json END
			FROM moved, generate_series(0, 1) back)
		INSERT INTO request_keys VALUES ($4, $1, $2 - 1, $2, $5, 'hash')`,
		match, to.Version, int64(to.Head), key.Player, key.Key)
	return to
}

// played is a match that release 1 began, and that has ended now.
type played struct {
	id             uuid.UUID
	oldKey, newKey Key
}

func (f fixture) play(moves int) played {
	p := played{id: f.newMatch(), oldKey: Key{Player: uuid.New(), Key: "old"}}
	at := f.oldMove(p.id, Position{}, p.oldKey)
	for range moves {
		a := next(p.id, at)
		a.Row.Status, a.Row.Snapshot = "finished", []byte("state")
		a.Events[0].Command = []byte(`{"by":"player"}`)
		f.batch(a)
		at, p.newKey = a.position(), *a.Key
	}
	f.must(AwaitPackingIn(f.t.Context(), f.pool, p.id, time.Now()))
	return p
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) log(match uuid.UUID, from int) (events []Event) {
	f.must(f.ReadFrom(f.t.Context(), match, from, func(e Event) error {
		e.Data, e.Command = bytes.Clone(e.Data), bytes.Clone(e.Command)
		events = append(events, e)
		return nil
	}))
	return events
}

func (f fixture) count(query string) (count int) {
	f.must(f.pool.QueryRow(f.t.Context(), query).Scan(&count))
	return count
}

func (f fixture) knows(key Key) bool {
	receipt, err := f.Receipt(f.t.Context(), key.Player, key.Key)
	f.must(err)
	return receipt != nil
}

func (f fixture) sweep(endedBefore time.Time) {
	_, err := f.Pack(f.t.Context(), endedBefore, 10)
	f.must(errors.Join(err, f.DropKeys(f.t.Context(), endedBefore)))
}

func TestAPackedLogReadsAsBeforeFromOneRowWithoutItsKeys(t *testing.T) {
	for _, moves := range []int{1, 100} { // the long one is compressed
		t.Run(fmt.Sprint(moves), func(t *testing.T) {
			f := open(t)
			p := f.play(moves)
			whole := f.log(p.id, 0)
			if len(whole) != 2+2*moves {
				t.Fatalf("the log has %d events", len(whole))
			}
			f.sweep(time.Now().Add(-time.Hour))
			if !f.knows(p.oldKey) || !f.knows(p.newKey) {
				t.Fatal("a key went before its time")
			}

			f.sweep(time.Now().Add(time.Hour))
			if diff := cmp.Diff(whole, f.log(p.id, 0)) + cmp.Diff(whole[3:], f.log(p.id, 4)); diff != "" {
				t.Error(diff)
			}
			rows := f.count(`
				SELECT count(*) + (SELECT count(*) FROM old_events) + (SELECT count(*) FROM to_pack) +
				       (SELECT count(snapshot) FROM matches) FROM moves`)
			if rows != 1 || f.knows(p.oldKey) || f.knows(p.newKey) {
				t.Errorf("%d rows are left, or a key", rows)
			}
		})
	}
}

func TestPackingLeavesADamagedOrReopenedMatchAloneAndGoesOn(t *testing.T) {
	f := open(t)
	damaged, reopened, sound := f.play(2), f.play(2), f.play(2)
	f.exec(`UPDATE moves SET events = substr(events, 1, 20) WHERE match_id = $1 AND version = 4`, damaged.id)
	f.exec(`UPDATE matches SET status = 'active' WHERE id = $1`, reopened.id)
	f.sweep(time.Now().Add(time.Hour))
	if !f.knows(damaged.newKey) || !f.knows(reopened.newKey) || !f.knows(reopened.oldKey) || f.knows(sound.newKey) {
		t.Error("the wrong matches were packed")
	}
	if err := f.ReadAll(t.Context(), damaged.id, func(Event) error { return nil }); !errors.Is(err, ErrDamaged) {
		t.Errorf("the damaged log gives %v", err)
	}
}

func TestPackingLeavesALogWhoseVersionsAreOutOfStepAloneAndGoesOn(t *testing.T) {
	f := open(t)
	gapped, overflowing, sound := f.play(2), f.play(2), f.play(2)
	f.exec(`DELETE FROM moves WHERE match_id = $1 AND version = 4`, gapped.id)
	f.exec(`UPDATE moves SET events = $2 WHERE match_id = $1 AND version = 6`,
		overflowing.id, bodyOf([]Event{{Version: math.MaxInt}}))
	f.sweep(time.Now().Add(time.Hour))
	if !f.knows(gapped.newKey) || !f.knows(overflowing.newKey) || f.knows(sound.newKey) {
		t.Error("the wrong matches were packed")
	}
}

func TestAKeyThatRelease1StoredStillCountsOnce(t *testing.T) {
	f := open(t)
	match, key := f.newMatch(), Key{Player: uuid.New(), Key: "old", Hash: []byte("hash")}
	retry := next(match, f.oldMove(match, Position{}, key))
	retry.Key = &key
	if err := f.Append(t.Context(), retry); !errors.Is(err, ErrConflict) {
		t.Errorf("got %v", err)
	}
}

func TestErasingAPlayersKeysKeepsTheirMoves(t *testing.T) {
	f := open(t)
	p := f.play(1)
	whole := f.log(p.id, 0)
	f.must(errors.Join(f.EraseKeysOf(t.Context(), p.oldKey.Player), f.EraseKeysOf(t.Context(), p.newKey.Player)))
	left := f.count(`SELECT count(*) FROM moves WHERE num_nonnulls(player_id, key, hash) > 0`)
	if left > 0 || f.knows(p.oldKey) || !cmp.Equal(f.log(p.id, 0), whole) {
		t.Errorf("%d moves keep a key, or release 1's is left, or the log has changed", left)
	}
}

func TestRelease1ReadsItsOwnLogsAndTakesAnyOtherForAnOutage(t *testing.T) {
	f := open(t)
	own, continued := f.newMatch(), f.play(1).id
	f.oldMove(own, Position{}, Key{Player: uuid.New(), Key: "k"})
	for _, query := range []string{
		`SELECT count(*) FROM events WHERE match_id = $1 AND version >= 2`,
		`SELECT count(data) FROM events WHERE match_id = $1 AND version = 1`,
	} {
		var count int
		if err := f.pool.QueryRow(t.Context(), query, own).Scan(&count); err != nil || count != 1 {
			t.Errorf("its own: got %d and %v", count, err)
		}
		if err := f.pool.QueryRow(t.Context(), query, continued).Scan(&count); !strings.HasPrefix(sqlState(err), "57") {
			t.Errorf("the other: got %v", err)
		}
	}
}
