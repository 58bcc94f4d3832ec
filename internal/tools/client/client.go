// Package client keys its commands, retries them, and refreshes its token. The demo, the benchmark and the fault run
// play through it, and not through clients/go: they choose each key and how long to retry, and decode only what they
// need, since they share their cores with the server that they measure.
package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/openapi"
)

// Server is how to reach a Carteado.
type Server struct {
	URL  string
	HTTP *http.Client
	// Patience is how long a request is retried after a lost answer, a 429 or a 503.
	Patience time.Duration
}

// Player is a signed-in guest. It is for one goroutine at a time.
type Player struct {
	Server
	openapi.SignIn
}

// Refused is a problem document as an error.
type Refused struct {
	openapi.Problem
	retryAfter time.Duration
}

func (r *Refused) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Detail) }

// CheckReady returns why a server cannot serve, or nil.
func CheckReady(ctx context.Context, url string) error {
	p := &Player{Server: Server{URL: url, HTTP: http.DefaultClient}}
	if err := p.Get(ctx, "/readyz", &openapi.Health{}); err != nil {
		return fmt.Errorf("no Carteado is ready at %s (%w); start one with `carteado serve`, or check --url", url, err)
	}
	return nil
}

// Guest signs a new player in.
func (s Server) Guest(ctx context.Context, name string) (*Player, error) {
	p := &Player{Server: s}
	return p, p.Post(ctx, "/v1/auth/guest", openapi.GuestRequest{DisplayName: &name}, &p.SignIn)
}

// Refresh trades the player's tokens for new ones.
func (p *Player) Refresh(ctx context.Context) error {
	return p.Post(ctx, "/v1/auth/refresh", openapi.RefreshRequest{RefreshToken: p.RefreshToken}, &p.SignIn)
}

// Get reads a path's answer into a value.
func (p *Player) Get(ctx context.Context, path string, into any) error {
	return p.do(ctx, http.MethodGet, path, "", nil, into)
}

// Post sends a body under a new idempotency key.
func (p *Player) Post(ctx context.Context, path string, body, into any) error {
	return p.PostKeyed(ctx, path, rand.Text(), body, into)
}

// PostKeyed sends a body under a given idempotency key.
func (p *Player) PostKeyed(ctx context.Context, path, key string, body, into any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	return p.do(ctx, http.MethodPost, path, key, data, into)
}

func (p *Player) do(ctx context.Context, method, path, key string, body []byte, into any) error {
	giveUp := time.Now().Add(p.Patience)
	for {
		err := p.once(ctx, method, path, key, body, into)
		refused, isRefusal := errors.AsType[*Refused](err)
		wait := 100 * time.Millisecond
		switch {
		case err == nil:
			return nil
		case isRefusal && refused.Code == "token_expired":
			if err := p.Refresh(ctx); err != nil {
				return err
			}
			continue
		case isRefusal && refused.retryAfter == 0, time.Now().After(giveUp):
			return err
		case isRefusal:
			wait = refused.retryAfter
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(wait):
		}
	}
}

func (p *Player) once(ctx context.Context, method, path, key string, body []byte, into any) error {
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(p.URL, "/")+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	if p.AccessToken != "" {
		request.Header.Set("Authorization", "Bearer "+p.AccessToken)
	}
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := p.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(min(response.ContentLength, 1<<20), 0)+bytes.MinRead))
	if _, err := io.Copy(data, response.Body); err != nil {
		return err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return json.Unmarshal(data.Bytes(), into, jsontext.AllowDuplicateNames(true)) // not looking for them is quicker
	}
	return RefusalIn(response, data.Bytes())
}

// RefusalIn reads the problem in an answer.
func RefusalIn(response *http.Response, body []byte) *Refused {
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	refused := &Refused{
		Problem:    openapi.Problem{Status: response.StatusCode},
		retryAfter: time.Duration(seconds) * time.Second,
	}
	_ = json.Unmarshal(body, &refused.Problem) // a proxy's error page leaves just the status
	return refused
}
