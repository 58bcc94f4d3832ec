package ratings

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/matches"
)

// Change is what a match did to one player's rating.
type Change struct {
	Settled bool `json:"settled"`
	Before  *int `json:"before,omitzero"`
	After   *int `json:"after,omitzero"`
}

// Change returns a member's own change in a finished match.
func (s *Store) Change(ctx context.Context, match *matches.Reading, player uuid.UUID) (change Change, err error) {
	ending, err := match.Ending()
	if err != nil {
		return change, err
	}
	place := 1 + slices.IndexFunc(ending.People, func(person matches.Finisher) bool { return person.Player == player })
	err = s.pool.QueryRow(ctx, `
		SELECT position IS NOT NULL, ratings_before[$2], ratings_after[$2] FROM settlements
		WHERE match_id = $1 AND NOT EXISTS (SELECT FROM voids WHERE match_id = $1)`,
		match.ID(), place).Scan(&change.Settled, &change.Before, &change.After)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return change, fmt.Errorf("read a rating's change: %w", err)
	}
	return change, nil
}

// ratingChange has a match's ratings in the order of its people. It is zero for a match that is not rated.
type ratingChange struct{ before, after []int }

// settle adds a match if it counts.
func (t tally) settle(ending matches.Ending, by method) ratingChange {
	if !ending.Counts() {
		return ratingChange{}
	}
	before := t.ratingsIn(ending)
	t.add(ending, by)
	if !ending.Rated {
		return ratingChange{}
	}
	return ratingChange{before, t.ratingsIn(ending)}
}

func (t tally) ratingsIn(ending matches.Ending) []int {
	ratings := make([]int, len(ending.People))
	for i, person := range ending.People {
		ratings[i] = t.of(person.Player, ending.Game).Rating
	}
	return ratings
}
