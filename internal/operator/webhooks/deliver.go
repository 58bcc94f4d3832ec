package webhooks

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/carteado/carteado/domain"
)

const (
	answerTimeout = 15 * time.Second
	// patience is how long a delivery is retried. Its last attempt is the first one after that.
	patience = 24 * time.Hour
	// maxAnswer is read so that the connection can serve again. None of it is kept.
	maxAnswer = 64 << 10
)

// newClient follows no redirect, so a signed message goes only where the operator said.
func newClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 8, IdleConnTimeout: 30 * time.Second,
			MaxResponseHeaderBytes: maxAnswer,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       answerTimeout,
	}
}

type deliverArgs struct {
	Webhook  uuid.UUID `json:"webhook"`
	Delivery uuid.UUID `json:"delivery"`
	Round    int       `json:"round"`
}

func (deliverArgs) Kind() string { return "deliver_webhook" }

// isDue picks a job's delivery, unless that has ended or the operator has given it a new job.
const isDue = `webhook_id = $1 AND d.id = $2 AND round = $3 AND status = 'pending'`

// due is a delivery that awaits an attempt.
type due struct {
	deliverArgs
	url, secret  string
	event        Event
	about        uuid.UUID
	createdAt    time.Time
	roundBeganAt time.Time
}

// deliver makes one attempt. Its error has the job tried again.
func (s *Service) deliver(ctx context.Context, args deliverArgs) error {
	d := due{deliverArgs: args}
	err := s.config.Pool.QueryRow(ctx, `
		SELECT url, secret, event, about, d.created_at, round_began_at
		FROM webhook_deliveries d JOIN webhooks w ON w.id = webhook_id WHERE `+isDue,
		args.Webhook, args.Delivery, args.Round).
		Scan(&d.url, &d.secret, &d.event, &d.about, &d.createdAt, &d.roundBeganAt)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return fmt.Errorf("read a delivery: %w", err)
	}
	responseStatus, failure := s.attempt(ctx, d)
	if ctx.Err() != nil { // the node is stopping, which is not the endpoint's fault
		return ctx.Err()
	}
	return s.record(ctx, d, responseStatus, failure)
}

func (s *Service) attempt(ctx context.Context, d due) (responseStatus int, err error) {
	request, err := s.compose(ctx, d)
	if err != nil {
		return 0, fmt.Errorf("the message could not be made: %w", err)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, explain(err)
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswer) // the status has said all
	switch status := response.StatusCode; status / 100 {
	case 2:
		return status, nil
	case 3:
		return status, fmt.Errorf("the answer was %d, and redirects are not followed", status)
	default:
		return status, fmt.Errorf("the answer was %d", status)
	}
}

func (s *Service) compose(ctx context.Context, d due) (*http.Request, error) {
	data, err := s.describe(ctx, d)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(struct {
		Type      Event     `json:"type"`
		Timestamp time.Time `json:"timestamp"`
		Data      any       `json:"data"`
	}{d.event, domain.ShownTime(d.createdAt), data}, json.Deterministic(true), jsontext.EscapeForHTML(true))
	if err != nil {
		return nil, err
	}
	signer, err := standardwebhooks.NewWebhook(d.secret)
	if err != nil {
		return nil, err
	}
	id, now := d.Delivery.String(), s.config.Now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, d.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Carteado")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	return request, nil
}

// explain leaves the URL out, since the error is logged and some hold a token.
func explain(err error) error {
	failure, ok := errors.AsType[*url.Error](err)
	switch {
	case !ok:
		return err
	case failure.Timeout():
		return fmt.Errorf("no answer came within %s", answerTimeout)
	case errors.Is(err, io.EOF):
		return errors.New("the connection was closed without an answer")
	}
	return failure.Err
}

// record returns the failure if the delivery is to be tried again.
func (s *Service) record(ctx context.Context, d due, responseStatus int, failure error) error {
	now := s.config.Now()
	status, result, fault := delivered, delivered, ""
	if failure != nil {
		status, result, fault = pending, "retried", shorten(failure.Error())
	}
	if failure != nil && now.Sub(d.roundBeganAt) >= patience {
		status, result = failed, failed
	}
	s.config.OnAttempt(result)
	_, err := s.config.Pool.Exec(ctx, `
		UPDATE webhook_deliveries d
		SET status = $4, attempts = attempts + 1, attempted_at = $5, response_status = $6, error = $7 WHERE `+isDue,
		d.Webhook, d.Delivery, d.Round, status, now, responseStatus, fault)
	switch {
	case err != nil:
		return fmt.Errorf("record a delivery: %w", err)
	case status == pending:
		return fmt.Errorf("webhook %s: %s", d.Webhook, fault)
	}
	return nil
}

// shorten makes an error fit to store. It may quote what the endpoint sent.
func shorten(text string) string {
	const longest = 300
	return strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), longest)], "\x00", ""), "")
}
