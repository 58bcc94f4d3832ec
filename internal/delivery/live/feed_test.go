package live

import (
	"maps"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestAPollTellsOfAMatchThatWentBackInTime(t *testing.T) {
	t.Parallel()
	feed := &Feed{hub: NewHub(), pool: testenv.Pool(t), now: time.Now, polledAt: time.Now()}
	player, match := uuid.New(), uuid.New()
	if _, err := feed.pool.Exec(t.Context(), `
		WITH p AS (INSERT INTO players (id, display_name) VALUES ($1, 'Ana')),
		m AS (INSERT INTO matches (id, game) VALUES ($2, 'any'))
		INSERT INTO members (match_id, player_id, ticket) VALUES ($2, $1, 1)`, player, match); err != nil {
		t.Fatal(err)
	}
	watcher, err := feed.hub.Watch(player, uuid.New(), match)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		what string
		head int
		all  bool
		want map[uuid.UUID]int
	}{
		{"a new match", 1, false, map[uuid.UUID]int{match: 0}},
		{"no change", 1, false, nil},
		{"the same head, which a stream may have left behind", 1, true, map[uuid.UUID]int{match: 5}},
		{"another history of the same length", 2, true, map[uuid.UUID]int{match: 0}},
	} {
		_, err = feed.pool.Exec(t.Context(), `UPDATE matches SET version = 5, head = $1`, step.head)
		if err == nil {
			err = feed.poll(t.Context(), step.all)
		}
		if got, _ := watcher.Take(); err != nil || !maps.Equal(got, step.want) {
			t.Errorf("%s: got %v and %v, want %v", step.what, got, err, step.want)
		}
	}
}
