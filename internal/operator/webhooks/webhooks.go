// Package webhooks tells a studio's servers what has happened, by the Standard Webhooks specification.
//
// An event becomes a delivery and a job for each webhook that wants it, in the transaction that gives rise to it. Each
// webhook's jobs have a lane of their own, so a dead endpoint holds up only itself.
package webhooks

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/reports"
)

const (
	maxWebhooks  = 20
	maxURLLength = 2000
	// dropAfter is when no transaction can still be adding deliveries for a webhook that it saw before its deletion.
	dropAfter = 5 * time.Minute
)

// Config is what the service works with.
type Config struct {
	Pool    *pgxpool.Pool
	Jobs    *jobs.Queue
	Matches *matches.Service
	Reports *reports.Service
	Now     func() time.Time
	// OnAttempt hears how each attempt went: "delivered", "retried" or "failed".
	OnAttempt func(result string)
}

// Service is the webhooks.
type Service struct {
	config Config
	client *http.Client
	wake   loop.Signal
}

// New returns the service. A node delivers once it runs the Job.
func New(config Config) *Service {
	s := &Service{config: config, client: newClient(), wake: loop.NewSignal()}
	jobs.Handle(config.Jobs, s.deliver)
	jobs.Handle(config.Jobs, s.drop)
	return s
}

// Request says where to send which events.
type Request struct {
	URL    string  `json:"url"`
	Events []Event `json:"events"`
}

// Webhook is an endpoint with how it has been doing.
type Webhook struct {
	ID uuid.UUID `json:"id"`
	Request
	CreatedAt   time.Time `json:"created_at"`
	Pending     int       `json:"pending"`
	LastAttempt *Attempt  `json:"last_attempt,omitzero"`
	Secret      string    `json:"secret,omitempty"` // only from Create
}

// Host returns the server that a checked request names.
func (r *Request) Host() string {
	address, _ := url.Parse(r.URL)
	return address.Host
}

func (r *Request) tidy() error {
	address, err := url.Parse(r.URL)
	switch {
	case err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http":
		return domain.Invalid("url", "must be a whole address that begins with https:// or http://")
	case len(r.URL) > maxURLLength:
		return domain.Invalid("url", "may have at most %d bytes", maxURLLength)
	case address.User != nil:
		return domain.Invalid("url", "may hold no user or password; check the signature instead")
	case len(r.Events) == 0:
		return domain.NotOneOf("events", "", Events)
	}
	for i, event := range r.Events {
		if !slices.Contains(Events, event) {
			return domain.NotOneOf("events."+strconv.Itoa(i), event, Events)
		}
	}
	r.Events = slices.Compact(slices.Sorted(slices.Values(r.Events)))
	return nil
}

// Create adds a webhook and returns it with its secret. So does a caller's retry with the same idempotency key.
func (s *Service) Create(
	ctx context.Context, caller uuid.UUID, request Request, idempotencyKey string,
) (hook Webhook, err error) {
	if err := cmp.Or(matches.CheckKey(idempotencyKey), request.tidy()); err != nil {
		return hook, err
	}
	var key []byte
	if idempotencyKey != "" {
		key = new(sha256.Sum256(append(caller[:], idempotencyKey...)))[:]
	}
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		// It makes the count exact, and lets readers pass.
		if _, err := tx.Exec(ctx, `LOCK TABLE webhooks IN SHARE ROW EXCLUSIVE MODE`); err != nil {
			return err
		}
		err := tx.QueryRow(ctx, `SELECT id, url, events, created_at, secret FROM webhooks WHERE request_key = $1`, key).
			Scan(&hook.ID, &hook.URL, &hook.Events, &hook.CreatedAt, &hook.Secret)
		if errors.Is(err, pgx.ErrNoRows) {
			hook, err = s.insert(ctx, tx, request, key)
		} else if err == nil && (hook.URL != request.URL || !slices.Equal(hook.Events, request.Events)) {
			return domain.BrokenRule.Refuse("idempotency_key_reused",
				"this Idempotency-Key came with another webhook before; use a new key for each")
		}
		return err
	})
	hook.CreatedAt = domain.ShownTime(hook.CreatedAt)
	s.wake.Wake()
	return hook, err
}

