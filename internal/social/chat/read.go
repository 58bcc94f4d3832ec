package chat

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/play/matches"
)

// maxPage keeps a page of the longest messages within what a caller may have under way.
const maxPage = 200

// List returns the messages after an id that the player may see, the oldest first.
func (r *Room) List(ctx context.Context, after, limit int) (page paging.Page[Message], err error) {
	limit = min(limit, maxPage)
	page.Items, err = r.read(ctx, after, math.MaxInt32, limit+1)
	if len(page.Items) > limit {
		page.Items = page.Items[:limit]
		page.NextCursor = strconv.Itoa(page.Items[limit-1].ID)
	}
	return page, err
}

func (r *Room) read(ctx context.Context, after, through, limit int) ([]Message, error) {
	rows, _ := r.Pool.Query(ctx, `
		SELECT m.id, m.author, (SELECT display_name FROM players WHERE id = m.author), m.text, m.phrase, m.at
		FROM `+oneListener+`, LATERAL (
			SELECT * FROM messages m WHERE m.id > $3 AND m.id <= $4 AND `+isShown+` ORDER BY m.id LIMIT $5) m
		ORDER BY m.id`, r.match.ID(), r.player, min(after, through), through, limit)
	lang := r.match.Lang()
	messages, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (m Message, err error) {
		err = row.Scan(&m.ID, &m.PlayerID, &m.DisplayName, &m.Text, &m.Phrase, &m.At)
		m.Seat = domain.SeatOrNil(r.match.SeatOf(m.PlayerID))
		m.At = domain.ShownTime(m.At)
		says, known := findPhrase(m.Phrase)
		if known {
			m.Text = says.In(lang)
		}
		return m, err
	})
	if err != nil {
		return nil, fmt.Errorf("read messages: %w", err)
	}
	return messages, nil
}

// MarkRead marks the messages up to an id as read, or all of them for nil. The mark never goes back.
func (r *Room) MarkRead(ctx context.Context, through *int) error {
	last := math.MaxInt32
	if through != nil {
		last = min(*through, last)
	}
	if last < 0 {
		return domain.Invalid("through", "must be a message's id; leave it out to mark all")
	}
	news := bus.ChatNews{MatchID: r.match.ID(), Game: r.match.Game()}
	err := pgx.BeginFunc(ctx, r.Pool, func(tx pgx.Tx) error {
		moved, err := tx.Exec(ctx, `
			INSERT INTO chat_members AS own (match_id, player_id, read_id)
			SELECT match_id, $2, least(last_id, $3) FROM chats WHERE match_id = $1
			ON CONFLICT (match_id, player_id) DO UPDATE SET read_id = excluded.read_id, changed_at = clock_timestamp()
			WHERE excluded.read_id > own.read_id`, r.match.ID(), r.player, last)
		if err != nil || moved.RowsAffected() == 0 {
			return err
		}
		news.PlayerIDs = []uuid.UUID{r.player} // for their other devices
		return bus.TellChat(ctx, tx, news)
	})
	if err != nil {
		return fmt.Errorf("mark messages as read: %w", err)
	}
	r.OnChange(news.MatchID, news.PlayerIDs)
	return nil
}

// CountUnread completes the summaries of a player's matches, with one query.
func (s *Service) CountUnread(ctx context.Context, player uuid.UUID, summaries []matches.Summary) error {
	ids := make([]uuid.UUID, len(summaries))
	for i, summary := range summaries {
		ids[i] = summary.ID
	}
	counts, err := s.unread(ctx, player, ids...)
	for i, id := range ids {
		summaries[i].Unread = counts[id]
	}
	return err
}

// Awaits reports whether a match still has a message for a player to read.
func (s *Service) Awaits(ctx context.Context, player, match uuid.UUID) (bool, error) {
	counts, err := s.unread(ctx, player, match)
	return counts[match] > 0, err
}

func (s *Service) unread(ctx context.Context, player uuid.UUID, ids ...uuid.UUID) (map[uuid.UUID]int, error) {
	if s.Off || len(ids) == 0 {
		return nil, nil
	}
	rows, _ := s.Pool.Query(ctx, `
		SELECT me.match_id, `+countUnread+`
		FROM (SELECT unnest($1::uuid[]), $2::uuid) asked (match_id, player_id), `+listener+`
		WHERE me.last_id > me.read_id
		AND (SELECT true FROM members WHERE match_id = me.match_id AND player_id = me.player_id)`, ids, player)
	counts := map[uuid.UUID]int{}
	var match uuid.UUID
	var count int
	_, err := pgx.ForEachRow(rows, []any{&match, &count}, func() error {
		counts[match] = count
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("count unread messages: %w", err)
	}
	return counts, nil
}
