package bus

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/eventstore"
)

// ListsSubject says that some players' invitations, friends, queue entries or leagues have changed. It is apart from
// the players' own subjects, since nothing on it is worth a notification.
const ListsSubject = "carteado.v1.lists"

// TellLists has the streams of some players read their lists again.
func TellLists(ctx context.Context, db eventstore.DB, players ...uuid.UUID) error {
	if len(players) == 0 {
		return nil
	}
	body, err := json.Marshal(struct {
		Schema    int         `json:"schema"`
		PlayerIDs []uuid.UUID `json:"player_ids"`
	}{schema, players})
	if err != nil {
		return err
	}
	return eventstore.Enqueue(ctx, db, eventstore.Message{ID: rand.Text(), Subject: ListsSubject, Body: body})
}

// ChangeLists runs a statement whose rows are arrays of the players whose lists it changes, and tells them.
func ChangeLists(ctx context.Context, pool *pgxpool.Pool, statement string, args ...any) (changed bool, err error) {
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, statement, args...)
		groups, err := pgx.CollectRows(rows, pgx.RowTo[[]uuid.UUID])
		if err != nil {
			return err
		}
		changed = len(groups) > 0
		return TellLists(ctx, tx, slices.Concat(groups...)...)
	})
	return changed, err
}
