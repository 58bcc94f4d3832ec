package eventstore

import (
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type fixture struct {
	*Store
	t *testing.T
}

func open(t *testing.T) fixture {
	t.Parallel()
	return fixture{New(testenv.Pool(t)), t}
}

func (f fixture) exec(sql string, args ...any) {
	if _, err := f.pool.Exec(f.t.Context(), sql, args...); err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) newMatch() uuid.UUID {
	id := uuid.New()
	f.exec(`INSERT INTO matches (id, game) VALUES ($1, 'any')`, id)
	return id
}

// next is an append of two events with a key and words.
func next(match uuid.UUID, from Position) *Append {
	head := NewHead()
	event := func(n int) Event {
		return Event{
			Version: from.Version + n, Head: head, At: time.Now(), Seat: n - 2, Type: "said", Data: []byte(`{"a":1}`),
		}
	}
	return &Append{
		MatchID: match, Expected: from.Head, Events: []Event{event(1), event(2)},
		Row:     Row{Status: "active", Awaited: []int{2, 3}, Summary: []byte(`{}`)},
		Key:     &Key{Player: uuid.New(), Key: "k", Hash: []byte("hash")},
		Words:   &Words{Ref: from.Version + 1, Text: "hello"},
		Message: Message{ID: uuid.NewString(), Subject: "s", Body: []byte("b")},
	}
}

func (a *Append) position() Position { return Position{a.last().Version, a.last().Head} }

// wantAppends checks that every table holds the rows of so many appends.
func (f fixture) wantAppends(want int) {
	f.t.Helper()
	var got [4]int
	err := f.pool.QueryRow(f.t.Context(), `
		SELECT count(*), (SELECT count(*) FROM words), count(key), (SELECT coalesce(sum(bundled), 0) FROM outbox)
		FROM moves`).Scan(&got[0], &got[1], &got[2], &got[3])
	if err != nil || got != [4]int{want, want, want, want} {
		f.t.Errorf("moves, words, keys and outbox hold %v appends, want %d: %v", got, want, err)
	}
}

func (f fixture) batch(appends ...*Append) []outcome {
	outcomes, err := f.appendBatch(f.t.Context(), appends)
	if err != nil {
		f.t.Fatal(err)
	}
	return outcomes
}

func TestAppendedEventsAreReadBackInOrder(t *testing.T) {
	f := open(t)
	first := next(f.newMatch(), Position{})
	second := next(first.MatchID, first.position())
	if err := errors.Join(f.Append(t.Context(), first), f.Append(t.Context(), second)); err != nil {
		t.Fatal(err)
	}
	var seen []int
	err := f.ReadAfter(t.Context(), first.MatchID, first.position(), func(e Event) error {
		seen = append(seen, e.Version, e.Seat)
		if string(e.Data) != `{"a":1}` || e.Head != second.last().Head {
			t.Errorf("got %+v", e)
		}
		return nil
	})
	if err != nil || !slices.Equal(seen, []int{3, -1, 4, 0}) {
		t.Errorf("got versions and seats %v, %v", seen, err)
	}
	receipt, err := f.Receipt(t.Context(), second.Key.Player, "k")
	if err != nil || receipt.FirstVersion != 3 || receipt.LastVersion != 4 || string(receipt.Hash) != "hash" {
		t.Errorf("got %+v, %v", receipt, err)
	}
}

func TestReadNoticesThatTheLogNoLongerHoldsAHead(t *testing.T) {
	f := open(t)
	a := next(f.newMatch(), Position{})
	f.batch(a)
	for _, from := range []Position{{2, NewHead()}, {9, a.last().Head}} {
		if err := f.ReadAfter(t.Context(), a.MatchID, from, nil); !errors.Is(err, ErrRewritten) {
			t.Errorf("after %+v: got %v", from, err)
		}
	}
}

func TestManyWritersHaveOneWinner(t *testing.T) {
	f := open(t)
	match := f.newMatch()
	var winners atomic.Int32
	var writers sync.WaitGroup
	for range 50 {
		writers.Go(func() {
			if err := f.Append(t.Context(), next(match, Position{})); err == nil {
				winners.Add(1)
			} else if !errors.Is(err, ErrConflict) {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	f.wantAppends(1)
	if winners.Load() != 1 {
		t.Errorf("%d writers won", winners.Load())
	}
}

func TestConflictInABatchStoresNoWordsKeyOrMessage(t *testing.T) {
	f := open(t)
	got := f.batch(next(f.newMatch(), Position{2, NewHead()}), next(f.newMatch(), Position{}))
	f.wantAppends(1)
	if !slices.Equal(got, []outcome{conflicted, stored}) {
		t.Errorf("got %v", got)
	}
}

func TestLockedRowDoesNotStallItsBatchAndIsRetried(t *testing.T) {
	f := open(t)
	held := next(f.newMatch(), Position{})
	tx, _ := f.pool.Begin(t.Context())
	defer tx.Rollback(t.Context())
	if _, err := tx.Exec(t.Context(), `SELECT FROM matches WHERE id = $1 FOR UPDATE`, held.MatchID); err != nil {
		t.Fatal(err)
	}
	if got := f.batch(held, next(f.newMatch(), Position{})); !slices.Equal(got, []outcome{tryAlone, stored}) {
		t.Fatalf("got %v", got)
	}
	done := make(chan error)
	go func() { done <- f.Append(t.Context(), held) }()
	other := f.Append(t.Context(), next(f.newMatch(), Position{}))
	if err := errors.Join(other, tx.Commit(t.Context()), testenv.Receive(t, "the append", done)); err != nil {
		t.Fatal(err)
	}
	f.wantAppends(3)
}

func TestDuplicateKeyInABatchFailsOnlyItsOwnAppend(t *testing.T) {
	f := open(t)
	first, twin, other := next(f.newMatch(), Position{}), next(f.newMatch(), Position{}), next(f.newMatch(), Position{})
	twin.Key = first.Key
	if got := f.batch(first, twin, other); !slices.Equal(got, []outcome{tryAlone, tryAlone, tryAlone}) {
		t.Fatalf("got %v", got)
	}
	f.wantAppends(0)
	for i, want := range []error{nil, ErrConflict, nil} {
		if err := f.Append(t.Context(), []*Append{first, twin, other}[i]); !errors.Is(err, want) {
			t.Errorf("append %d: got %v, want %v", i, err, want)
		}
	}
	f.wantAppends(2)
}

func TestUnstorableAppendFailsAloneAmongMany(t *testing.T) {
	f := open(t)
	var writers sync.WaitGroup
	for i := range 20 {
		a := next(f.newMatch(), Position{})
		if i == 10 {
			a.Words.Text = "a NUL: \x00"
		}
		writers.Go(func() {
			if err := f.Append(t.Context(), a); (err != nil) != (i == 10) {
				t.Errorf("append %d: %v", i, err)
			}
		})
	}
	writers.Wait()
	f.wantAppends(19)
}

func TestOutboxKeepsWhatWasNotPublishedAndMissesNoLateCommit(t *testing.T) {
	f := open(t)
	late, _ := f.pool.Begin(t.Context())
	defer late.Rollback(t.Context())
	message := func(id string) Message { return Message{ID: id, Subject: "s", Body: []byte("b")} }
	if err := errors.Join(Enqueue(t.Context(), late, message("late")),
		Enqueue(t.Context(), f.pool, message("early"))); err != nil {
		t.Fatal(err)
	}
	away := errors.New("away")
	if _, err := f.Drain(t.Context(), 10, func([]Message) error { return away }); !errors.Is(err, away) {
		t.Fatalf("got %v", err)
	}
	var published []string
	drain := func() {
		_, _ = f.Drain(t.Context(), 10, func(messages []Message) error {
			published = append(published, column(messages, func(m Message) string { return m.ID })...)
			return nil
		})
	}
	drain()
	_ = late.Commit(t.Context())
	drain()
	drain()
	if !slices.Equal(published, []string{"early", "late"}) {
		t.Errorf("got %v", published)
	}
}

func TestAMoveOnlyBringsADistantAlarmForward(t *testing.T) {
	f := open(t)
	const never = 0
	now := time.Now().Truncate(time.Second)
	after := func(wait time.Duration) time.Time {
		if wait == never {
			return time.Time{}
		}
		return now.Add(wait).UTC()
	}
	for name, c := range map[string]struct{ old, asked, want time.Duration }{
		"later":         {time.Hour, 2 * time.Hour, time.Hour},
		"earlier":       {time.Hour, time.Second, time.Second},
		"first":         {never, time.Hour, time.Hour},
		"no more":       {time.Hour, never, never},
		"after a lease": {10 * time.Second, time.Hour, time.Hour},
	} {
		move := next(f.newMatch(), Position{})
		move.Row.WakeAt = after(c.asked)
		f.exec(`UPDATE matches SET wake_at = $2 WHERE id = $1`, move.MatchID, nullableTime(after(c.old)))
		f.batch(move)
		var right bool
		err := f.pool.QueryRow(t.Context(),
			`SELECT head <> 0 AND wake_at IS NOT DISTINCT FROM $2 FROM matches WHERE id = $1`,
			move.MatchID, nullableTime(after(c.want))).Scan(&right)
		if err != nil || !right {
			t.Errorf("%s: the alarm is not in %v: %v", name, c.want, err)
		}
	}
}

func TestOnlyTheRefusedMessageOfABundleIsSetAside(t *testing.T) {
	f := open(t)
	taken, refused := next(f.newMatch(), Position{}), next(f.newMatch(), Position{})
	f.batch(taken, refused)
	var offered [][]Message
	for _, answer := range []error{Refused{refused.Message.ID}, nil, nil} {
		f.exec(`UPDATE outbox SET retry_at = NULL`)
		_, err := f.Drain(t.Context(), 10, func(messages []Message) error {
			offered = append(offered, messages)
			return answer
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(offered) != 2 || len(offered[0]) != 2 || !reflect.DeepEqual(offered[1], []Message{refused.Message}) {
		t.Errorf("the broker was offered %v", offered)
	}
}

func TestDrainCountsMessagesAndNotTheirBundles(t *testing.T) {
	f := open(t)
	for range 3 {
		f.batch(next(f.newMatch(), Position{}), next(f.newMatch(), Position{}))
	}
	for _, want := range []int{4, 2, 0} {
		if got, err := f.Drain(t.Context(), 3, func([]Message) error { return nil }); got != want || err != nil {
			t.Errorf("got %d and %v, want %d", got, err, want)
		}
	}
}
