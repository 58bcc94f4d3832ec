package accounts

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/paging"
)

// namePlace is where a player stands among those who were found.
type namePlace struct {
	Name string // folded, from the word that was matched
	ID   uuid.UUID
}

// Each half walks one index for a page at most, so the time does not grow with the players, nor with how many share
// the name. A name that is found both ways is left to the first.
const (
	wholeName = `(folded(display_name) COLLATE "C")`
	lastName  = `(folded(split_part(display_name, ' ', -1)) COLLATE "C")`
	fromPlace = `(greatest(folded($1) COLLATE "C", $2), $3::uuid)`
	pastAll   = `folded($1) || $5`

	selectByName = `
		(SELECT ` + recordColumns + `, ` + wholeName + ` AS name FROM players
		 WHERE deleted_at IS NULL AND (` + wholeName + `, id) > ` + fromPlace + `
		 AND ` + wholeName + ` < ` + pastAll + `
		 ORDER BY name, id LIMIT $4)
		UNION ALL
		(SELECT ` + recordColumns + `, ` + lastName + ` AS name FROM players
		 WHERE deleted_at IS NULL AND (` + lastName + `, id) > ` + fromPlace + ` AND ` + lastName + ` < ` + pastAll + `
		 AND strpos(display_name, ' ') > 0 AND NOT starts_with(` + wholeName + `, folded($1))
		 ORDER BY name, id LIMIT $4)
		ORDER BY name, id LIMIT $4`

	lastCharacter = "\U0010FFFF"
)

var errCursor = domain.Invalid("cursor", "is not the next_cursor of a page of this list")

// FindByName returns the players whose name, or its last word, begins with a text. Case and accents do not count.
func (s *Service) FindByName(ctx context.Context, start, cursor string, limit int) (paging.Page[Record], error) {
	var from namePlace
	if cursor != "" && (!paging.Place(cursor, &from) || !domain.IsOneLine(from.Name)) {
		return paging.Page[Record]{}, errCursor
	}
	names := map[uuid.UUID]string{}
	rows, _ := s.config.Pool.Query(ctx, selectByName, start, from.Name, from.ID, limit+1, lastCharacter)
	found, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (r Record, err error) {
		var name string
		err = row.Scan(&r.ID, &r.DisplayName, &r.Metadata, &r.Locale, &r.CreatedAt, &r.Banned, &name)
		r.CreatedAt, names[r.ID] = domain.ShownTime(r.CreatedAt), name
		return r, err
	})
	if err != nil {
		return paging.Page[Record]{}, fmt.Errorf("find players by name: %w", err)
	}
	return paging.Cut(found, limit, func(last Record) any { return namePlace{names[last.ID], last.ID} })
}

// Newest returns the players, the latest to come first.
func (s *Service) Newest(ctx context.Context, cursor string, limit int) (paging.Page[Record], error) {
	before := uuid.Max
	if cursor != "" && !paging.Place(cursor, &before) {
		return paging.Page[Record]{}, errCursor
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT `+recordColumns+` FROM players WHERE id < $1 AND deleted_at IS NULL ORDER BY id DESC LIMIT $2`,
		before, limit+1)
	found, err := pgx.CollectRows(rows, scanRecord)
	if err != nil {
		return paging.Page[Record]{}, fmt.Errorf("list players: %w", err)
	}
	return paging.Cut(found, limit, func(last Record) any { return last.ID })
}
