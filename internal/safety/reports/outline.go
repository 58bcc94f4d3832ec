package reports

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Outline says what a report is about, with no player's text and without its reporter.
type Outline struct {
	ReportID  uuid.UUID `json:"report_id"`
	Kind      string    `json:"kind,omitempty"`
	Reason    string    `json:"reason,omitempty"`
	AccusedID uuid.UUID `json:"accused_id,omitzero"`
	MatchID   uuid.UUID `json:"match_id,omitzero"`
}

// Outline has only the id of a report that was erased with the player whom it was about.
func (s *Service) Outline(ctx context.Context, id uuid.UUID) (Outline, error) {
	o := Outline{ReportID: id}
	err := s.Pool.QueryRow(ctx, `SELECT kind, reason, accused, match_id FROM reports WHERE id = $1`, id).
		Scan(&o.Kind, &o.Reason, &o.AccusedID, &o.MatchID)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return o, fmt.Errorf("read a report: %w", err)
	}
	return o, nil
}
