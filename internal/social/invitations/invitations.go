// Package invitations lets a player ask a friend into their lobby, without passing a code around.
package invitations

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/matches"
)

const maxListed = 200

// Service is the invitations to the lobbies of a match service.
type Service struct {
	pool    *pgxpool.Pool
	matches *matches.Service
	now     func() time.Time
}

// New returns the service.
func New(pool *pgxpool.Pool, matches *matches.Service, now func() time.Time) *Service {
	return &Service{pool: pool, matches: matches, now: now}
}

// Invitation is a lobby that a friend has asked the reader into.
type Invitation struct {
	MatchID    uuid.UUID       `json:"match_id"`
	Game       string          `json:"game"`
	Preset     string          `json:"preset"`
	SeatCount  int             `json:"seat_count"`
	InviteCode string          `json:"invite_code"`
	From       accounts.Player `json:"from"`
	CreatedAt  time.Time       `json:"created_at"`
}

// standing is the invitations to player $1 that still count: from a friend who is seated, to a table where no
// block stands in the way.
const standing = `
	FROM invitations i
	JOIN matches m ON m.id = i.match_id
	JOIN visible_friends f ON f.player_id = i.invitee AND f.friend_id = i.inviter AND f.status = 'friend'
	WHERE i.invitee = $1
	AND EXISTS (SELECT FROM members WHERE match_id = m.id AND player_id = i.inviter)
	AND NOT EXISTS (
		SELECT FROM members s JOIN blocks b ON (b.blocker, b.blocked) IN ((s.player_id, $1), ($1, s.player_id))
		WHERE s.match_id = m.id)`

// List returns the invitations that a player can accept, one per lobby, the newest first.
func (s *Service) List(ctx context.Context, player uuid.UUID) ([]Invitation, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT * FROM (
			SELECT DISTINCT ON (m.id) m.id, m.game,
			       m.summary, m.invite_code,
			       i.inviter, f.display_name, i.created_at`+standing+`
			AND m.status = 'lobby' AND NOT EXISTS (SELECT FROM members WHERE match_id = m.id AND player_id = $1)
			ORDER BY m.id, i.created_at
		) open ORDER BY created_at DESC LIMIT $2`, player, maxListed)
	var list []Invitation
	var i Invitation
	var stored []byte
	columns := []any{&i.MatchID, &i.Game, &stored, &i.InviteCode, &i.From.ID, &i.From.DisplayName, &i.CreatedAt}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		var summary matches.StoredSummary
		if json.Unmarshal(stored, &summary) == nil { // a damaged lobby hides no other
			i.Preset, i.SeatCount = summary.Preset, summary.SeatCount
			i.CreatedAt = domain.ShownTime(i.CreatedAt)
			list = append(list, i)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("list invitations: %w", err)
	}
	return list, nil
}

// Accept seats an invited player. One who is already seated gets the match again, so a retry is safe.
func (s *Service) Accept(
	ctx context.Context, match uuid.UUID, reader matches.Reader, a matches.Acceptance,
) (*matches.View, error) {
	var code string
	err := s.pool.QueryRow(ctx, `
		SELECT invite_code FROM matches WHERE id = $2 AND invite_code IS NOT NULL
		AND (EXISTS (SELECT FROM members WHERE match_id = $2 AND player_id = $1)
		     OR EXISTS (SELECT`+standing+` AND m.id = $2))`,
		reader.Player, match).Scan(&code)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, domain.Missing("invitation")
	} else if err != nil {
		return nil, fmt.Errorf("find an invitation: %w", err)
	}
	view, err := s.matches.Accept(ctx, code, reader, a)
	if err != nil {
		return nil, err
	}
	return view, s.Dismiss(ctx, match, reader.Player) // or it would come back if they left the lobby
}

// Dismiss removes a player's invitations to a match.
func (s *Service) Dismiss(ctx context.Context, match, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM invitations WHERE invitee = $1 AND match_id = $2`, player, match)
	return err
}

// Sweep removes the invitations that have outlived any lobby.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM invitations WHERE created_at < $1`, s.now().Add(-domain.LobbyLife))
	return err
}

// Erase removes the invitations to and from a deleted player.
func (s *Service) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM invitations WHERE invitee = $1 OR inviter = $1`, player)
	return err
}

// Record is an invitation as it is stored, for a player's download.
type Record struct {
	MatchID   uuid.UUID `json:"match_id"`
	From      uuid.UUID `json:"from"`
	To        uuid.UUID `json:"to"`
	CreatedAt time.Time `json:"created_at"`
}

// Export returns the invitations that a player has sent, and those to them that they may know of.
func (s *Service) Export(ctx context.Context, player uuid.UUID) ([]Record, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT match_id, inviter, invitee, created_at FROM invitations WHERE inviter = $1
		UNION ALL SELECT i.match_id, i.inviter, i.invitee, i.created_at`+standing+` ORDER BY created_at`, player)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Record, error) {
		r, err := pgx.RowToStructByPos[Record](row)
		r.CreatedAt = domain.ShownTime(r.CreatedAt)
		return r, err
	})
}
