package accounts

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Session is one sign-in, as its player sees it.
type Session struct {
	ID          uuid.UUID `json:"id"`
	Client      string    `json:"client"`
	Current     bool      `json:"current"`
	CreatedAt   time.Time `json:"created_at"`
	RefreshedAt time.Time `json:"refreshed_at"`
}

// Sessions lists a player's sign-ins, the most recently used first.
func (s *Service) Sessions(ctx context.Context, who Identity) ([]Session, error) {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT id, client, id = $2, created_at, refreshed_at FROM sessions
		WHERE player_id = $1 ORDER BY refreshed_at DESC`,
		who.Player, who.Session)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Session, error) {
		session, err := pgx.RowToStructByPos[Session](row)
		session.CreatedAt = domain.ShownTime(session.CreatedAt)
		session.RefreshedAt = domain.ShownTime(session.RefreshedAt)
		return session, err
	})
}

// EndSession ends one of a player's sign-ins, on this node at once and on the others within a second.
func (s *Service) EndSession(ctx context.Context, who Identity) error {
	ended, err := s.endSessions(ctx, `id = $2`, who)
	if err == nil && ended == 0 {
		return domain.Missing("sign-in")
	}
	return err
}

// ShutOut ends a sign-in at the wish of another, and takes back the player's transfer codes.
func (s *Service) ShutOut(ctx context.Context, who Identity) error {
	if err := s.EndSession(ctx, who); err != nil {
		return err
	}
	return s.dropTransferCodes(ctx, who.Player)
}

// EndOtherSessions ends all of a player's sign-ins but one, and takes back their transfer codes.
func (s *Service) EndOtherSessions(ctx context.Context, who Identity) error {
	if _, err := s.endSessions(ctx, `id <> $2`, who); err != nil {
		return err
	}
	return s.dropTransferCodes(ctx, who.Player)
}

func (s *Service) endSessions(ctx context.Context, which string, who Identity) (int64, error) {
	tag, err := s.config.Pool.Exec(ctx, `
		WITH ended AS (DELETE FROM sessions WHERE player_id = $1 AND `+which+` RETURNING id)
		INSERT INTO revocations (subject, reason) SELECT id, $3 FROM ended`, who.Player, who.Session, reasonEnded)
	if err != nil {
		return 0, fmt.Errorf("end a session: %w", err)
	}
	return tag.RowsAffected(), s.loadRevocations(ctx)
}
