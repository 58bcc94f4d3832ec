package matches

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Summary is a match in a list.
type Summary struct {
	Outline
	YourTurn bool `json:"your_turn"`
}

// InboxQuery picks a page of a player's matches. Its zero values pick all.
type InboxQuery struct {
	Status   domain.Status
	Game     string
	OpenOnly bool
	Cursor   string
	Limit    int
}

// place is a match's place in an inbox, which runs from the highest to the lowest.
type place struct {
	Rank int // 2 awaits the player, 1 is open, 0 has ended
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

// Inbox lists the reader's matches: those that await them, the other open ones, then the ended ones.
func (s *Service) Inbox(ctx context.Context, reader Reader, q InboxQuery) (page Page[Summary], err error) {
	from, err := s.checkInboxQuery(q)
	if err != nil {
		return page, err
	}
	withEnded := !q.OpenOnly && (q.Status == "" || q.Status.Over())
	rows, _ := s.Pool.Query(ctx, selectInbox, reader.Player, q.Status, q.Game, from.Rank, from.At, from.ID, q.Limit+1, withEnded)
	var (
		at, last  place
		outline   Outline
		summary   []byte
		ids       []uuid.UUID
		summaries []StoredSummary
	)
	_, err = pgx.ForEachRow(rows, []any{&at.Rank, &at.At, &at.ID, &outline.Status, &outline.Version, &outline.UpdatedAt, &summary}, func() error {
		if len(ids) == q.Limit {
			cursor, err := json.Marshal(last)
			page.NextCursor = base64.RawURLEncoding.EncodeToString(cursor)
			return err
		}
		last, outline.ID = at, at.ID
		ids, summaries, page.Items = append(ids, at.ID), append(summaries, StoredSummary{}), append(page.Items, Summary{outline, at.Rank == 2})
		return json.Unmarshal(summary, &summaries[len(summaries)-1])
	})
	if err != nil {
		return page, fmt.Errorf("list matches: %w", err)
	}
	rosters, err := s.readRosters(ctx, ids)
	for i, r := range rosters {
		me, _ := r.byPlayer(reader.Player)
		page.Items[i].fill(summaries[i], r, reader.Player, false, reader.With(me.locale))
	}
	return page, err
}

func (s *Service) checkInboxQuery(q InboxQuery) (from place, err error) {
	statuses := []domain.Status{domain.StatusLobby, domain.StatusActive, domain.StatusFinished, domain.StatusCancelled}
	if q.Status != "" && !slices.Contains(statuses, q.Status) {
		return from, domain.NotOneOf("status", q.Status, statuses)
	}
	if _, err := s.Games.Find(q.Game); q.Game != "" && err != nil {
		return from, err
	}
	if q.Cursor == "" {
		return place{Rank: 3}, nil
	}
	cursor, err := base64.RawURLEncoding.DecodeString(q.Cursor)
	if err != nil || json.Unmarshal(cursor, &from) != nil || from.Rank < 0 || from.Rank > 2 {
		return from, domain.Invalid("cursor", "is not the next_cursor of a page of this list")
	}
	return from, nil
}

// Summary returns the match as a list shows it.
func (r *Reading) Summary() Summary {
	m := r.snap.match
	summary := Summary{Outline: Outline{ID: r.id, Status: m.Status, Version: m.Version, UpdatedAt: m.UpdatedAt}}
	summary.fill(summaryOf(m), r.roster, r.reader.Player, r.outsider, r.lang())
	summary.YourTurn = slices.Contains(summary.WaitingFor, r.seatIn(m))
	return summary
}
