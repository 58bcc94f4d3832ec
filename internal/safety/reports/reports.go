// Package reports takes players' reports of stories, messages, names, decks and conduct, and carries out the
// operator's verdicts.
package reports

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/shares"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/internal/social/leagues"
)

const (
	maxPerDay = 50
	maxOpen   = 500
	// retention is how long after its filing a closed report is kept. An open one waits for its verdict.
	retention = 365 * 24 * time.Hour
)

// Service is the reports.
type Service struct {
	Pool       *pgxpool.Pool
	Accounts   *accounts.Service
	Matches    *matches.Service
	Moderation *moderation.Service
	Decks      *decks.Store
	Shares     *shares.Store
	Chat       *chat.Service
	Leagues    *leagues.Service
	Logger     *slog.Logger
	// OnFile runs in the transaction that stores a new report.
	OnFile func(ctx context.Context, tx pgx.Tx, report uuid.UUID) error
}

// Report is a report as its reporter sees it.
type Report struct {
	ID        uuid.UUID `json:"id"`
	Kind      string    `json:"kind"`
	Reason    string    `json:"reason"`
	Note      string    `json:"note,omitempty"`
	Status    string    `json:"status"`
	CreatedAt time.Time `json:"created_at"`
}

const reportColumns = `id, kind, reason, note, status, created_at`

// File stores a report. While the reporter has an open one that says the same of the same thing, it returns that, so
// a retry adds nothing.
func (s *Service) File(ctx context.Context, reporter uuid.UUID, request Request) (report Report, err error) {
	if err := request.tidy(); err != nil {
		return Report{}, err
	}
	about, err := s.locate(ctx, reporter, request)
	if err != nil {
		return Report{}, err
	} else if about.Accused == reporter {
		return Report{}, domain.Tell(domain.Text("You cannot report yourself."),
			domain.Invalid("kind",
				"this %s is your own; only another player's can be reported", request.Kind))
	}
	id := uuid.Must(uuid.NewV7())
	err = pgx.BeginFunc(ctx, s.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, reporter); err != nil {
			return err
		}
		const columns = `reporter, kind, reason, note, ` + subjectColumns
		const values = `$1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11`
		said := []any{
			reporter, request.Kind, request.Reason, request.Note,
			about.Accused, about.MatchID, about.Refs, about.DeckID, about.DeckRevision, about.Name, about.LeagueID,
		}
		rows, _ := tx.Query(ctx,
			`SELECT `+reportColumns+` FROM reports WHERE status = 'open' AND (`+columns+`) = (`+values+`)`, said...)
		report, err = pgx.CollectOneRow(rows, scanReport)
		if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		if err := checkLimits(ctx, tx, reporter); err != nil {
			return err
		}
		rows, _ = tx.Query(ctx,
			`INSERT INTO reports (`+columns+`, id) VALUES (`+values+`, $12) RETURNING `+reportColumns,
			append(said, id)...)
		report, err = pgx.CollectOneRow(rows, scanReport)
		if err != nil {
			return err
		}
		return s.OnFile(ctx, tx, id)
	})
	if err == nil && report.ID == id {
		s.Logger.Warn("a report awaits the operator", "report_id", id, "kind", report.Kind, "reason", report.Reason)
	}
	return report, err
}

func checkLimits(ctx context.Context, tx pgx.Tx, reporter uuid.UUID) error {
	var today, open int
	err := tx.QueryRow(ctx, `
		SELECT count(*) FILTER (WHERE created_at > now() - interval '1 day'), count(*) FILTER (WHERE status = 'open')
		FROM reports WHERE reporter = $1`, reporter).Scan(&today, &open)
	switch {
	case err != nil:
		return fmt.Errorf("count a player's reports: %w", err)
	case today >= maxPerDay:
		return &domain.Refusal{
			Kind: domain.RateLimited, Code: "rate_limited", RetryAfter: time.Hour,
			Detail: fmt.Sprintf("a player can file %d reports a day; block the other player meanwhile", maxPerDay),
		}
	case open >= maxOpen:
		return domain.Tell(domain.Text("Many of your reports are still open. Block the other player meanwhile."),
			domain.BrokenRule.Refuse("limit_reached",
				"%d of your reports await the operator, the most allowed; block the other player meanwhile", maxOpen))
	}
	return nil
}

// Sweep removes the closed reports that have been kept long enough.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.Pool.Exec(ctx, `DELETE FROM reports WHERE status <> 'open' AND created_at < now() - $1::interval`,
		retention)
	return err
}

// List returns a player's own reports, the latest first.
func (s *Service) List(ctx context.Context, reporter uuid.UUID) ([]Report, error) {
	rows, _ := s.Pool.Query(ctx, `SELECT `+reportColumns+` FROM reports WHERE reporter = $1 ORDER BY id DESC`, reporter)
	return pgx.CollectRows(rows, scanReport)
}

// Erase removes the reports about a player. Those by them stay, without author or note: someone who leaves
// because of abuse should not take its report along.
func (s *Service) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.Pool.Exec(ctx, `
		WITH about AS (DELETE FROM reports WHERE accused = $1)
		UPDATE reports SET reporter = NULL, note = '' WHERE reporter = $1`, player)
	return err
}

func scanReport(row pgx.CollectableRow) (Report, error) {
	report, err := pgx.RowToStructByPos[Report](row)
	report.CreatedAt = domain.ShownTime(report.CreatedAt)
	return report, err
}
