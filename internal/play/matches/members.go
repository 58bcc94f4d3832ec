package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// MaxUnfinished is how many open matches a player can have.
const MaxUnfinished = 200

// joiner is a person whom a draft seats.
type joiner struct {
	player  uuid.UUID
	ticket  int
	exclude []string
}

// seat adds a person to the draft's roster. Their name is filled in by the transaction.
func (d *draft) seat(j joiner) {
	d.joiners = append(d.joiners, j)
	grown := *d.roster
	grown.members = append(slices.Clone(grown.members), member{ticket: j.ticket, player: j.player})
	d.roster = &grown
}

// join seats a person in the lobby.
func (d *draft) join(player uuid.UUID, entropy string, exclude []string) error {
	d.seat(joiner{player: player, ticket: d.match.Version + 1, exclude: exclude})
	return d.decide(domain.Join(entropy))
}

// changesMembers reports whether the draft needs a transaction of its own, instead of a share in a batch.
func (d *draft) changesMembers() bool { return d.base.match.Status != domain.StatusActive }

func (d *draft) storeWithMembers(ctx context.Context, tx pgx.Tx, a *eventstore.Append) error {
	if d.before != nil {
		if err := d.before(ctx, tx); err != nil {
			return err
		}
	}
	if err := eventstore.AppendIn(ctx, tx, a); err != nil {
		return err
	}
	// In one order everywhere, since each locks its player's row.
	slices.SortFunc(d.joiners, func(a, b joiner) int { return slices.Compare(a.player[:], b.player[:]) })
	for _, j := range d.joiners {
		if err := d.admit(ctx, tx, j); err != nil {
			return err
		}
	}
	for _, m := range d.roster.members {
		if d.match.SeatOf(m.ticket) == domain.NoSeat {
			if _, err := tx.Exec(ctx, `DELETE FROM members WHERE match_id = $1 AND player_id = $2`, d.id, m.player); err != nil {
				return fmt.Errorf("free a seat: %w", err)
			}
		}
	}
	if err := d.settleExclusions(ctx, tx); err != nil || d.after == nil {
		return err
	}
	return d.after(ctx, tx)
}

func (d *draft) admit(ctx context.Context, tx pgx.Tx, j joiner) error {
	m := &d.roster.members[slices.IndexFunc(d.roster.members, func(m member) bool { return m.player == j.player })]
	var open int
	var blocked bool
	// The lock comes first and alone, so that the count sees every match that was joined before it.
	batch := &pgx.Batch{}
	batch.Queue(`SELECT display_name, locale FROM players WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE`, j.player).
		QueryRow(func(row pgx.Row) error { return row.Scan(&m.name, &m.locale) })
	batch.Queue(`
		WITH seated AS (INSERT INTO members (match_id, player_id, ticket, exclude) VALUES ($1, $2, $3, $4))
		SELECT (SELECT count(*) FROM members WHERE player_id = $2 AND ended_at IS NULL),
		       EXISTS (SELECT FROM members m JOIN blocks b ON (b.blocker, b.blocked) IN ((m.player_id, $2), ($2, m.player_id))
		               WHERE m.match_id = $1)`, d.id, j.player, j.ticket, j.exclude).
		QueryRow(func(row pgx.Row) error { return row.Scan(&open, &blocked) })
	switch err := tx.SendBatch(ctx, batch).Close(); {
	case errors.Is(err, pgx.ErrNoRows):
		return domain.Unauthenticated.Refuse("unauthenticated", "this account no longer exists")
	case err != nil:
		return fmt.Errorf("seat a player: %w", err)
	case blocked:
		return domain.Forbidden.Refuse("forbidden", "you cannot be seated with someone in this match")
	case open >= MaxUnfinished:
		return domain.BrokenRule.Refuse("limit_reached", "a player can have %d unfinished matches; finish or leave one first", MaxUnfinished)
	}
	return nil
}

// settleExclusions forgets who took what out, once a start has recorded the union. A choice changes without
// an event, so the union is read again now that the match's row is locked.
func (d *draft) settleExclusions(ctx context.Context, tx pgx.Tx) error {
	if d.match.StartVersion == 0 || d.match.Forked || !takesExclusions(d.match) {
		return nil
	}
	chosen, err := queryExcluded(ctx, tx, d.id)
	if err != nil {
		return err
	}
	if d.match.Status == domain.StatusActive && !slices.Equal(distinct(chosen), d.match.Excluded) {
		return eventstore.ErrConflict
	}
	_, err = tx.Exec(ctx, `UPDATE members SET exclude = NULL WHERE match_id = $1`, d.id)
	return err
}

func takesExclusions(m *domain.Match) bool {
	return len(domain.Excludable(m.Game, m.Terms, domain.English)) > 0
}

// readExcluded returns what the players in a lobby have taken out.
func readExcluded(ctx context.Context, db eventstore.DB, id uuid.UUID, m *domain.Match) ([]string, error) {
	if m.Status != domain.StatusLobby || !takesExclusions(m) {
		return nil, nil
	}
	return queryExcluded(ctx, db, id)
}

func queryExcluded(ctx context.Context, db eventstore.DB, id uuid.UUID) ([]string, error) {
	rows, _ := db.Query(ctx, `SELECT unnest(exclude) FROM members WHERE match_id = $1`, id)
	excluded, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("read what was taken out: %w", err)
	}
	return excluded, nil
}
