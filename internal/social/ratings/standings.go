package ratings

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/matches"
)

// settlement is a match with its place among all that count.
type settlement struct {
	Match    uuid.UUID
	Position int64
	Method   method
}

// apply adds some matches to the standings and the records, in their order.
func apply(ctx context.Context, tx pgx.Tx, settled []settlement, endings map[uuid.UUID]matches.Ending) error {
	standings, err := load(ctx, tx, settled, endings)
	if err != nil {
		return fmt.Errorf("read standings: %w", err)
	}
	batch := &pgx.Batch{}
	for _, s := range settled {
		ending := endings[s.Match]
		queueOutcome(batch, s.Match, ending, standings.settle(ending, s.Method))
	}
	for _, standing := range standings {
		standing.queueStore(batch)
	}
	if err := tx.SendBatch(ctx, batch).Close(); err != nil {
		return err
	}
	return record(ctx, tx, settled, endings)
}

func queueOutcome(batch *pgx.Batch, match uuid.UUID, ending matches.Ending, change ratingChange) {
	batch.Queue(`UPDATE settlements SET ending = $2, ratings_before = $3, ratings_after = $4 WHERE match_id = $1`,
		match, keep(ending), change.before, change.after)
}

func (s *Standing) queueStore(batch *pgx.Batch) {
	const values = `($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`
	batch.Queue(`
		INSERT INTO standings (`+standingColumns+`) VALUES `+values+`
		ON CONFLICT (player_id, game) DO UPDATE SET (`+standingColumns+`) = `+values,
		s.Player, s.Game, s.Played, s.Won, s.Resigned, s.Streak, s.BestStreak,
		s.RatedPlayed, s.RatedWon, s.Rating, s.Mu, s.Sigma)
}

func load(ctx context.Context, tx pgx.Tx, settled []settlement, endings map[uuid.UUID]matches.Ending) (tally, error) {
	var players []uuid.UUID
	var games []string
	for _, s := range settled {
		ending := endings[s.Match]
		for _, person := range ending.People {
			players = append(players, person.Player)
			games = append(games, ending.Game)
		}
	}
	rows, _ := tx.Query(ctx, `
		SELECT `+standingColumns+` FROM standings
		WHERE player_id = ANY($1) AND (player_id, game) IN (SELECT * FROM unnest($1::uuid[], $2::text[]))`,
		players, games)
	found, err := pgx.CollectRows(rows, pgx.RowToAddrOfStructByPos[Standing])
	standings := tally{}
	for _, s := range found {
		standings[standingKey{s.Player, s.Game}] = s
	}
	return standings, err
}
