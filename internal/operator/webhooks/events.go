package webhooks

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// Event is a kind of thing that happens.
type Event string

// The events. Each is about a match, a report or a player, and happens to that once.
const (
	MatchFinished Event = "match.finished"
	MatchVoided   Event = "match.voided"
	PlayerDeleted Event = "player.deleted"
	ReportCreated Event = "report.created"
	// ping is sent to one webhook, when the operator asks.
	ping Event = "ping"
)

// Events is what a webhook can ask for.
var Events = []Event{MatchFinished, MatchVoided, PlayerDeleted, ReportCreated}

// Announce stores an event for each webhook that wants it, in the transaction that makes it true. It waits for no lock
// and no endpoint, and a repeat adds nothing.
func (s *Service) Announce(ctx context.Context, tx pgx.Tx, event Event, about uuid.UUID, at time.Time) error {
	_, err := s.enqueue(ctx, tx, event, about, at, `$2 = ANY(events)`)
	return err
}

// enqueue adds a delivery for each webhook that a condition picks. They share an id, as they are one message.
func (s *Service) enqueue(
	ctx context.Context, tx pgx.Tx, event Event, about uuid.UUID, at time.Time, condition string, args ...any,
) ([]deliverArgs, error) {
	rows, _ := tx.Query(ctx, `
		INSERT INTO webhook_deliveries (webhook_id, id, event, about, created_at, round_began_at)
		SELECT id, $1, $2::text, $3, $4, $5 FROM webhooks WHERE `+condition+`
		ON CONFLICT DO NOTHING RETURNING webhook_id, id, round`,
		append([]any{uuid.Must(uuid.NewV7()), event, about, at, s.config.Now()}, args...)...)
	added, err := pgx.CollectRows(rows, pgx.RowToStructByPos[deliverArgs])
	if err != nil {
		return nil, fmt.Errorf("announce %s: %w", event, err)
	}
	for _, job := range added {
		if err := s.config.Jobs.AddTo(ctx, tx, laneOf(job.Webhook), job); err != nil {
			return nil, err
		}
	}
	return added, nil
}

// describe makes an event's data for each attempt anew, so that nothing is handed out that was erased meanwhile.
func (s *Service) describe(ctx context.Context, d due) (any, error) {
	switch d.event {
	case MatchFinished, MatchVoided:
		return s.describeMatch(ctx, d.about)
	case ReportCreated:
		return s.config.Reports.Outline(ctx, d.about)
	case PlayerDeleted:
		return map[string]uuid.UUID{"player_id": d.about}, nil
	case ping:
		return map[string]uuid.UUID{"webhook_id": d.Webhook}, nil
	}
	return nil, fmt.Errorf("the event %s: %w", d.event, domain.ErrNewerRelease)
}

type matchData struct {
	MatchID  uuid.UUID      `json:"match_id"`
	Game     string         `json:"game"`
	Preset   string         `json:"preset"`
	Rated    bool           `json:"rated"`
	Practice bool           `json:"practice"`
	Void     bool           `json:"void"`
	LeagueID uuid.UUID      `json:"league_id,omitzero"`
	Metadata jsontext.Value `json:"metadata,omitzero"`
	Result   *domain.Result `json:"result"`
	Seats    []seatData     `json:"seats"`
}

type seatData struct {
	Seat     int    `json:"seat"`
	PlayerID string `json:"player_id,omitempty"`
	Bot      bool   `json:"bot"`
	Won      bool   `json:"won"`
	Resigned bool   `json:"resigned"`
}

func (s *Service) describeMatch(ctx context.Context, id uuid.UUID) (matchData, error) {
	reading, err := s.config.Matches.Inspect(ctx, id)
	if err != nil {
		return matchData{}, err
	}
	report, err := reading.Report()
	if err != nil {
		return matchData{}, err
	}
	outline := reading.Summary()
	data := matchData{
		MatchID: id, Game: report.Game, Preset: report.Preset, Rated: report.Rated, Practice: report.Practice,
		Void: report.Void, LeagueID: outline.LeagueID, Metadata: outline.Metadata, Result: outline.Result,
	}
	for i, seat := range report.Seats {
		data.Seats = append(data.Seats,
			seatData{Seat: i, PlayerID: seat.PlayerID, Bot: seat.Bot, Won: seat.Won, Resigned: seat.Resigned})
	}
	return data, nil
}
