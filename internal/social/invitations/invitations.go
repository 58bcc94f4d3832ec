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
	"github.com/carteado/carteado/internal/delivery/bus"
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

// Invitation is a lobby that the reader is asked into: by a friend, or for a rematch.
type Invitation struct {
	MatchID    uuid.UUID       `json:"match_id"`
	Game       string          `json:"game"`
	Preset     string          `json:"preset"`
	SeatCount  int             `json:"seat_count"`
	InviteCode string          `json:"invite_code"`
	RematchOf  *uuid.UUID      `json:"rematch_of,omitzero"`
	From       accounts.Player `json:"from"`
	CreatedAt  time.Time       `json:"created_at"`
}

// standing is the invitations to player $1 that still count: for a rematch or from a friend who is seated, to a
// table where no block stands in the way.
const standing = `
	FROM invitations i
	JOIN matches m ON m.id = i.match_id
	JOIN players p ON p.id = i.inviter AND p.deleted_at IS NULL AND p.banned_at IS NULL
	WHERE i.invitee = $1
	AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((p.id, $1), ($1, p.id)))
	AND (m.rematch_of IS NOT NULL
	     OR EXISTS (SELECT FROM members WHERE match_id = m.id AND player_id = p.id)
	     AND EXISTS (SELECT FROM friendships WHERE accepted AND (asker, asked) IN ((p.id, $1), ($1, p.id))))
	AND NOT EXISTS (
		SELECT FROM members s JOIN blocks b ON (b.blocker, b.blocked) IN ((s.player_id, $1), ($1, s.player_id))
		WHERE s.match_id = m.id)`

// List returns the invitations that a player can accept, one per lobby, the newest first.
func (s *Service) List(ctx context.Context, player uuid.UUID) ([]Invitation, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT * FROM (
			SELECT DISTINCT ON (m.id) m.id, m.game,
			       m.summary, coalesce(m.invite_code, m.id::text), m.rematch_of,
			       i.inviter, p.display_name, p.metadata, i.created_at`+standing+`
			AND m.status = 'lobby' AND NOT EXISTS (SELECT FROM members WHERE match_id = m.id AND player_id = $1)
			ORDER BY m.id, i.created_at
		) open ORDER BY created_at DESC LIMIT $2`, player, maxListed)
	var list []Invitation
	var i Invitation
	var stored []byte
	columns := []any{
		&i.MatchID, &i.Game, &stored, &i.InviteCode, &i.RematchOf,
		&i.From.ID, &i.From.DisplayName, &i.From.Metadata, &i.CreatedAt,
	}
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

// Invitee is someone who is asked into a lobby and has not answered.
type Invitee struct {
	MatchID uuid.UUID       `json:"match_id"`
	Player  accounts.Player `json:"player"`
}

// Invitees returns whom a player's lobbies await: the friends that they invited, and a rematch's other players.
func (s *Service) Invitees(ctx context.Context, player uuid.UUID) ([]Invitee, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT m.id, p.id, p.display_name, p.metadata
		FROM members me
		JOIN matches m ON m.id = me.match_id AND m.status = 'lobby'
		JOIN invitations i ON i.match_id = m.id AND (i.inviter = $1 OR m.rematch_of IS NOT NULL)
		JOIN players p ON p.id = i.invitee AND p.deleted_at IS NULL AND p.banned_at IS NULL
		WHERE me.player_id = $1 AND me.ended_at IS NULL
		AND NOT EXISTS (SELECT FROM members WHERE match_id = m.id AND player_id = p.id)
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((p.id, $1), ($1, p.id)))
		ORDER BY i.created_at DESC, p.id LIMIT $2`, player, maxListed)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (i Invitee, err error) {
		err = row.Scan(&i.MatchID, &i.Player.ID, &i.Player.DisplayName, &i.Player.Metadata)
		return i, err
	})
}

// wayIn is how a player who is invited, or seated already, enters a match.
type wayIn struct {
	code      string
	rematchOf *uuid.UUID
}

func (s *Service) findWayIn(ctx context.Context, match, player uuid.UUID) (way wayIn, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT coalesce(invite_code, ''), rematch_of FROM matches
		WHERE id = $2 AND (invite_code IS NOT NULL OR rematch_of IS NOT NULL)
		AND (EXISTS (SELECT FROM members WHERE match_id = $2 AND player_id = $1)
		     OR EXISTS (SELECT`+standing+` AND m.id = $2))`,
		player, match).Scan(&way.code, &way.rematchOf)
	if errors.Is(err, pgx.ErrNoRows) {
		return way, domain.Tell(domain.Text("That invitation no longer stands."), domain.Missing("invitation"))
	} else if err != nil {
		return way, fmt.Errorf("find an invitation: %w", err)
	}
	return way, nil
}

// Preview shows an invited player the lobby, and joins nothing.
func (s *Service) Preview(ctx context.Context, match uuid.UUID, reader matches.Reader) (*matches.Invite, error) {
	if _, err := s.findWayIn(ctx, match, reader.Player); err != nil {
		return nil, err
	}
	return s.matches.PreviewByID(ctx, match, reader)
}

// Accept seats an invited player. One who is already seated gets the match again, so a retry is safe.
func (s *Service) Accept(
	ctx context.Context, match uuid.UUID, reader matches.Reader, a matches.Acceptance,
) (view *matches.View, err error) {
	way, err := s.findWayIn(ctx, match, reader.Player)
	switch {
	case err != nil:
	case way.rematchOf != nil:
		view, err = s.matches.Rematch(ctx, *way.rematchOf, reader, a.Entropy, "")
	default:
		view, err = s.matches.Accept(ctx, way.code, reader, a)
	}
	if err != nil {
		return nil, err
	}
	return view, s.Dismiss(ctx, match, reader.Player) // or it would come back if they left the lobby
}

// Dismiss removes a player's invitations to a match.
func (s *Service) Dismiss(ctx context.Context, match, player uuid.UUID) error {
	_, err := bus.ChangeLists(ctx, s.pool, `
		DELETE FROM invitations WHERE invitee = $1 AND match_id = $2
		RETURNING invitee || ARRAY(SELECT player_id FROM members WHERE match_id = $2)`, player, match)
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
