// Package inbox lists a player's matches from their rows, without replaying any.
package inbox

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/play/matches"
)

// Service is the lists.
type Service struct {
	Pool    *pgxpool.Pool
	Games   domain.Games
	Matches *matches.Service
}

// Query picks a page of a player's matches. Its zero values pick all.
type Query struct {
	Of       uuid.UUID // whose they are, if not the reader's
	Status   domain.Status
	Game     string
	OpenOnly bool
	Cursor   string
	Limit    int
}

// The ranks of a list, which runs from the highest to the lowest.
const (
	rankEnded = iota
	rankOpen
	rankAwaited
)

// place is where a match stands in a list.
type place struct {
	Rank int
	At   time.Time
	ID   uuid.UUID
}

// A player's open matches are few enough to sort. Their ended ones are read in index order, a page at a time.
const selectInbox = `
	SELECT rank, at, id, status, version, updated_at, summary FROM (
		SELECT CASE WHEN me.ticket = ANY(m.awaited) THEN 2 ELSE 1 END AS rank, m.updated_at AS at, m.*
		FROM members me, LATERAL (SELECT * FROM matches WHERE id = me.match_id LIMIT 1) m
		WHERE me.player_id = $1 AND me.ended_at IS NULL AND $2 IN ('', m.status) AND $3 IN ('', m.game)
		UNION ALL (
			SELECT 0, me.ended_at, m.*
			FROM members me, LATERAL (SELECT * FROM matches WHERE id = me.match_id LIMIT 1) m
			WHERE $8 AND me.player_id = $1 AND $2 IN ('', m.status) AND $3 IN ('', m.game)
			  AND (me.ended_at, me.match_id) < (CASE WHEN $4 = 0 THEN $5::timestamptz ELSE 'infinity' END, $6::uuid)
			ORDER BY me.ended_at DESC, me.match_id DESC LIMIT $7)
	) mine
	WHERE (rank, at, id) < ($4, $5, $6) ORDER BY rank DESC, at DESC, id DESC LIMIT $7`

// List returns the reader's matches: those that await them, the other open ones, then the ended ones.
func (s *Service) List(ctx context.Context, reader matches.Reader, q Query) (paging.Page[matches.Summary], error) {
	var page paging.Page[matches.Summary]
	from, err := s.check(q)
	if err != nil {
		return page, err
	}
	withEnded := !q.OpenOnly && (q.Status == "" || q.Status.Over())
	rows, _ := s.Pool.Query(ctx, selectInbox,
		cmp.Or(q.Of, reader.Player), q.Status, q.Game, from.Rank, from.At, from.ID, q.Limit+1, withEnded)
	var places []place
	listed, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (m matches.Listed, err error) {
		var at place
		err = row.Scan(&at.Rank, &at.At, &at.ID, &m.Status, &m.Version, &m.UpdatedAt, &m.Summary)
		m.ID = at.ID
		places = append(places, at)
		return m, err
	})
	if err != nil {
		return page, fmt.Errorf("list matches: %w", err)
	}
	if len(listed) > q.Limit {
		listed = listed[:q.Limit]
		page.NextCursor, err = paging.Cursor(places[q.Limit-1])
		if err != nil {
			return page, err
		}
	}
	page.Items, err = s.Matches.Summaries(ctx, reader, listed)
	return page, err
}

func (s *Service) check(q Query) (from place, err error) {
	statuses := []domain.Status{domain.StatusLobby, domain.StatusActive, domain.StatusFinished, domain.StatusCancelled}
	if q.Status != "" && !slices.Contains(statuses, q.Status) {
		return from, domain.NotOneOf("status", q.Status, statuses)
	}
	if _, err := s.Games.Find(q.Game); q.Game != "" && err != nil {
		return from, err
	}
	if q.Cursor == "" {
		return place{Rank: rankAwaited + 1}, nil
	}
	if !paging.Place(q.Cursor, &from) || from.Rank < rankEnded || from.Rank > rankAwaited {
		return from, domain.Invalid("cursor", "is not the next_cursor of a page of this list")
	}
	return from, nil
}

// Open returns the ids of a player's lobbies and running matches.
func (s *Service) Open(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error) {
	return s.ids(ctx, `SELECT match_id FROM members WHERE player_id = $1 AND ended_at IS NULL`, player)
}

// All returns the ids of all of a player's matches, the oldest first.
func (s *Service) All(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error) {
	return s.ids(ctx, `SELECT match_id FROM members WHERE player_id = $1 ORDER BY match_id`, player)
}

func (s *Service) ids(ctx context.Context, query string, player uuid.UUID) ([]uuid.UUID, error) {
	rows, _ := s.Pool.Query(ctx, query, player)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return nil, fmt.Errorf("list a player's matches: %w", err)
	}
	return ids, nil
}
