package matches_test

import (
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestAFewPlayersWhoBlockEveryoneCostOtherMatchesNothing(t *testing.T) {
	ctx, pool := t.Context(), testenv.Pool(t)
	must(pool.Exec(ctx, `
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'Crowd' FROM generate_series(1, 1000);
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'Touchy' FROM generate_series(1, 5);
		INSERT INTO blocks (blocker, blocked) SELECT a.id, b.id FROM players a, players b
			WHERE a.display_name = 'Touchy' AND b.display_name = 'Crowd';
		ANALYZE blocks`))
	match := uuid.New()
	must(pool.Exec(ctx, `INSERT INTO matches (id, game) VALUES ($1, 'pesten')`, match))
	must(pool.Exec(ctx, `INSERT INTO members (match_id, player_id, ticket)
		SELECT $1, id, 1 FROM players WHERE display_name = 'Crowd' LIMIT 1`, match))

	tx := must(pool.Begin(ctx))
	defer tx.Rollback(ctx)
	scanned := func() (rows int) {
		const query = `SELECT pg_stat_get_xact_tuples_returned('blocks'::regclass)`
		if err := tx.QueryRow(ctx, query).Scan(&rows); err != nil {
			t.Fatal(err)
		}
		return rows
	}
	before := scanned()
	members := must(tx.Exec(ctx, matches.SelectRosters, []uuid.UUID{match}, true)).RowsAffected()
	if rows := scanned() - before; members != 1 || rows != 0 {
		t.Errorf("finding %d members scanned %d blocks", members, rows)
	}
}
