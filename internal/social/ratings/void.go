package ratings

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/play/matches"
)

// AwaitVoid lines a match up to be taken out of the standings and records, in the transaction that voids it.
func AwaitVoid(ctx context.Context, tx pgx.Tx, match uuid.UUID) error {
	if _, err := tx.Exec(ctx, `INSERT INTO voids VALUES ($1) ON CONFLICT DO NOTHING`, match); err != nil {
		return fmt.Errorf("await a void: %w", err)
	}
	return nil
}

// VoidsJob counts again without the matches that were voided. All that wait share one count, and every node may run it.
func (s *Store) VoidsJob() loop.Job {
	return loop.Job{Name: "voids", Every: time.Second, Once: s.followVoids}
}

// followVoids leaves a match until it is settled, since whoever settles it may have read its result before the void.
func (s *Store) followVoids(ctx context.Context) error {
	rows, _ := s.pool.Query(ctx, `
		SELECT match_id FROM voids
			WHERE (SELECT position IS NOT NULL FROM settlements WHERE match_id = voids.match_id)`)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil || len(ids) == 0 {
		return err
	}
	if err := s.keepOldEndings(ctx); err != nil {
		return err
	}
	voided, _, err := s.readEndings(ctx, ids) // one that cannot be read waits
	if err != nil {
		return err
	}
	return s.withLockIfFree(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `DELETE FROM voids WHERE match_id = ANY($1) RETURNING match_id`,
			slices.Collect(maps.Keys(voided)))
		claimed, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
		if err != nil || len(claimed) == 0 {
			return err
		}
		return newRecount(voided).run(ctx, tx)
	})
}

// keepOldEndings hurries on what release 1 has settled, since a count needs every ending.
func (s *Store) keepOldEndings(ctx context.Context) error {
	if err := s.RecordOld(ctx); err != nil {
		return err
	}
	var left uuid.UUID
	err := s.pool.QueryRow(ctx, `
		SELECT match_id FROM settlements WHERE position IS NOT NULL AND NOT recorded
		ORDER BY position LIMIT 1`).Scan(&left)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil
	case err != nil:
		return err
	}
	return fmt.Errorf("a void waits until match %s of release 1 has been read", left)
}

// recount plays all settlements again in memory, and stores what some voids have changed. A rating goes into those of
// all later opponents, and into theirs, so nothing less gives the values that a rebuild does.
type recount struct {
	voided map[uuid.UUID]matches.Ending
	// people sat in the voided matches, so the records among them are made anew from encounters.
	people     map[uuid.UUID]bool
	encounters []encounter

	standings tally
	touched   map[standingKey]bool
	writes    *pgx.Batch
}

func newRecount(voided map[uuid.UUID]matches.Ending) *recount {
	r := &recount{
		voided: voided, people: map[uuid.UUID]bool{},
		standings: tally{}, touched: map[standingKey]bool{}, writes: &pgx.Batch{},
	}
	for _, ending := range voided {
		for _, person := range ending.People {
			r.people[person.Player] = true
		}
	}
	return r
}

func (r *recount) run(ctx context.Context, tx pgx.Tx) error {
	for after, more := int64(0), true; more; {
		last, err := r.addPage(ctx, tx, after)
		if err == nil {
			err = r.flush(ctx, tx)
		}
		if err != nil {
			return fmt.Errorf("count again after a void: %w", err)
		}
		after, more = last, last != after
	}
	for key := range r.touched {
		if standing := r.standings[key]; standing != nil {
			standing.queueStore(r.writes)
		} else {
			r.writes.Queue(`DELETE FROM standings WHERE player_id = $1 AND game = $2`, key.player, key.game)
		}
	}
	r.writes.Queue(`DELETE FROM records WHERE player_id = ANY($1) AND opponent = ANY($1)`,
		slices.Collect(maps.Keys(r.people)))
	if err := r.flush(ctx, tx); err != nil {
		return fmt.Errorf("store the standings after a void: %w", err)
	}
	return recordEncounters(ctx, tx, r.encounters)
}

// addPage returns the last position that it has read.
func (r *recount) addPage(ctx context.Context, tx pgx.Tx, after int64) (int64, error) {
	const pageSize = 10_000
	rows, _ := tx.Query(ctx, `
		SELECT match_id, position, method, ending, ratings_before, ratings_after FROM settlements
		WHERE position > $1 ORDER BY position LIMIT $2`, after, pageSize)
	s := settlement{Position: after}
	var kept []byte
	var shown ratingChange
	columns := []any{(*[16]byte)(&s.Match), &s.Position, &s.Method, &kept, &shown.before, &shown.after}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		if ending, ok := r.voided[s.Match]; ok {
			r.touch(ending)
			queueOutcome(r.writes, s.Match, ending, ratingChange{})
			return nil
		}
		ending, err := readKept(kept)
		if err != nil {
			return fmt.Errorf("the settlement of match %s needs `carteado ratings rebuild`: %w", s.Match, err)
		}
		r.add(s, ending, shown)
		return nil
	})
	return s.Position, err
}

func (r *recount) add(s settlement, ending matches.Ending, shown ratingChange) {
	change := r.standings.settle(ending, s.Method)
	isTouched := func(person matches.Finisher) bool { return r.touched[standingKey{person.Player, ending.Game}] }
	if ending.Rated && slices.ContainsFunc(ending.People, isTouched) {
		r.touch(ending)
		if !slices.Equal(change.before, shown.before) || !slices.Equal(change.after, shown.after) {
			queueOutcome(r.writes, s.Match, ending, change)
		}
	}
	if !slices.ContainsFunc(ending.People, func(person matches.Finisher) bool { return r.people[person.Player] }) {
		return
	}
	for _, e := range encountersIn(ending) {
		if r.people[e.Player] && r.people[e.Opponent] {
			r.encounters = append(r.encounters, e)
		}
	}
}

func (r *recount) touch(ending matches.Ending) {
	for _, person := range ending.People {
		r.touched[standingKey{person.Player, ending.Game}] = true
	}
}

func (r *recount) flush(ctx context.Context, tx pgx.Tx) error {
	writes := r.writes
	r.writes = &pgx.Batch{}
	return tx.SendBatch(ctx, writes).Close()
}