func (s *Service) insert(ctx context.Context, tx pgx.Tx, request Request, key []byte) (Webhook, error) {
	hook := Webhook{ID: uuid.Must(uuid.NewV7()), Request: request, CreatedAt: s.config.Now(), Secret: newSecret()}
	tag, err := tx.Exec(ctx, `
		INSERT INTO webhooks (id, url, events, secret, request_key, created_at)
		SELECT $1, $2, $3, $4, $5, $6 WHERE (SELECT count(*) FROM webhooks) < $7`,
		hook.ID, hook.URL, hook.Events, hook.Secret, key, hook.CreatedAt, maxWebhooks)
	if err == nil && tag.RowsAffected() == 0 {
		return hook, domain.BrokenRule.Refuse("limit_reached",
			"there can be %d webhooks; delete one first", maxWebhooks)
	}
	return hook, err
}

func newSecret() string {
	var secret [32]byte
	_, _ = rand.Read(secret[:]) // it cannot fail
	return "whsec_" + base64.StdEncoding.EncodeToString(secret[:])
}

// List returns the webhooks, the oldest first, without their secrets.
func (s *Service) List(ctx context.Context) ([]Webhook, error) {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT id, url, events, created_at,
		       (SELECT count(*) FROM webhook_deliveries WHERE webhook_id = w.id AND status = 'pending'),
		       attempted_at, coalesce(response_status, 0), coalesce(error, '')
		FROM webhooks w LEFT JOIN LATERAL (
			SELECT attempted_at, response_status, error FROM webhook_deliveries
			WHERE webhook_id = w.id AND attempted_at IS NOT NULL ORDER BY attempted_at DESC LIMIT 1
		) latest ON true ORDER BY id`)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (hook Webhook, err error) {
		var last storedAttempt
		err = row.Scan(&hook.ID, &hook.URL, &hook.Events, &hook.CreatedAt, &hook.Pending,
			&last.at, &last.responseStatus, &last.fault)
		hook.CreatedAt, hook.LastAttempt = domain.ShownTime(hook.CreatedAt), last.shown()
		return hook, err
	})
}

type dropArgs struct {
	Webhook uuid.UUID `json:"webhook"`
}

func (dropArgs) Kind() string { return "drop_webhook" }

// Delete removes a webhook. No attempt begins after that, and a job clears away its deliveries.
func (s *Service) Delete(ctx context.Context, id uuid.UUID) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		tag, err := tx.Exec(ctx, `DELETE FROM webhooks WHERE id = $1`, id)
		if err != nil {
			return fmt.Errorf("delete a webhook: %w", err)
		} else if tag.RowsAffected() == 0 {
			return domain.Missing("webhook")
		}
		return s.config.Jobs.Add(ctx, tx, dropArgs{id}, s.config.Now().Add(dropAfter))
	})
}

func (s *Service) drop(ctx context.Context, args dropArgs) error {
	if err := s.config.Jobs.DropLane(ctx, laneOf(args.Webhook)); err != nil {
		return err
	}
	return s.deleteDeliveries(ctx, `webhook_id = $1`, args.Webhook)
}

func laneOf(webhook uuid.UUID) jobs.Lane { return jobs.Lane("webhook-" + webhook.String()) }

// Job keeps this node at work on the lane of every webhook.
func (s *Service) Job() loop.Job {
	return loop.Job{Name: "webhooks", Every: time.Second, Wake: s.wake, Once: s.workLanes}
}

func (s *Service) workLanes(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	rows, _ := s.config.Pool.Query(ctx, `SELECT id FROM webhooks`)
	lanes, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (jobs.Lane, error) {
		id, err := pgx.RowTo[uuid.UUID](row)
		return laneOf(id), err
	})
	if err != nil {
		return fmt.Errorf("read the webhooks: %w", err)
	}
	return s.config.Jobs.WorkLanes(ctx, lanes)
}

// Close ends the connections that are kept open to the endpoints.
func (s *Service) Close() { s.client.CloseIdleConnections() }
