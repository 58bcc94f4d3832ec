package waker

import (
	"fmt"
	"testing"
	"time"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func BenchmarkFindingDueMatches(b *testing.B) {
	for _, sleeping := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(sleeping, " sleeping"), func(b *testing.B) {
			pool := testenv.Pool(b)
			w := New(eventstore.New(pool), time.Now, nil, nil)
			if _, err := pool.Exec(b.Context(), fmt.Sprintf(`
				INSERT INTO matches (id, game, wake_at)
				SELECT gen_random_uuid(), 'pesten', now() + (1 + random()) * interval '1 day'
				FROM generate_series(1, %d);
				ANALYZE matches`, sleeping)); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if due, err := w.claim(b.Context(), workers); err != nil || len(due) > 0 {
					b.Fatal(due, err)
				}
			}
		})
	}
}
