package cli

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestRebuildingRatingsDropsWhatNoMatchExplains(t *testing.T) {
	t.Parallel()
	url := testenv.MigratedURL(t)
	pool := testenv.Connect(t, url)
	if _, err := pool.Exec(t.Context(), `
		INSERT INTO players (id, display_name) VALUES (gen_random_uuid(), 'Ana');
		INSERT INTO standings SELECT id, 'pesten', 9, 9, 0, 9, 9, 9, 9, 2000, 40, 5 FROM players`); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), []string{"ratings", "rebuild", "--database-url", url}, &out); err != nil {
		t.Fatal(err)
	}
	var left int
	err := pool.QueryRow(t.Context(), `SELECT count(*) FROM standings`).Scan(&left)
	if err != nil || left != 0 || !strings.Contains(out.String(), "matches: 0") {
		t.Errorf("it said %q and left %d standings, %v", out.String(), left, err)
	}
}
