package chat

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

const (
	retention  = 90 * 24 * time.Hour
	sweepBatch = 5000
	// around is how many messages on either side of a reported one the operator is shown.
	around = 5
)

// Line is a message as it is stored, for the operator and for its author's download.
type Line struct {
	MatchID uuid.UUID `json:"match_id"`
	ID      int       `json:"id"`
	Author  uuid.UUID `json:"player_id"`
	Text    string    `json:"text"`
	At      time.Time `json:"at"`
}

const selectLines = `
	SELECT match_id, id, author, text, at FROM messages m
	WHERE (SELECT deleted_at IS NULL FROM players WHERE id = m.author)`

func (s *Service) lines(ctx context.Context, query string, args ...any) ([]Line, error) {
	rows, _ := s.Pool.Query(ctx, query, args...)
	lines, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Line])
	if err != nil {
		return nil, fmt.Errorf("read messages: %w", err)
	}
	for i := range lines {
		lines[i].At = domain.ShownTime(lines[i].At)
	}
	return lines, nil
}

// Find returns one message. It disregards blocks, since a player may block first and report afterwards.
func (s *Service) Find(ctx context.Context, match uuid.UUID, id int) (Line, error) {
	found, err := s.lines(ctx, selectLines+` AND match_id = $1 AND id = $2::bigint`, match, id)
	if err != nil {
		return Line{}, err
	} else if len(found) == 0 {
		return Line{}, domain.Tell(domain.Text("That message is gone already."), domain.Missing("message"))
	}
	return found[0], nil
}

// Around returns a message, if it is still there, among those before and after it.
func (s *Service) Around(ctx context.Context, match uuid.UUID, id int) ([]Line, error) {
	return s.lines(ctx, `
		(`+selectLines+` AND match_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3) UNION ALL
		(`+selectLines+` AND match_id = $1 AND id >= $2 ORDER BY id LIMIT $3 + 1) ORDER BY id`, match, id, around)
}

// All returns a match's whole chat.
func (s *Service) All(ctx context.Context, match uuid.UUID) ([]Line, error) {
	return s.lines(ctx, selectLines+` AND match_id = $1 ORDER BY id`, match)
}

// Export returns a page of what a player has said, in lobbies that they have left too.
func (s *Service) Export(ctx context.Context, player uuid.UUID, after Line) ([]Line, error) {
	return s.lines(ctx, selectLines+` AND author = $1 AND (match_id, id) > ($2, $3) ORDER BY match_id, id LIMIT $4`,
		player, after.MatchID, after.ID, maxPage)
}

// Settings is a player's choices in one chat.
type Settings struct {
	MatchID  uuid.UUID `json:"match_id"`
	ReadID   int       `json:"read_id"`
	Muted    bool      `json:"muted"`
	FreeText *bool     `json:"free_text,omitzero"`
}

// ExportSettings returns those of all of a player's chats.
func (s *Service) ExportSettings(ctx context.Context, player uuid.UUID) ([]Settings, error) {
	rows, _ := s.Pool.Query(ctx,
		`SELECT match_id, read_id, muted, free_text FROM chat_members WHERE player_id = $1 ORDER BY match_id`, player)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Settings])
}

// Remove erases one message. Its id is not used again.
func (s *Service) Remove(ctx context.Context, match uuid.UUID, id int) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM messages WHERE match_id = $1 AND id = $2`, match, id)
	return err
}

// RemoveAllOf erases all that a player has said.
func (s *Service) RemoveAllOf(ctx context.Context, author uuid.UUID) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM messages WHERE author = $1`, author)
	return err
}

// EraseSettings erases a deleted player's choices and read marks.
func (s *Service) EraseSettings(ctx context.Context, player uuid.UUID) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM chat_members WHERE player_id = $1`, player)
	return err
}

// Sweep erases old messages, but for those of a match with a report that awaits its verdict.
func (s *Service) Sweep(ctx context.Context) error {
	for {
		swept, err := s.Pool.Exec(ctx, `
			DELETE FROM messages WHERE ctid = ANY(ARRAY(
				SELECT ctid FROM messages WHERE at < now() - $1::interval
				AND match_id NOT IN (SELECT match_id FROM reports WHERE status = 'open') LIMIT $2))`,
			retention, sweepBatch)
		if err != nil || swept.RowsAffected() < sweepBatch {
			return err
		}
	}
}
