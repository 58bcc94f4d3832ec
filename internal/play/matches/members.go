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

// changesMembers reports whether the draft seats people or ends their match, which no batch can do.
func (d *draft) changesMembers() bool {
	return d.base.match.Status != domain.StatusActive || d.match.Status.Over()
}

func (s *Service) storeWithMembers(ctx context.Context, tx pgx.Tx, d *draft, a *eventstore.Append) error {
	if d.row != nil {
		if err := eventstore.CreateIn(ctx, tx, *d.row); err != nil {
			return err
		}
	}
	if err := eventstore.AppendIn(ctx, tx, a); err != nil {
		return err
	}
	if d.base.match.Status.Over() {
		return s.fileVoid(ctx, tx, d)
	}
	if d.base.match.Status != domain.StatusActive {
		if err := d.storeSeating(ctx, tx); err != nil {
			return err
		}
	}
	if d.row != nil { // after the seating, since an upload too locks its player before their deck
		if err := pinDecks(ctx, tx, d.match.Terms.Decks); err != nil {
			return err
		}
	}
	if d.match.Status.Over() {
		if err := s.file(ctx, tx, d.id); err != nil {
			return err
		}
	}
	if d.after == nil {
		return nil
	}
	return d.after(ctx, tx)
}

func (d *draft) storeSeating(ctx context.Context, tx pgx.Tx) error {
	// In one order everywhere, since each locks its player's row.
	slices.SortFunc(d.joiners, func(a, b joiner) int { return slices.Compare(a.player[:], b.player[:]) })
	for _, j := range d.joiners {
		if err := d.admit(ctx, tx, j); err != nil {
			return err
		}
	}
	for _, m := range d.roster.members {
		if d.match.SeatOf(m.ticket) != domain.NoSeat {
			continue
		}
		_, err := tx.Exec(ctx, `DELETE FROM members WHERE match_id = $1 AND player_id = $2`, d.id, m.player)
		if err != nil {
			return fmt.Errorf("free a seat: %w", err)
		}
	}
	return d.settleExclusions(ctx, tx)
}

func (d *draft) admit(ctx context.Context, tx pgx.Tx, j joiner) error {
	m := &d.roster.members[slices.IndexFunc(d.roster.members, func(m member) bool { return m.player == j.player })]
	var open int
	var blocked bool
	// The lock comes first and alone, so that the count sees every match that was joined before it.
	batch := &pgx.Batch{}
	batch.Queue(`
		SELECT display_name, locale, metadata FROM players WHERE id = $1 AND deleted_at IS NULL FOR NO KEY UPDATE`,
		j.player).
		QueryRow(func(row pgx.Row) error { return row.Scan(&m.name, &m.locale, (*[]byte)(&m.metadata)) })
	batch.Queue(`
		WITH seated AS (INSERT INTO members (match_id, player_id, ticket, exclude) VALUES ($1, $2, $3, $4))
		SELECT (SELECT count(*) FROM members WHERE player_id = $2 AND ended_at IS NULL),
		       EXISTS (SELECT FROM members m
		                      JOIN blocks b ON (b.blocker, b.blocked) IN ((m.player_id, $2), ($2, m.player_id))
		               WHERE m.match_id = $1)`, d.id, j.player, j.ticket, j.exclude).
		QueryRow(func(row pgx.Row) error { return row.Scan(&open, &blocked) })
	switch err := tx.SendBatch(ctx, batch).Close(); {
	case errors.Is(err, pgx.ErrNoRows):
		return domain.Unauthenticated.Refuse("unauthenticated", "this account no longer exists")
	case err != nil:
		return fmt.Errorf("seat a player: %w", err)
	case blocked:
		return domain.Tell(domain.Text("You cannot be seated with someone in this match."),
			domain.Forbidden.Refuse("forbidden", "you cannot be seated with someone in this match"))
	case open >= MaxUnfinished:
		return domain.Tell(domain.Text("You have too many matches going. Finish or leave one first."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player can have %d unfinished matches; finish or leave one first", MaxUnfinished))
	}
	return nil
}
