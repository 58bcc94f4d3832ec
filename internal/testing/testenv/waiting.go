package testenv

import (
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

// Patience bounds every wait. It is only ever reached by a test that fails, so that does so within a minute.
const Patience = 50 * time.Second

// Eventually waits for what a background job or another process does without any signal to wait on.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	Progress()
	defer Progress()
	poll := time.NewTicker(10 * time.Millisecond)
	defer poll.Stop()
	timeout := time.After(Patience)
	for !holds() {
		select {
		case <-poll.C:
		case <-timeout:
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// Receive waits for a channel's next value, or for its closing.
func Receive[T any](t testing.TB, what string, from <-chan T) (value T) {
	t.Helper()
	Progress()
	defer Progress()
	select {
	case value = <-from:
	case <-time.After(Patience):
		t.Fatalf("waited in vain for %s", what)
	}
	return value
}

// AwaitBlocked waits until a number of statements wait for a lock.
func AwaitBlocked(t testing.TB, pool *pgxpool.Pool, count int) {
	t.Helper()
	Eventually(t, fmt.Sprintf("%d statements are blocked", count), func() (blocked bool) {
		err := pool.QueryRow(t.Context(), `
			SELECT count(*) >= $1 FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock'
			AND query NOT LIKE '/* waits briefly */%'`,
			count).Scan(&blocked)
		if err != nil {
			t.Fatal(err)
		}
		return blocked
	})
}
