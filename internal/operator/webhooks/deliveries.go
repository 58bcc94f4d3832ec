package webhooks

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/kit/paging"
)

// retention is how long a delivery is listed, and can be sent again.
const retention = 7 * 24 * time.Hour

const (
	pending   = "pending"
	delivered = "delivered"
	failed    = "failed"
)

var statuses = []string{pending, delivered, failed}

// Delivery is one event on its way to one webhook.
type Delivery struct {
	ID            uuid.UUID `json:"id"`
	Event         Event     `json:"event"`
	About         uuid.UUID `json:"about"`
	Status        string    `json:"status"`
	Attempts      int       `json:"attempts"`
	CreatedAt     time.Time `json:"created_at"`
	LastAttempt   *Attempt  `json:"last_attempt,omitzero"`
	NextAttemptAt time.Time `json:"next_attempt_at,omitzero"`
}

// Attempt is how one request to an endpoint went.
type Attempt struct {
	At             time.Time `json:"at"`
	OK             bool      `json:"ok"`
	ResponseStatus int       `json:"response_status,omitzero"`
	Error          string    `json:"error,omitempty"`
}

type storedAttempt struct {
	at             *time.Time
	responseStatus int
	fault          string
}

func (a storedAttempt) shown() *Attempt {
	if a.at == nil {
		return nil
	}
	return &Attempt{At: domain.ShownTime(*a.at), OK: a.fault == "", ResponseStatus: a.responseStatus, Error: a.fault}
}

const selectDeliveries = `
	SELECT id, event, about, status, attempts, created_at, round_began_at, attempted_at, response_status, error
	FROM webhook_deliveries WHERE webhook_id = $1`

func scanDelivery(row pgx.CollectableRow) (d Delivery, err error) {
	var last storedAttempt
	var next time.Time
	err = row.Scan(&d.ID, &d.Event, &d.About, &d.Status, &d.Attempts, &d.CreatedAt, &next,
		&last.at, &last.responseStatus, &last.fault)
	d.CreatedAt, d.LastAttempt = domain.ShownTime(d.CreatedAt), last.shown()
	if d.Attempts > 0 {
		next = last.at.Add(jobs.WaitAfter(d.Attempts))
	}
	if d.Status == pending {
		d.NextAttemptAt = domain.ShownTime(next)
	}
	return d, err
}

// Deliveries returns a page of a webhook's deliveries, the newest first. An empty status picks all.
func (s *Service) Deliveries(
	ctx context.Context, webhook uuid.UUID, status, cursor string, limit int,
) (page paging.Page[Delivery], err error) {
	before := uuid.Max
	if cursor != "" && !paging.Place(cursor, &before) {
		return page, domain.Invalid("cursor", "is not the next_cursor of a page of this list")
	}
	query := selectDeliveries + ` AND id < $2`
	if slices.Contains(statuses, status) {
		query += ` AND status = '` + status + `'` // spelled out, so that the plan can use the partial index
	} else if status != "" {
		return page, domain.NotOneOf("status", status, statuses)
	}
	tag, err := s.config.Pool.Exec(ctx, `SELECT FROM webhooks WHERE id = $1`, webhook)
	if err != nil {
		return page, fmt.Errorf("find a webhook: %w", err)
	} else if tag.RowsAffected() == 0 {
		return page, domain.Missing("webhook")
	}
	rows, _ := s.config.Pool.Query(ctx, query+` ORDER BY id DESC LIMIT $3`, webhook, before, limit+1)
	found, err := pgx.CollectRows(rows, scanDelivery)
	if err != nil {
		return page, fmt.Errorf("list deliveries: %w", err)
	}
	return paging.Cut(found, limit, func(last Delivery) any { return last.ID })
}

// Ping sends a webhook a message that means nothing, to try the endpoint and its check of the signature.
func (s *Service) Ping(ctx context.Context, webhook uuid.UUID) (d Delivery, err error) {
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		added, err := s.enqueue(ctx, tx, ping, uuid.New(), s.config.Now(), `id = $6`, webhook)
		if err != nil {
			return err
		} else if len(added) == 0 {
			return domain.Missing("webhook")
		}
		d, err = readDelivery(ctx, tx, added[0])
		return err
	})
	return d, err
}

// Retry begins a delivery anew, whatever became of it: an attempt now, and a day of retries.
func (s *Service) Retry(ctx context.Context, webhook, id uuid.UUID) (d Delivery, err error) {
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			UPDATE webhook_deliveries SET status = 'pending', round = round + 1, round_began_at = $3, attempts = 0
			WHERE webhook_id = (SELECT id FROM webhooks WHERE id = $1) AND id = $2 RETURNING webhook_id, id, round`,
			webhook, id, s.config.Now())
		renewed, err := pgx.CollectRows(rows, pgx.RowToStructByPos[deliverArgs])
		if err != nil {
			return fmt.Errorf("renew a delivery: %w", err)
		} else if len(renewed) == 0 {
			return domain.Missing("delivery")
		}
		if err := s.config.Jobs.AddTo(ctx, tx, laneOf(webhook), renewed[0]); err != nil {
			return err
		}
		d, err = readDelivery(ctx, tx, renewed[0])
		return err
	})
	return d, err
}

func readDelivery(ctx context.Context, tx pgx.Tx, job deliverArgs) (Delivery, error) {
	rows, _ := tx.Query(ctx, selectDeliveries+` AND id = $2`, job.Webhook, job.Delivery)
	return pgx.CollectOneRow(rows, scanDelivery)
}

// Sweep removes the deliveries that have been listed long enough. One that still awaits its last attempt, as after a
// long stop, stays for as long as a job may be retried.
func (s *Service) Sweep(ctx context.Context) error {
	const longestPending = 30 * 24 * time.Hour
	now := s.config.Now()
	return s.deleteDeliveries(ctx, `round_began_at < $1 AND (status <> 'pending' OR round_began_at < $2)`,
		now.Add(-retention), now.Add(-longestPending))
}

// deleteDeliveries goes in stretches, so that a job that runs out of time has not worked in vain.
func (s *Service) deleteDeliveries(ctx context.Context, condition string, args ...any) error {
	for {
		tag, err := s.config.Pool.Exec(ctx, `
			DELETE FROM webhook_deliveries
			WHERE ctid = ANY(ARRAY(SELECT ctid FROM webhook_deliveries WHERE `+condition+` LIMIT 10000))`, args...)
		if err != nil {
			return fmt.Errorf("delete deliveries: %w", err)
		} else if tag.RowsAffected() == 0 {
			return nil
		}
	}
}
